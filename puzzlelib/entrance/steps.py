"""The entrance code's events, retold as captions, scenes and questions."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from puzzlelib.core.contract import Options
from puzzlelib.core.errors import as_number
from puzzlelib.core.steps import Choice, Question, Spot, Step, follow, step_at, undrawn
from puzzlelib.core.wording import common, plural, spaced
from puzzlelib.entrance import algorithm as method
from puzzlelib.entrance.fast import largest_code
from puzzlelib.entrance.plain import merge
from puzzlelib.entrance.scenes import (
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
from puzzlelib.entrance.text import Input

MOST_DRAWN = 100
Recording = Iterator[tuple[Any, Spot]]


def record(input: Input, options: Options) -> Iterator[Step[Scene]]:
    a, b, length = input
    shares, answer, split = method.splits(*input), largest_code(*input), options.get("split")
    if split is not None:
        split = as_number(split, "split", shares[0], shares[-1])
    if max(len(a), len(b)) > MOST_DRAWN:
        yield undrawn(f"{MOST_DRAWN} digits a list", answer)
        return
    rows = row_of(a, 0), row_of(b, 1)
    table = Table("start", shares)
    scene = Scene(rows, length, table)
    inner: list[tuple[Any, Spot]] = []
    for event, spot in follow(method.best_split(list(rows[0]), list(rows[1]), length)):
        kind = type(event)
        if kind is method.Planned:
            caption = (
                f"We try every way to split {plural(length, 'digit')} between the two lists: "
                f"{plural(len(shares), 'split')} in all."
            )
            yield step_at(spot, caption, scene)
        elif kind is method.Tried:
            if split is None and event.candidate == answer:
                split = event.k
            scene = replace(scene, split=event.k)
            if event.k == split:
                yield from in_full(scene, iter(inner))
            inner.clear()
            step, table = tried(spot, scene, table, tuple(event.candidate))
            yield step
        elif kind is method.Finished:
            scene = replace(scene, detail=replace(table, action="done"), split=shares[table.best])
            caption = f"Every split has been tried, so the answer is {code(event.best)}."
            yield step_at(spot, caption, scene, answer=tuple(map(int, event.best)))
        else:
            inner.append((event, spot))


def code(digits: Row) -> str:
    """Digits for a caption, which has no room for a long row of them."""
    if len(digits) > 20:
        return f"{spaced(digits[:12])} and {len(digits) - 12} more digits"
    return spaced(digits) or "empty"


def tried(spot: Spot, scene: Scene, before: Table, candidate: Row) -> tuple[Step[Scene], Table]:
    """The step that enters one split's candidate in the table."""
    caption = (
        f"Taking {scene.split} from the ID and {scene.length - scene.split} from the enrolment "
        f"number gives {code(candidate) if candidate else 'an empty code'}"
    )
    table = replace(before, action="better", candidates=(*before.candidates, candidate))
    if not before.candidates:
        return step_at(
            spot, f"{caption}, our first candidate.", replace(scene, detail=table)
        ), table
    rival = before.candidates[before.best]
    table = replace(table, action="ask", rival=rival)
    better, at = candidate > rival, common(candidate, rival)
    reason = "They are equal, so neither beats the other. Keeping either gives the same answer."
    verdict = "which only ties the best so far"
    if candidate != rival:
        reason = f"At digit {at + 1} it has {candidate[at]}, and the best so far has {rival[at]}."
        verdict = "the best so far" if better else "which loses to the best so far"
    choices = Choice("Yes", better, reason), Choice("No", not better, reason)
    prompt = "Does the new candidate beat the best so far?"
    question = Question(prompt, choices, replace(scene, detail=table))
    best = len(before.candidates) if better else before.best
    table = replace(table, action="better" if better else "no better", best=best)
    caption, scene = f"{caption}, {verdict}.", replace(scene, detail=table)
    return step_at(spot, caption, scene, question=question), table


def in_full(scene: Scene, events: Recording) -> Iterator[Step[Scene]]:
    """One split from start to end: two picks, then their merge."""
    for source, keep in enumerate((scene.split, scene.length - scene.split)):
        steps = list(picking(scene, source, keep, events))
        # With none or all of a list wanted there is nothing to decide, so one step says so.
        yield from steps if 0 < keep < len(scene.rows[source]) else steps[-1:]
        row = scene.rows[source]
        scene = replace(scene, picks=(*scene.picks, carry_on((), row, len(row) - keep, keep)))
    yield from merging(scene, events)


