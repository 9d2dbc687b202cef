"""Every kind of caption and reason, word for word, and checked against the rules at random."""

import re
from random import Random

import pytest

from puzzlelib import duo, entrance, poem
from puzzlelib_classroom.puzzles import PUZZLES
from tests.classroom.figures.looking import canvas_of, words_on
from tests.library.entrance.brute_force import brute_force


def story(steps):
    """Captions, with each question before its step. A choice is marked + right, = harmless or -."""
    lines = []
    for step in steps:
        if question := step.question:
            lines.append(question.prompt)
            lines += [
                f"  {'+' if c.right else '=' if c.harmless else '-'} {c.label}: {c.reason}"
                for c in question.choices
            ]
        lines.append("~" * step.spoiler + step.caption)
    return lines


def told(text):
    return [line.removeprefix("    ") for line in text.strip("\n").rstrip().splitlines()]


def test_uno_duo():
    assert story(duo.trace(["R1X", "B4T"], ["G2O", "R1O", "R2X"])) == told("""
    A card has three parts: colour, number and symbol. It fits on another card if exactly two parts are the same.
    Pile 1 starts with R1X. We test the cards in the hand, from the left.
    ~G2O does not fit on R1X: no part is the same.
    ~R1O fits on R1X: the colour and number are the same.
    Which card goes on R1X next? If no card fits, choose None.
      - G2O: G2O does not fit on R1X: no part is the same.
      + R1O: R1O is the first card that fits.
      - R2X: R2X fits, but a card to its left fits too.
      - None: There is a card that fits on R1X. Start from the left.
    R1O goes on pile 1. We start again from the left of the hand.
    ~G2O does not fit on R1O: only the symbol is the same.
    ~R2X does not fit on R1O: only the colour is the same.
    Which card goes on R1O next? If no card fits, choose None.
      - G2O: G2O does not fit on R1O: only the symbol is the same.
      - R2X: R2X does not fit on R1O: only the colour is the same.
      + None: No card fits.
    No card in the hand fits on R1O, so pile 1 ends with 2 cards.
    We have the full hand again. Pile 2 starts with B4T.
    ~G2O does not fit on B4T: no part is the same.
    ~R1O does not fit on B4T: no part is the same.
    ~R2X does not fit on B4T: no part is the same.
    Which card goes on B4T next? If no card fits, choose None.
      - G2O: G2O does not fit on B4T: no part is the same.
      - R1O: R1O does not fit on B4T: no part is the same.
      - R2X: R2X does not fit on B4T: no part is the same.
      + None: No card fits.
    No card in the hand fits on B4T, so pile 2 ends with 1 card.
    Which pile wins?
      + Pile 1: Pile 1 has 2 cards and pile 2 has 1.
      - Pile 2: Pile 1 has 2 cards and pile 2 has 1.
    Pile 1 has 2 cards and pile 2 has 1, so the answer is R1X R1O.
    """)
    assert story(duo.trace(["R1X"], ["R1O"]))[-3:] == [
        "R1O goes on pile 1.",
        "The hand is empty, so pile 1 ends with 2 cards.",
        "There is only one pile, so the answer is R1X R1O.",
    ]
    assert duo.trace(["B4T", "R1X"], ["R1O"])[-1].caption.startswith(
        "Pile 1 has 1 card and pile 2 has 2, so the answer is R1X R1O."
    )


