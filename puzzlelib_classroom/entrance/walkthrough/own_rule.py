"""The steps of a user's own `pick` or `merge`: one for each digit that it returns."""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from puzzlelib.core.wording import plural
from puzzlelib.entrance.rules import check_merge, check_pick
from puzzlelib_classroom.entrance.walkthrough.scenes import (
    NAMES,
    UNKNOWN,
    Merging,
    Picking,
    Row,
    Scene,
    make_digit,
)
from puzzlelib_classroom.model.rules import Rule
from puzzlelib_classroom.model.steps import Step


def own_pick(rule: Rule, row: Row, source: int, k: int) -> Row:
    return as_row(rule.call(check_pick, list(row), k), row, source)


def own_merge(rule: Rule, a: Row, b: Row) -> Row:
    return as_row(rule.call(check_merge, list(a), list(b)), a + b, UNKNOWN)


def as_row(result: list[int], given: Row, source: int) -> Row:
    """A result's digits. We know their places only if they are given ones, and none is there twice.

    `int(digit)` makes a new number. `max(a[0], b[0])` gives a[0] on a tie, whichever list is used.
    """
    names = {getattr(digit, "name", "") for digit in result}
    if len(names) == len(result) and names <= {digit.name for digit in given}:
        return cast(Row, tuple(result))
    return tuple(make_digit(x, source, UNKNOWN, f" new {source}.{i}") for i, x in enumerate(result))


def own_pick_steps(rule: Rule, scene: Scene, source: int, picked: Row) -> Iterator[Step[Scene]]:
    now = Picking("start", source, len(picked), may_remove=0, own_rule=True)
    caption = f"Your rule picks {plural(len(picked), 'digit')} from the {NAMES[source]}."
    yield rule.step(caption, replace(scene, detail=now))
    for i, digit in enumerate(picked):
        now = replace(now, action="push", kept=picked[: i + 1], digit=digit)
        caption = f"Your rule keeps the {digit}. It is digit {i + 1} of the pick."
        decisions = {f"pick {source} digit {i}": digit}
        yield rule.step(caption, replace(scene, detail=now), decisions=decisions)


def own_merge_steps(rule: Rule, scene: Scene, code: Row) -> Iterator[Step[Scene]]:
    a, b = scene.picks
    now = Merging((a, b), merged=(), starting=True, own_rule=True)
    yield rule.step("Now your rule merges the two lists.", replace(scene, detail=now))
    for i, digit in enumerate(code):
        now = Merging((a, b), code[: i + 1], taken=digit, own_rule=True)
        caption = f"Your rule puts {digit} next. We cannot tell which list it is from."
        decisions: dict[str, object] = {f"merge digit {i}": digit}
        if digit.source != UNKNOWN:
            caption = f"Your rule takes the {digit} from the {NAMES[digit.source]}."
            decisions[f"merge list {i}"] = digit.source
        yield rule.step(caption, replace(scene, detail=now), decisions=decisions)
        a = tuple(other for other in a if other is not digit)
        b = tuple(other for other in b if other is not digit)
