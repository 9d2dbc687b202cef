"""The entrance code's events, retold as captions, scenes and questions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, cast

from puzzlelib.classroom.model.generics import Options
from puzzlelib.classroom.model.steps import Choice, Question, Step, step_at, too_large_to_draw
from puzzlelib.core.errors import as_number
from puzzlelib.core.wording import common_start_length, join_with_spaces, plural
from puzzlelib.entrance import algorithm, plain
from puzzlelib.entrance.fast import largest_code
from puzzlelib.entrance.text import Input
from puzzlelib.entrance.walkthrough.scenes import (
    LABELS,
    NAMES,
    Digit,
    Merging,
    Picking,
    Row,
    Scene,
    Table,
    row_of,
)

MOST_DRAWN = 100


def record(input: Input, options: Options) -> Iterator[Step[Scene]]:
    a, b, length = input
    shares, answer, split = algorithm.splits(*input), largest_code(*input), options.get("split")
    if split is not None:
        split = as_number(split, "split", shares[0], shares[-1])
    if max(len(a), len(b)) > MOST_DRAWN:
        yield too_large_to_draw(f"{MOST_DRAWN} digits a list", answer)
        return
    rows = row_of(a, 0), row_of(b, 1)
    table = Table("start", shares)
    scene = Scene(rows, length, table)
    inner: list[object] = []  # The events of one split's picks and merge.
    for event in algorithm.best_split(list(rows[0]), list(rows[1]), length):
        if isinstance(event, algorithm.Planned):
            caption = (
                f"The code has {plural(length, 'digit')}. A split says how many come from each "
                f"list, and we try {plural(len(shares), 'split')}."
            )
            yield step_at((plain.solve, "best = []"), caption, scene)
        elif isinstance(event, algorithm.Tried):
            if split is None and event.candidate == answer:
                split = event.k
            scene = replace(scene, split=event.k)
            if event.k == split:
                yield from in_full(scene, iter(inner))
            inner.clear()
            table = with_new_code(table, cast(Row, tuple(event.candidate)), event.k == split)
            yield new_code(scene, table)
            step, table = compared(scene, table)
            yield step
        elif isinstance(event, algorithm.Finished):
            scene = replace(scene, detail=replace(table, action="done"), split=shares[table.best])
            caption = f"We have tried every split, so the answer is {code(event.best)}."
            yield step_at((plain.solve, "return best"), caption, scene, answer=tuple(answer))
        else:
            inner.append(event)


def code(digits: Sequence[int]) -> str:
    """Digits for a caption, which has no room for a long row of them."""
    if len(digits) > 20:
        return f"{join_with_spaces(digits[:12])} and {len(digits) - 12} more digits"
    return join_with_spaces(digits) or "empty"


def with_new_code(table: Table, digits: Row, merged: bool) -> Table:
    rival = table.candidates[table.best] if table.candidates else ()
    candidates = (*table.candidates, digits)
    return replace(table, action="new", candidates=candidates, rival=rival, merged=merged)


def new_code(scene: Scene, table: Table) -> Step[Scene]:
    """The step that enters one split's code in the table."""
    caption = (
        f"With {plural(scene.split, 'digit')} from the ID and {scene.length - scene.split} from "
        f"the enrolment number, the largest code is {code(table.candidates[-1])}."
    )
    scene = replace(scene, detail=table)
    return step_at((plain.solve, "code = merge"), caption, scene, spoiler=bool(table.rival))