def picking(scene: Scene, source: int, keep: int, events: Recording) -> Iterator[Step[Scene]]:
    name, size = NAMES[source], len(scene.rows[source])
    now = Picking("start", source, keep, drops=size - keep)
    for event, spot in events:
        stack, drops, question = now.stack, now.drops, None
        if isinstance(event, method.Budget):
            caption = f"To pick the best {keep} of the {name}'s {size} digits, we may drop {drops}."
        elif isinstance(event, method.Picked):
            kept, gone = stack[:keep], stack[keep:] if keep else ()
            caption = picked(name, size, kept, len(gone))
            now = Picking("done", source, keep, 0, kept, gone=gone)
            yield step_at(spot, caption, replace(scene, detail=now))
            return
        else:
            pops = isinstance(event, method.Popped)
            digit, top = event.by if pops else event.digit, stack[-1] if stack else None
            now = Picking("ask", source, keep, drops, stack, digit, top)
            if top is not None and (drops or top < digit):
                question = pop_or_keep(scene, now, top, digit)
            if pops:
                caption = f"Pop the {top}, as {why(event.top, digit, drops)}."
                now = replace(now, action="pop", drops=drops - 1, stack=stack[:-1], gone=stack[-1:])
            else:
                caption = f"The stack is empty, so push the {digit}."
                if top is not None:
                    caption = f"Keep the {top} and push the {digit}, as {why(top, digit, drops)}."
                now = replace(now, action="push", stack=(*stack, digit))
        yield step_at(spot, caption, replace(scene, detail=now), question=question)


def picked(name: str, size: int, kept: Row, cut: int) -> str:
    if not kept:
        return f"This split takes nothing from the {name}, so its pick is empty."
    if len(kept) == size:
        return f"This split takes the whole {name}, so its pick is {code(kept)}."
    if cut:
        return f"We spend the last {plural(cut, 'drop')} on the end, so the pick is {code(kept)}."
    return f"Every digit is read and every drop is spent, so the pick is {code(kept)}."


def why(top: int, digit: int, drops: int) -> str:
    if not drops:
        return f"{digit} is larger than {top}, but " * (digit > top) + "there are no drops left"
    if top > digit:
        return f"{digit} is smaller than {top}, so a pop would gain nothing"
    if top == digit:
        return "they are equal, so a pop would spend a drop and gain nothing"
    return f"{digit} is larger than {top}, and we can still afford a drop"


def carry_on(stack: Row, unread: Row, drops: int, keep: int) -> Row:
    """The pick that the method ends with, from any stack."""
    for digit in unread:
        while drops and stack and stack[-1] < digit:
            stack, drops = stack[:-1], drops - 1
        stack += (digit,)
    return stack[:keep]


def pop_or_keep(scene: Scene, now: Picking, top: Digit, digit: Digit) -> Question[Scene]:
    unread, pops = scene.rows[now.source][digit.place :], top < digit and now.drops > 0
    kept = carry_on((*now.stack, digit), unread[1:], now.drops, now.keep)
    same = now.drops > 0 and kept == carry_on(now.stack[:-1], unread, now.drops - 1, now.keep)
    reason = why(top, digit, now.drops)
    other = (
        f"The pick ends up the same here, but the method {'pops' if pops else 'keeps'}: {reason}."
    )
    choices = tuple(
        Choice(label, False, other, harmless=True)
        if same and not right
        else Choice(label, right, f"{reason.capitalize()}.")
        for label, right in (("Pop", pops), ("Keep", not pops))
    )
    prompt = f"The next digit is {digit}: pop the {top}, or keep it?"
    return Question(prompt, choices, replace(scene, detail=now))


def which_list(scene: Scene, now: Merging, source: int, reason: str) -> Question[Scene]:
    winner, loser = list[int](now.rests[source]), list[int](now.rests[1 - source])
    same = winner[0] == loser[0] and merge(winner, loser) == [
        loser[0],
        *merge(winner, loser[1:]),
    ]
    because = f"The {NAMES[source]} gives it: {reason}."
    other = f"The merge ends up the same here, but the method takes from the {NAMES[source]}."
    choices = tuple(
        Choice(label, False, other, harmless=True)
        if same and i != source
        else Choice(label, i == source, because)
        for i, label in enumerate(LABELS)
    )
    return Question("Which list gives the next digit?", choices, replace(scene, detail=now))


def merging(scene: Scene, events: Recording) -> Iterator[Step[Scene]]:
    rests = list(scene.picks)
    merged: Row = ()
    for (digit,), spot in events:
        now, question = Merging((rests[0], rests[1]), merged), None
        reason = larger(rests[digit.source], rests[1 - digit.source])
        if all(rests) and rests[0] != rests[1]:
            question = which_list(scene, now, digit.source, reason)
        merged += (digit,)
        rests[digit.source] = rests[digit.source][1:]
        caption = f"Take the {digit} from the {NAMES[digit.source]}: {reason}."
        now = replace(now, merged=merged, taken=digit)
        yield step_at(spot, caption, replace(scene, detail=now), question=question)


def larger(winner: Row, loser: Row) -> str:
    """Why the next digit comes from `winner`."""
    at = common(winner, loser)
    if not loser:
        return "the other list is empty"
    if winner == loser:
        return "the two remainders are the same, so either would do"
    if at == 0:
        return f"{winner[0]} beats {loser[0]}"
    tie = f"the remainders tie for {plural(at, 'digit')}"
    if at == len(loser):
        return f"{tie}, and then the other list runs out"
    return f"{tie}, and then {winner[at]} beats {loser[at]}"