def test_the_entrance_code():
    assert story(entrance.trace([6, 6, 8, 9], [6, 7], 5, split=3)) == told("""
    The code has 5 digits. A split says how many come from each list, and we try 2 splits.
    We need 3 of the ID's 4 digits, so we may remove 1 digit.
    Add the 6 to our list of kept digits.
    The new digit is 6. Do we remove the last kept digit (6), or keep it?
      = Remove: The result is the same here. Our method keeps it, because the digits are equal, and we remove only a smaller digit.
      + Keep: The digits are equal, and we remove only a smaller digit.
    Add the 6 to our list of kept digits. The 6 before it stays, because the digits are equal, and we remove only a smaller digit.
    The new digit is 8. Do we remove the last kept digit (6), or keep it?
      + Remove: 8 is larger than 6, and we may still remove a digit.
      - Keep: 8 is larger than 6, and we may still remove a digit.
    Remove the 6, because 8 is larger. That was the last digit that we may remove.
    The new digit is 8. Do we remove the last kept digit (6), or keep it?
      - Remove: We cannot remove any more digits.
      + Keep: We cannot remove any more digits.
    Add the 8 to our list of kept digits. The 6 before it stays, because we cannot remove any more digits.
    The new digit is 9. Do we remove the last kept digit (8), or keep it?
      - Remove: We cannot remove any more digits.
      + Keep: We cannot remove any more digits.
    Add the 9 to our list of kept digits. The 8 before it stays, because we cannot remove any more digits.
    We have read every digit of the ID. We keep 6 8 9.
    This split uses the whole enrolment number, so we keep 6 7.
    Now we merge 6 8 9 and 6 7 into the largest number.
    Which list gives the next digit?
      + ID: Both lists have 6 next, and the digits that follow decide: 8 is larger than 7.
      - Enrolment: Both lists have 6 next, and the digits that follow decide: 8 is larger than 7.
    Take the 6 from the ID, because both lists have 6 next, and the digits that follow decide: 8 is larger than 7.
    Which list gives the next digit?
      + ID: 8 is larger than 6.
      - Enrolment: 8 is larger than 6.
    Take the 8 from the ID, because 8 is larger than 6.
    Which list gives the next digit?
      + ID: 9 is larger than 6.
      - Enrolment: 9 is larger than 6.
    Take the 9 from the ID, because 9 is larger than 6.
    Take the 6 from the enrolment number, because the other list has no more digits.
    Take the 7 from the enrolment number, because the other list has no more digits.
    With 3 digits from the ID and 2 from the enrolment number, the largest code is 6 8 9 6 7.
    Our first code is 6 8 9 6 7, so it is the best so far.
    ~With 4 digits from the ID and 1 from the enrolment number, the largest code is 7 6 6 8 9.
    Is the new code larger than the best code?
      + Yes: At place 1, the new code has 7 and the best has 6.
      - No: At place 1, the new code has 7 and the best has 6.
    7 6 6 8 9 is larger than 6 8 9 6 7, so it is the new best.
    We have tried every split, so the answer is 7 6 6 8 9.
    """)


@pytest.mark.parametrize(
    ("input", "line"),
    [
        (([3, 2, 1], [], 1), "We have too many digits, so we remove 2 digits from the end. We keep 3. The answer is 3."),
        (([3, 2, 1], [], 1), "Add the 2 to our list of kept digits. The 3 before it stays, because 2 is smaller than 3."),
        (([3, 2, 1], [0], 1), "This split uses no digits from the enrolment number."),
        (([3, 2, 1], [0], 1), "One list is empty, so the merge uses only 3."),
        (([1, 2, 5], [], 1), "Remove the 1, because 2 is larger. We may still remove 1 digit."),
        (([4], [4], 2), "Take the 4 from the ID, because the two lists are equal now, so either list is right."),
        (([4], [4], 1), "4 is still the best. The new code is not larger."),
        (([3], [4], 1), "4 is still the best. The new code is not larger."),
        (([], [], 0), "With 0 digits from the ID and 0 from the enrolment number, the largest code is empty."),
        (([1] * 21, [], 21), "We have tried every split, so the answer is 1 1 1 1 1 1 1 1 1 1 1 1 and 9 more digits."),
        (([4, 4, 3], [4, 4, 0], 6), "  = Enrolment: The result is the same here. Our method takes it from the ID."),
    ],
)  # fmt: skip
def test_the_entrance_code_s_rarer_steps(input, line):
    assert line in story(entrance.trace(*input))


def test_a_merge_choice_is_harmless_just_when_the_best_merge_can_follow_it():
    seen = set()
    for seed in range(60):
        digits = Random(seed).choices(range(3), k=6)
        for step in entrance.trace(digits[:3], digits[3:], 6):
            if step.question and (rests := getattr(step.scene.detail, "rests", None)):
                best = max(brute_force(*map(list, rests), len(rests[0] + rests[1])))
                for source, choice in enumerate(step.question.choices):
                    own, other = list(rests[source]), list(rests[1 - source])
                    reached = [own[0], *max(brute_force(own[1:], other, len(best) - 1))]
                    assert (choice.right or choice.harmless) == (reached == best)
                    seen.add((choice.right, choice.harmless))
    assert len(seen) == 3