def compared(scene: Scene, table: Table) -> tuple[Step[Scene], Table]:
    """The step that compares the newest code with the best, and the table after it."""
    new, rival = table.candidates[-1], table.rival
    better, question = new > rival, None
    if not rival:
        caption = f"{code(new).capitalize()} is our first code, so it is the best until now."
    else:
        at = common_start_length(new, rival)
        if new == rival:
            reason = "The two codes are equal."
        else:
            reason = f"At place {at + 1}, the new code has {new[at]} and the best has {rival[at]}."
        choices = Choice("Yes", better, reason), Choice("No", not better, reason)
        prompt = "Is the new code larger than the best code?"
        question = Question(prompt, choices, replace(scene, detail=table))
        caption = f"{code(rival)} is still the best. The new code is not larger."
        if better:
            caption = f"{code(new)} is larger than {code(rival)}, so it is the new best."
    if better or not rival:
        table = replace(table, action="better", best=len(table.candidates) - 1)
    else:
        table = replace(table, action="no better")
    spot = plain.solve, "best = code" if better else "if code > best"
    return step_at(spot, caption, replace(scene, detail=table), question=question), table


def in_full(scene: Scene, events: Iterator[Any]) -> Iterator[Step[Scene]]:
    """One split from start to end: two picks, then their merge."""
    for source, keep in enumerate((scene.split, scene.length - scene.split)):
        steps = list(picking(scene, source, keep, events))
        # With none or all of a list wanted there is nothing to decide, so one step says so.
        yield from steps if 0 < keep < len(scene.rows[source]) else steps[-1:]
        row = scene.rows[source]
        scene = replace(scene, picks=(*scene.picks, carry_on((), row, len(row) - keep, keep)))
    if scene.length:
        yield from merging(scene, events)


def picking(scene: Scene, source: int, keep: int, events: Iterator[Any]) -> Iterator[Step[Scene]]:
    name, size = NAMES[source], len(scene.rows[source])
    now = Picking("start", source, keep, drops=size - keep)
    for event in events:
        stack, drops, question = now.stack, now.drops, None
        if isinstance(event, algorithm.Budget):
            line = "may_remove = len"
            caption = (
                f"This split uses {keep} of the {name}'s {size} digits, "
                f"so we may remove {plural(drops, 'digit')}."
            )
        elif isinstance(event, algorithm.Picked):
            kept = stack[:keep]
            now = Picking("done", source, keep, 0, kept, gone=stack[keep:] if keep else ())
            caption = picked(name, size, kept, len(now.gone))
            yield step_at((plain.pick, "return"), caption, replace(scene, detail=now))
            return
        else:
            pops = isinstance(event, algorithm.Popped)
            digit, top = event.by if pops else event.digit, stack[-1] if stack else None
            now = Picking("ask", source, keep, drops, stack, digit, top)
            if top is not None and (drops or top < digit):
                question = remove_or_keep(scene, now, top, digit)
            if pops:
                line, caption = "kept.pop", removed(event.top, digit, drops - 1)
                now = replace(now, action="pop", drops=drops - 1, stack=stack[:-1], gone=stack[-1:])
            else:
                line, caption = "kept.append", f"Add the {digit} to our list of kept digits."
                if top is not None:
                    caption += f" The {top} before it stays, because {why(top, digit, drops)}."
                now = replace(now, action="push", stack=(*stack, digit))
        yield step_at((plain.pick, line), caption, replace(scene, detail=now), question=question)


def removed(top: int, digit: int, drops: int) -> str:
    more = "That was the last digit that we may remove."
    if drops:
        more = f"We may still remove {plural(drops, 'digit')}."
    return f"Remove the {top}, because {digit} is larger. {more}"


def picked(name: str, size: int, kept: Row, cut: int) -> str:
    if not kept:
        return f"This split uses no digits from the {name}."
    if len(kept) == size:
        return f"This split uses the whole {name}, so we keep {code(kept)}."
    if cut:
        extra = plural(cut, "digit")
        return f"We have too many digits, so we remove {extra} from the end. We keep {code(kept)}."
    return f"We have read every digit of the {name}. We keep {code(kept)}."


def why(top: int, digit: int, drops: int) -> str:
    """Why the last kept digit is removed, or why it stays."""
    if not drops:
        return "we cannot remove any more digits"
    if top > digit:
        return f"{digit} is smaller than {top}"
    if top == digit:
        return "the digits are equal, and we remove only a smaller digit"
    return f"{digit} is larger than {top}, and we may still remove a digit"


