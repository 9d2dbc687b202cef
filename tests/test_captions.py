"""Every kind of caption and reason, word for word, and checked against the rules at random."""

import re
from random import Random

import pytest

from puzzlelib import duo, entrance, poem
from tests.entrance.test_entrance import brute_force
from tests.pictures.looking import canvas_of, words_on
from tests.samples import KITS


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
    A card goes on another when exactly two of colour, number and symbol agree.
    Pile 1 starts from R1X, and we search the hand from the left.
    ~G2O does not fit on R1X: nothing agrees.
    ~R1O fits on R1X: the colour and number agree.
    Which card goes on R1X next, or none?
      - G2O: G2O does not fit on R1X: nothing agrees.
      + R1O: R1O is the leftmost card that fits.
      - R2X: R2X fits, but it is not the leftmost card that does.
      - None: A card does fit on R1X: look again from the left.
    R1O goes on pile 1, and the search restarts at the far left.
    ~G2O does not fit on R1O: only the symbol agrees.
    ~R2X does not fit on R1O: only the colour agrees.
    Which card goes on R1O next, or none?
      - G2O: G2O does not fit on R1O: only the symbol agrees.
      - R2X: R2X does not fit on R1O: only the colour agrees.
      + None: No card fits.
    Nothing in the hand fits on R1O, so pile 1 ends with 2 cards.
    The whole hand comes back, and pile 2 starts from B4T.
    ~G2O does not fit on B4T: nothing agrees.
    ~R1O does not fit on B4T: nothing agrees.
    ~R2X does not fit on B4T: nothing agrees.
    Which card goes on B4T next, or none?
      - G2O: G2O does not fit on B4T: nothing agrees.
      - R1O: R1O does not fit on B4T: nothing agrees.
      - R2X: R2X does not fit on B4T: nothing agrees.
      + None: No card fits.
    Nothing in the hand fits on B4T, so pile 2 ends with 1 card.
    Which pile wins?
      + Pile 1: Pile 1 is longer, 2 cards to 1.
      - Pile 2: Pile 1 is longer, 2 cards to 1.
    Pile 1 is longer, 2 cards to 1, so the answer is R1X R1O.
    """)
    assert story(duo.trace(["R1X"], ["R1O"]))[-3:] == [
        "R1O goes on pile 1.",
        "The hand is empty, so pile 1 ends with 2 cards.",
        "There is only one pile, so the answer is R1X R1O.",
    ]
    assert duo.trace(["B4T", "R1X"], ["R1O"])[-1].caption.startswith(
        "Pile 2 is longer, 2 cards to 1"
    )


def test_the_entrance_code():
    assert story(entrance.trace([6, 6, 8, 9], [6, 7], 5, split=3)) == told("""
    We try every way to split 5 digits between the two lists: 2 splits in all.
    To pick the best 3 of the ID's 4 digits, we may drop 1.
    The stack is empty, so push the 6.
    The next digit is 6: pop the 6, or keep it?
      = Pop: The pick ends up the same here, but the method keeps: they are equal, so a pop would spend a drop and gain nothing.
      + Keep: They are equal, so a pop would spend a drop and gain nothing.
    Keep the 6 and push the 6, as they are equal, so a pop would spend a drop and gain nothing.
    The next digit is 8: pop the 6, or keep it?
      + Pop: 8 is larger than 6, and we can still afford a drop.
      - Keep: 8 is larger than 6, and we can still afford a drop.
    Pop the 6, as 8 is larger than 6, and we can still afford a drop.
    The next digit is 8: pop the 6, or keep it?
      - Pop: 8 is larger than 6, but there are no drops left.
      + Keep: 8 is larger than 6, but there are no drops left.
    Keep the 6 and push the 8, as 8 is larger than 6, but there are no drops left.
    The next digit is 9: pop the 8, or keep it?
      - Pop: 9 is larger than 8, but there are no drops left.
      + Keep: 9 is larger than 8, but there are no drops left.
    Keep the 8 and push the 9, as 9 is larger than 8, but there are no drops left.
    Every digit is read and every drop is spent, so the pick is 6 8 9.
    This split takes the whole enrolment number, so its pick is 6 7.
    Which list gives the next digit?
      + ID: The ID gives it: the remainders tie for 1 digit, and then 8 beats 7.
      - Enrolment: The ID gives it: the remainders tie for 1 digit, and then 8 beats 7.
    Take the 6 from the ID: the remainders tie for 1 digit, and then 8 beats 7.
    Which list gives the next digit?
      + ID: The ID gives it: 8 beats 6.
      - Enrolment: The ID gives it: 8 beats 6.
    Take the 8 from the ID: 8 beats 6.
    Which list gives the next digit?
      + ID: The ID gives it: 9 beats 6.
      - Enrolment: The ID gives it: 9 beats 6.
    Take the 9 from the ID: 9 beats 6.
    Take the 6 from the enrolment number: the other list is empty.
    Take the 7 from the enrolment number: the other list is empty.
    Taking 3 from the ID and 2 from the enrolment number gives 6 8 9 6 7, our first candidate.
    Does the new candidate beat the best so far?
      + Yes: At digit 1 it has 7, and the best so far has 6.
      - No: At digit 1 it has 7, and the best so far has 6.
    Taking 4 from the ID and 1 from the enrolment number gives 7 6 6 8 9, the best so far.
    Every split has been tried, so the answer is 7 6 6 8 9.
    """)


@pytest.mark.parametrize(
    ("input", "line"),
    [
        (([3, 2, 1], [], 1), "We spend the last 2 drops on the end, so the pick is 3."),
        (([3, 2, 1], [], 1), "Keep the 3 and push the 2, as 2 is smaller than 3, so a pop would gain nothing."),
        (([3, 2, 1], [], 1), "This split takes nothing from the enrolment number, so its pick is empty."),
        (([1, 5, 5], [], 2), "Keep the 5 and push the 5, as there are no drops left."),
        (([4], [4], 2), "Take the 4 from the ID: the two remainders are the same, so either would do."),
        (([4], [4], 1), "Taking 1 from the ID and 0 from the enrolment number gives 4, which only ties the best so far."),
        (([3], [4], 1), "Taking 1 from the ID and 0 from the enrolment number gives 3, which loses to the best so far."),
        (([], [], 0), "Taking 0 from the ID and 0 from the enrolment number gives an empty code, our first candidate."),
        (([1] * 21, [], 21), "Every split has been tried, so the answer is 1 1 1 1 1 1 1 1 1 1 1 1 and 9 more digits."),
        (([4, 4, 3], [4, 4, 0], 6), "  = Enrolment: The merge ends up the same here, but the method takes from the ID."),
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
        for step in entrance.trace(*KITS["entrance"].examples.surprise(Random(seed))):
            canvas = canvas_of("entrance", step.scene)
            assert "none" not in words_on(canvas)
            for sign in words_on(canvas, "sign"):
                a, b = map(int, words_on(canvas, "compared"))
                assert sign == "=><"[(a > b) - (a < b)]
            assert all(
                x > y for x, y in re.findall(r"(\d) (?:beats|is larger than) (\d)", step.caption)
            )


def test_literature_club():
    triggers = {"Sayori": ["sun"], "Natsuki": ["sun", "tea"], "Yuri": ["ink"], "Monika": ["pen"]}
    lines = story(poem.trace(triggers, [["Sun", "sun", "open", "tea"]]))
    assert [line for line in lines if "Yuri: " not in line] == told("""
    Each girl scores a point for every different word of hers in the poem.
    The next word is “Sun”: whose bar moves?
      - Sayori: Sayori does score. Have you looked at every list?
      - Natsuki: Natsuki does score. Have you looked at every list?
      - Monika: “Sun” is not on Monika's list.
      + More than one: A new word scores for every owner.
      - Nobody: “Sun” is on a list, and it has not come up before.
    “Sun” belongs to Sayori and Natsuki, so each of them scores a point.
    The next word is “sun”: whose bar moves?
      - Sayori: “sun” has already scored for Sayori.
      - Natsuki: “sun” has already scored for Natsuki.
      - Monika: “sun” is not on Monika's list.
      - More than one: “sun” has already scored for them.
      + Nobody: A repeat scores nothing.
    “sun” has already scored for Sayori and Natsuki, and a word counts once.
    The next word is “open”: whose bar moves?
      - Sayori: “open” is not on Sayori's list.
      - Natsuki: “open” is not on Natsuki's list.
      - Monika: “open” is not on Monika's list: “pen” is, but only whole words match.
      - More than one: “open” is not on two lists.
      + Nobody: No list has it.
    “open” is on nobody's list, so no bar moves.
    The next word is “tea”: whose bar moves?
      - Sayori: “tea” is not on Sayori's list.
      + Natsuki: A new word scores for every owner.
      - Monika: “tea” is not on Monika's list.
      - More than one: “tea” is not on two lists.
      - Nobody: “tea” is on a list, and it has not come up before.
    “tea” belongs to Natsuki, so she scores a point.
    Who wins?
      - Sayori: Somebody has more points than Sayori.
      + Natsuki: The top score wins, unless it is 0.
      - Monika: Somebody has more points than Monika.
      - More than one: It is not a tie.
      - Nobody: The top score is above 0, so somebody wins.
    Natsuki wins with 2 points.
    """)
    tie, blank = (story(poem.trace(triggers, [[word]])) for word in ("sun", "moss"))
    assert tie[-7] == "  - Sayori: Sayori has the top score. Have you looked at every bar?"
    assert tie[-1] == "Sayori and Natsuki share the top score of 1, so each of them wins."
    assert blank[-4:-2] == [
        "  - Monika: Monika has no points.",
        "  - More than one: A tie needs points to be a win.",
    ]


def test_the_entrance_code_s_picture_says_what_its_caption_says():
    verdicts = {
        "We try": None, "To pick": None, "our first": "★ New best", ", the best so far": "★ New best",
        "loses to": "No better", "only ties": "No better", "Every split": "★ The answer",
        r"Pop the (\d)": "Pop the {}", r"push the (\d)": "Push the {}", r"Take the (\d)": "Take the {}",
        "pick is": "Pick complete",
    }  # fmt: skip
    for seed in range(30):
        input = KITS["entrance"].examples.surprise(Random(seed))
        for step in entrance.trace(*input):
            canvas = canvas_of("entrance", step.scene)
            (found,) = filter(None, (re.search(sign, step.caption) for sign in verdicts))
            verdict = verdicts[found.re.pattern]
            assert words_on(canvas, "verdict") == (
                [verdict.format(*found.groups())] if verdict else []
            )
            if step.caption.startswith("To pick"):
                stack, drops, merged = [], int(step.caption[:-1].split()[-1]), []
            elif verdict == "Pop the {}":
                assert words_on(canvas, "gone") == [stack.pop()] == [found[1]]
                drops -= 1
            elif verdict == "Push the {}":
                stack.append(found[1])
                assert (words_on(canvas, "stack"), words_on(canvas, "drops")) == (
                    stack,
                    [str(drops)],
                )
            elif verdict == "Pick complete":
                merged, kept = [], re.findall(r"\d", step.caption.split("pick is")[1])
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
            stack, unread = list(now.stack), digits[now.digit.place :]
            popped = now.drops and finish(stack[:-1], unread, now.drops - 1)
            kept = finish([*stack, unread[0]], unread[1:], now.drops)
            for choice, pick in zip(question.choices, (popped, kept), strict=True):
                assert (choice.right or choice.harmless) == (pick == best)
                other = {"Pop": "keeps", "Keep": "pops"}[choice.label]
                assert choice.harmless == (f"the method {other}:" in choice.reason)
                seen.add((choice.label, choice.right, choice.harmless))
    assert len(seen) == 6


def test_a_tie_does_not_beat_the_best():
    assert story(entrance.trace([4], [4], 1))[-4:-2] == [
        f"  {mark}: They are equal, so neither beats the other. Keeping either gives the same answer."
        for mark in ("- Yes", "+ No")
    ]


def test_the_limits_of_what_is_drawn():
    empty = dict.fromkeys(KITS["poem"].task.items, ())
    for trace, most, limit in (
        (lambda n: duo.trace(["B4T"], duo.algorithm.DECK[:n]), 12, "a hand of 12 cards"),
        (lambda n: entrance.trace([1] * n, [], 1), 100, "100 digits a list"),
        (lambda n: poem.trace(empty, [["a"] * n]), 400, "400 words"),
        (lambda n: poem.trace(empty | {"Yuri": ["a"] * n}, []), 50, "50 trigger words each"),
    ):
        assert trace(most)[0].scene and limit in trace(most + 1)[0].caption
