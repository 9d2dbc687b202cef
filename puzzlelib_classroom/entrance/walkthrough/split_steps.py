"""The captions, scenes and questions of the split that is shown in full: two picks and a merge."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import cast

from puzzlelib.core.wording import common_start_length, join_with_spaces, plural
from puzzlelib.entrance import algorithm, plain
from puzzlelib_classroom.entrance.walkthrough.own_rule import own_merge_steps, own_pick_steps
from puzzlelib_classroom.entrance.walkthrough.scenes import (
    LABELS,
    NAMES,
    Digit,
    Merging,
    Picking,
    Row,
    Scene,
)
from puzzlelib_classroom.model.steps import Choice, Options, Question, Step, step_at


def split_steps(
    scene: Scene, picks: tuple[Row, Row], code: Row, options: Options, brief: bool = False
) -> Iterator[Step[Scene]]:
    """With `brief`, a pick or a merge that has nothing to decide is left out."""
    for source, picked in enumerate(picks):
        if "pick" in options and picked:
            yield from own_pick_steps(options["pick"], scene, source, picked)
        elif 0 < len(picked) < len(scene.rows[source]):
            yield from pick_steps(scene, source, len(picked))
        elif not brief:  # To keep no digits, or all of them, takes one step.
            yield list(pick_steps(scene, source, len(picked)))[-1]
        scene = replace(scene, picks=(*scene.picks, picked))
    if code and "merge" in options:
        yield from own_merge_steps(options["merge"], scene, code)
    elif code and (all(picks) or not brief):
        yield from merge_steps(scene)


def digits_text(digits: Sequence[int]) -> str:
    """Digits for a caption, which has no room for a long row of them."""
    if len(digits) > 20:
        return f"{join_with_spaces(digits[:12])} and {len(digits) - 12} more digits"
    return join_with_spaces(digits) or "empty"


# A pick


def pick_steps(scene: Scene, source: int, keep: int) -> Iterator[Step[Scene]]:
    row = scene.rows[source]
    now = Picking("start", source, keep, may_remove=len(row) - keep)
    for event in algorithm.pick(list(row), keep):
        question = None
        decisions = {}
        if isinstance(event, algorithm.Started):
            line = "may_remove = len"
            caption = (
                f"We need {keep} of the {NAMES[source]}'s {len(row)} digits, "
                f"so we may remove {plural(now.may_remove, 'digit')}."
            )
        elif isinstance(event, algorithm.Popped):
            now = before_deciding(now, cast(Digit, event.by))
            question = remove_or_keep(scene, now)
            now = replace(now, action="pop", may_remove=now.may_remove - 1)
            now = replace(now, kept=now.kept[:-1], gone=now.kept[-1:])
            line = "kept.pop"
            caption = pop_caption(event.top, event.by, now.may_remove)
        elif isinstance(event, algorithm.Pushed):
            digit = cast(Digit, event.digit)
            now = before_deciding(now, digit)
            question = remove_or_keep(scene, now)
            now = replace(now, action="push", kept=(*now.kept, digit))
            line = "kept.append"
            caption = push_caption(now.top, digit, now.may_remove)
        else:  # The event is Picked.
            # A pick of no digits is shown in one step, so it has no digits to cross out.
            cut_off = now.kept[keep:] if keep > 0 else ()
            now = Picking("done", source, keep, may_remove=0, kept=now.kept[:keep], gone=cut_off)
            line = "return"
            caption = picked_caption(now, len(row))
            decisions = {f"pick {source} digit {i}": digit for i, digit in enumerate(now.kept)}
        scene = replace(scene, detail=now)
        yield step_at((plain.pick, line), caption, scene, question=question, decisions=decisions)


def before_deciding(now: Picking, digit: Digit) -> Picking:
    """The moment when a new digit is compared with the last kept digit."""
    top = now.kept[-1] if now.kept else None
    return Picking("ask", now.source, now.keep, now.may_remove, now.kept, digit=digit, top=top)


def pop_caption(top: int, digit: int, may_remove: int) -> str:
    caption = f"Remove the {top}, because {digit} is larger."
    if may_remove == 0:
        return f"{caption} That was the last digit that we may remove."
    return f"{caption} We may still remove {plural(may_remove, 'digit')}."


def push_caption(top: int | None, digit: int, may_remove: int) -> str:
    caption = f"Add the {digit} to our list of kept digits."
    if top is None:
        return caption
    return f"{caption} The {top} before it stays, because {pick_reason(top, digit, may_remove)}."


def picked_caption(now: Picking, list_length: int) -> str:
    name = NAMES[now.source]
    kept = digits_text(now.kept)
    if now.keep == 0:
        return f"This split uses no digits from the {name}."
    if now.keep == list_length:
        return f"This split uses the whole {name}, so we keep {kept}."
    if now.gone:
        extra = plural(len(now.gone), "digit")
        return f"We have too many digits, so we remove {extra} from the end. We keep {kept}."
    return f"We have read every digit of the {name}. We keep {kept}."


def pick_reason(top: int, digit: int, may_remove: int) -> str:
    """Why the last kept digit is removed, or why it stays."""
    if may_remove == 0:
        return "we cannot remove any more digits"
    if top > digit:
        return f"{digit} is smaller than {top}"
    if top == digit:
        return "the digits are equal, and we remove only a smaller digit"
    return f"{digit} is larger than {top}, and we may still remove a digit"


def remove_or_keep(scene: Scene, now: Picking) -> Question[Scene] | None:
    """The question about the last kept digit, or None if there is nothing to think about."""
    top = now.top
    digit = now.digit
    if top is None or digit is None or (now.may_remove == 0 and top >= digit):
        return None
    removes = top < digit and now.may_remove > 0
    reason = pick_reason(top, digit, now.may_remove)
    harmless_reason = ""
    if now.may_remove > 0:
        unread = scene.rows[now.source][digit.place + 1 :]
        if_kept = finish_pick((*now.kept, digit), unread, now.may_remove, now.keep)
        if_removed = finish_pick(now.kept[:-1], (digit, *unread), now.may_remove - 1, now.keep)
        if if_kept == if_removed:
            harmless_reason = f"Our method {'removes' if removes else 'keeps'} it, because {reason}"
    choices = (
        make_choice("Remove", removes, reason, harmless_reason),
        make_choice("Keep", not removes, reason, harmless_reason),
    )
    prompt = f"The new digit is {digit}. Do we remove the last kept digit ({top}), or keep it?"
    return Question(prompt, choices, replace(scene, detail=now))


def finish_pick(kept: Row, unread: Row, may_remove: int, keep: int) -> Row:
    """The result of a pick that goes on from the middle, perhaps after a wrong choice.

    `plain.pick(kept + unread, keep)` would not do: it would correct the wrong choice.
    """
    for digit in unread:
        while may_remove > 0 and kept and kept[-1] < digit:
            kept = kept[:-1]
            may_remove -= 1
        kept += (digit,)
    return kept[:keep]


def make_choice(label: str, right: bool, reason: str, harmless_reason: str) -> Choice:
    """One answer to a question. Give a `harmless_reason` if both answers lead to one result."""
    if harmless_reason and not right:
        return Choice(
            label, False, f"The result is the same here. {harmless_reason}.", harmless=True
        )
    return Choice(label, right, f"{reason.capitalize()}.")


# The merge


def merge_steps(scene: Scene) -> Iterator[Step[Scene]]:
    a, b = scene.picks
    if a and b:
        caption = f"Now we merge {digits_text(a)} and {digits_text(b)} into the largest number."
    else:
        caption = f"One list is empty, so the merge uses only {digits_text(a + b)}."
    start = Merging(rests=(a, b), merged=(), starting=True)
    yield step_at((plain.merge, "merged = []"), caption, replace(scene, detail=start))

    rests = [a, b]  # What is left of each pick.
    merged: Row = ()
    for i, event in enumerate(algorithm.merge(list(a), list(b))):
        assert isinstance(event, algorithm.Took)
        digit = cast(Digit, event.digit)
        before = Merging(rests=(rests[0], rests[1]), merged=merged)
        line = "merged.append(a" if digit.source == 0 else "merged.append(b"
        reason = merge_reason(winner=rests[digit.source], loser=rests[1 - digit.source])
        rests[digit.source] = rests[digit.source][1:]
        merged += (digit,)
        question = which_list(scene, before, digit.source, reason)
        caption = f"Take the {digit} from the {NAMES[digit.source]}, because {reason}."
        scene = replace(scene, detail=replace(before, merged=merged, taken=digit))
        decisions = {f"merge digit {i}": digit, f"merge list {i}": digit.source}
        yield step_at((plain.merge, line), caption, scene, question=question, decisions=decisions)


def merge_reason(winner: Row, loser: Row) -> str:
    """Why the next digit comes from `winner`."""
    if not loser:
        return "the other list has no more digits"
    if winner == loser:
        return "the two lists are equal now, so either list is right"
    i = common_start_length(winner, loser)
    if i == 0:
        return f"{winner[0]} is larger than {loser[0]}"
    tie = f"both lists have {winner[0]} next" if i == 1 else f"the next {i} digits are the same"
    if i == len(loser):
        return f"{tie}, and then one list ends, so we use the longer list"
    return f"{tie}, and the digits that follow decide: {winner[i]} is larger than {loser[i]}"


def which_list(scene: Scene, now: Merging, source: int, reason: str) -> Question[Scene] | None:
    """The question whose answer is the list `source`, or None if there is nothing to decide."""
    winner: list[int] = list(now.rests[source])
    loser: list[int] = list(now.rests[1 - source])
    if not loser or winner == loser:
        return None
    harmless_reason = ""
    if winner[0] == loser[0]:
        if_loser_goes_first = [loser[0], *plain.merge(winner, loser[1:])]
        if if_loser_goes_first == plain.merge(winner, loser):
            harmless_reason = f"Our method takes it from the {NAMES[source]}"
    choices = (
        make_choice(LABELS[0], source == 0, reason, harmless_reason),
        make_choice(LABELS[1], source == 1, reason, harmless_reason),
    )
    return Question("Which list gives the next digit?", choices, replace(scene, detail=now))