def carry_on(stack: Row, unread: Row, drops: int, keep: int) -> Row:
    """The pick that the method ends with, from any stack."""
    for digit in unread:
        while drops and stack and stack[-1] < digit:
            stack, drops = stack[:-1], drops - 1
        stack += (digit,)
    return stack[:keep]


def remove_or_keep(scene: Scene, now: Picking, top: Digit, digit: Digit) -> Question[Scene]:
    unread, pops = scene.rows[now.source][digit.place :], top < digit and now.drops > 0
    kept = carry_on((*now.stack, digit), unread[1:], now.drops, now.keep)
    same = now.drops > 0 and kept == carry_on(now.stack[:-1], unread, now.drops - 1, now.keep)
    reason = why(top, digit, now.drops)
    other = (
        f"The result is the same here. Our method {'removes' if pops else 'keeps'} it, "
        f"because {reason}."
    )
    choices = tuple(
        Choice(label, False, other, harmless=True)
        if same and not right
        else Choice(label, right, f"{reason.capitalize()}.")
        for label, right in (("Remove", pops), ("Keep", not pops))
    )
    prompt = f"The new digit is {digit}. Do we remove the last kept digit ({top}), or keep it?"
    return Question(prompt, choices, replace(scene, detail=now))


def which_list(scene: Scene, now: Merging, source: int, reason: str) -> Question[Scene]:
    winner, loser = list[int](now.rests[source]), list[int](now.rests[1 - source])
    same = False
    if winner[0] == loser[0]:
        same = plain.merge(winner, loser) == [loser[0], *plain.merge(winner, loser[1:])]
    other = f"The result is the same here. Our method takes it from the {NAMES[source]}."
    choices = tuple(
        Choice(label, False, other, harmless=True)
        if same and i != source
        else Choice(label, i == source, f"{reason.capitalize()}.")
        for i, label in enumerate(LABELS)
    )
    return Question("Which list gives the next digit?", choices, replace(scene, detail=now))


def merging(scene: Scene, events: Iterator[Any]) -> Iterator[Step[Scene]]:
    rests = list(scene.picks)
    merged: Row = ()
    if all(rests):
        caption = f"Now we merge {code(rests[0])} and {code(rests[1])} into the largest number."
    else:
        caption = f"One list is empty, so the merge uses only {code(rests[0] or rests[1])}."
    start = Merging((rests[0], rests[1]), merged, starting=True)
    yield step_at((plain.merge, "merged = []"), caption, replace(scene, detail=start))
    for (digit,) in events:
        now, question = Merging((rests[0], rests[1]), merged), None
        reason = larger(rests[digit.source], rests[1 - digit.source])
        if all(rests) and rests[0] != rests[1]:
            question = which_list(scene, now, digit.source, reason)
        merged += (digit,)
        rests[digit.source] = rests[digit.source][1:]
        caption = f"Take the {digit} from the {NAMES[digit.source]}, because {reason}."
        now = replace(now, merged=merged, taken=digit)
        spot = plain.merge, "merged.append(b" if digit.source else "merged.append(a"
        yield step_at(spot, caption, replace(scene, detail=now), question=question)


def larger(winner: Row, loser: Row) -> str:
    """Why the next digit comes from `winner`."""
    at = common_start_length(winner, loser)
    if not loser:
        return "the other list has no more digits"
    if winner == loser:
        return "the two lists are equal now, so either list is right"
    if at == 0:
        return f"{winner[0]} is larger than {loser[0]}"
    tie = f"both lists have {winner[0]} next" if at == 1 else f"the next {at} digits are the same"
    if at == len(loser):
        return f"{tie}, and then one list ends, so we use the longer list"
    return f"{tie}, and the digits that follow decide: {winner[at]} is larger than {loser[at]}"