def test_the_entrance_code_s_panel_compares_only_digits_and_truly():
    for seed in range(30):
        for step in entrance.trace(*PUZZLES["entrance"].examples.random_input(Random(seed))):
            canvas = canvas_of("entrance", step.scene)
            assert "none" not in words_on(canvas)
            for sign in words_on(canvas, "sign"):
                a, b = map(int, words_on(canvas, "compared"))
                assert sign == "=><"[(a > b) - (a < b)]
            for x, y in re.findall(r"(\d[\d ]*) is larger than (\d[\d ]*)", step.caption):
                assert x > y


def test_literature_club():
    triggers = {"Sayori": ["sun"], "Natsuki": ["sun", "tea"], "Yuri": ["ink"], "Monika": ["pen"]}
    lines = story(poem.trace(triggers, [["Sun", "sun", "open", "tea"]]))
    assert [line for line in lines if "Yuri: " not in line] == told("""
    We read the poem. Each word on a girl's list can give her one point, once.
    The next word is “Sun”. Who gets a point?
      - Sayori: Sayori does get a point. But look at the other lists too.
      - Natsuki: Natsuki does get a point. But look at the other lists too.
      - Monika: “Sun” is not on Monika's list.
      + More than one: It is new in the poem, so each girl who has it gets a point.
      - Nobody: “Sun” is on a list, and it is new in the poem.
    “Sun” is on the lists of Sayori and Natsuki, so each of them gets a point.
    The next word is “sun”. Who gets a point?
      - Sayori: “sun” was in the poem before.
      - Natsuki: “sun” was in the poem before.
      - Monika: “sun” is not on Monika's list.
      - More than one: “sun” was in the poem before.
      + Nobody: A word counts only once.
    “sun” was in the poem before, so it gives no more points.
    The next word is “open”. Who gets a point?
      - Sayori: “open” is not on Sayori's list.
      - Natsuki: “open” is not on Natsuki's list.
      - Monika: “open” is not on Monika's list. She has “pen”, but the whole word must be the same.
      - More than one: “open” is not on two lists.
      + Nobody: No list has it.
    “open” is on no list, so nobody gets a point.
    The next word is “tea”. Who gets a point?
      - Sayori: “tea” is not on Sayori's list.
      + Natsuki: It is new in the poem, so each girl who has it gets a point.
      - Monika: “tea” is not on Monika's list.
      - More than one: “tea” is not on two lists.
      - Nobody: “tea” is on a list, and it is new in the poem.
    “tea” is on Natsuki's list, so she gets a point.
    Who wins?
      - Sayori: Somebody has more points than Sayori.
      + Natsuki: That is the top score.
      - Monika: Somebody has more points than Monika.
      - More than one: Only one girl has the top score.
      - Nobody: The top score is above 0, so somebody wins.
    Natsuki wins with 2 points.
    """)
    tie, blank = (story(poem.trace(triggers, [[word]])) for word in ("sun", "moss"))
    assert tie[-7] == "  - Sayori: Sayori has the top score. But look at the other scores too."
    assert tie[-1] == "Sayori and Natsuki have the top score, 1, so each of them wins."
    assert blank[-4:-2] == [
        "  - Monika: Monika has no points.",
        "  - More than one: A score of 0 cannot win.",
    ]


