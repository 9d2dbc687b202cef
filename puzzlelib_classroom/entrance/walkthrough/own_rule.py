"""The steps of a user's own `pick` or `merge`: one for each digit that it returns."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from puzzlelib.core.wording import plural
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
    advice = (
        f"Return a list of {plural(k, 'digit')} from that list, as ints. Use each at most once."
    )
    picked = rule.call(lambda x: is_choice_from(row, k, x), advice, digits=list(row), k=k)
    return as_row(picked, row, source)


def own_merge(rule: Rule, a: Row, b: Row) -> Row:
    advice = f"Return a list of ints: all {len(a + b)} digits of the two lists, with any repeats."
    merged = rule.call(lambda x: is_choice_from(a + b, len(a + b), x), advice, a=list(a), b=list(b))
    return as_row(merged, a + b, UNKNOWN)


def is_choice_from(given: Row, count: int, result: object) -> bool:
    """Is the result a list of `count` of the given digits, in any order?"""
    if not isinstance(result, list) or not all(digit in given for digit in result):
        return False
    return len(result) == count and Counter(result) <= Counter(given)


def as_row(result: list[int], given: Row, source: int) -> Row:
    """The given digits that a result holds. A rule may make new numbers, which have no place."""
    unused = {digit.name: digit for digit in given}
    row = []
    for i, value in enumerate(result):
        new_digit = make_digit(value, source, UNKNOWN, f" new {source}.{i}")
        row.append(unused.pop(getattr(value, "name", ""), new_digit))
    return tuple(row)


def own_pick_steps(rule: Rule, scene: Scene, source: int, picked: Row) -> Iterator[Step[Scene]]:
    now = Picking("start", source, len(picked), may_remove=0, own_rule=True)
    length = plural(len(scene.rows[source]), "digit")
    caption = f"Your rule picks {len(picked)} of the {NAMES[source]}'s {length}."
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