def test_the_entrance_code_s_picture_says_what_its_caption_says():
    verdicts = {
        "A split says": None, "so we may remove": None, "merge": None, "the largest code": None,
        "Our first": "★ New best", "the new best": "★ New best", "still the best": "Not larger",
        "every split": "★ The answer", r"Remove the (\d)": "Remove the {}", r"Add the (\d)": "Add the {}",
        r"Take the (\d)": "Take the {}", "[Ww]e keep |uses no digits": "✓ Picked",
    }  # fmt: skip
    for seed in range(30):
        input = PUZZLES["entrance"].examples.random_input(Random(seed))
        for step in entrance.trace(*input):
            canvas = canvas_of("entrance", step.scene)
            (found,) = filter(None, (re.search(sign, step.caption) for sign in verdicts))
            verdict = verdicts[found.re.pattern]
            assert words_on(canvas, "verdict") == (
                [verdict.format(*found.groups())] if verdict else []
            )
            if "so we may remove" in step.caption:
                stack, drops, merged = [], int(step.caption[:-1].split()[-2]), []
            elif verdict == "Remove the {}":
                assert words_on(canvas, "gone") == [stack.pop()] == [found[1]]
                drops -= 1
            elif verdict == "Add the {}":
                stack.append(found[1])
                assert (words_on(canvas, "stack"), words_on(canvas, "drops")) == (
                    stack,
                    [str(drops)],
                )
            elif verdict == "✓ Picked":
                merged, kept = [], re.findall(r"\d", step.caption.partition(" keep ")[2])
                assert (words_on(canvas, "stack"), words_on(canvas, "drops")) == (kept, ["0"])
            elif verdict == "Take the {}":
                merged.append(found[1])
                assert words_on(canvas, "merged") == merged
        assert words_on(canvas, "answer") == [*map(str, entrance.solve(*input))]
        taken = sum(
            digit.source == 0 for digit in step.scene.detail.candidates[step.scene.detail.best]
        )
        assert f"{taken} from ID" in words_on(canvas)


def test_a_pop_or_keep_is_harmless_just_when_the_same_pick_can_follow():
    def finish(stack, unread, drops):
        """The first unread digit has been decided on, and the method takes over from there."""
        for digit in unread:
            while drops and stack and stack[-1] < digit:
                stack, drops = stack[:-1], drops - 1
            stack = [*stack, digit]
        return stack[:3]

    seen = set()
    for seed in range(60):
        digits = Random(seed).choices(range(4), k=7)
        for question in filter(None, (step.question for step in entrance.trace(digits, [], 3))):
            now, best = question.scene.detail, entrance.solve(digits, [], 3)
            stack, unread = list(now.kept), digits[now.digit.place :]
            popped = now.may_remove and finish(stack[:-1], unread, now.may_remove - 1)
            kept = finish([*stack, unread[0]], unread[1:], now.may_remove)
            for choice, pick in zip(question.choices, (popped, kept), strict=True):
                assert (choice.right or choice.harmless) == (pick == best)
                other = {"Remove": "keeps", "Keep": "removes"}[choice.label]
                assert choice.harmless == (f"Our method {other} it" in choice.reason)
                seen.add((choice.label, choice.right, choice.harmless))
    assert len(seen) == 6


def test_a_tie_does_not_beat_the_best():
    assert story(entrance.trace([4], [4], 1))[-4:-2] == [
        f"  {mark}: The two codes are equal." for mark in ("- Yes", "+ No")
    ]


def test_the_limits_of_what_is_drawn():
    empty = dict.fromkeys(PUZZLES["poem"].task.signature.items, ())
    for trace, most, limit in (
        (lambda n: duo.trace(["B4T"], duo.algorithm.DECK[:n]), 12, "a hand of 12 cards"),
        (lambda n: entrance.trace([1] * n, [], 1), 100, "100 digits a list"),
        (lambda n: poem.trace(empty, [["a"] * n]), 400, "400 words"),
        (lambda n: poem.trace(empty | {"Yuri": ["a"] * n}, []), 50, "50 trigger words each"),
    ):
        assert trace(most)[0].scene
        assert limit in trace(most + 1)[0].caption


def test_one_pick_or_one_merge_has_no_steps_about_splits():
    pick = [step.caption for step in entrance.trace([5, 1, 8, 2], [], 2)]
    assert pick[0] == "We need 2 of the ID's 4 digits, so we may remove 2 digits."
    assert pick[-1].endswith("We keep 8 2. The answer is 8 2.")
    merge = [step.caption for step in entrance.trace([6], [6, 7], 3)]
    assert [caption.split()[0] for caption in merge] == ["Now", "Take", "Take", "Take"]
    assert not any("split" in caption or "merge" in caption for caption in pick)


def test_uno_duo_s_first_preset_plays_a_card_by_step_5():
    assert duo.explore().steps[4].caption.startswith("R4X goes on pile 1.")
