"""The entrance code's walkthrough: the steps that fill the table of splits.

One split is also shown in full. Its steps come from split_steps.py.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from puzzlelib.core.errors import as_number
from puzzlelib.core.rules import index_of_best
from puzzlelib.core.wording import common_start_length, plural
from puzzlelib.entrance import algorithm, plain
from puzzlelib.entrance.text import Input
from puzzlelib_classroom.entrance.walkthrough.own_rule import own_merge, own_pick
from puzzlelib_classroom.entrance.walkthrough.scenes import Row, Scene, Table, row_of
from puzzlelib_classroom.entrance.walkthrough.split_steps import digits_text, split_steps
from puzzlelib_classroom.entrance.walkthrough.tiles import PAGE_LENGTH
from puzzlelib_classroom.model.rules import Rule
from puzzlelib_classroom.model.steps import Choice, Options, Question, Step, TooLarge, step_at

MOST_DRAWN = 100  # Digits in one list.


def steps_of(input: Input, options: Options) -> Iterator[Step[Scene]]:
    """Every step of the walkthrough. The option "split" chooses the split that is shown in full."""
    a, b, length = input
    splits = algorithm.splits(a, b, length)
    shown_split = options.get("split")
    if shown_split is not None:
        shown_split = as_number(shown_split, "split", splits[0], splits[-1])
    if max(len(a), len(b)) > MOST_DRAWN:
        raise TooLarge(f"{MOST_DRAWN} digits a list")
    rows = row_of(a, 0), row_of(b, 1)
    table = Table("start", splits, own_best="best" in options)
    scene = Scene(rows, length, table)
    results = {k: picks_and_code(scene, k, options) for k in splits}
    if shown_split is None:  # With a user's rule too, it is the puzzle's best split.
        puzzles = {k: picks_and_code(scene, k, {}) for k in splits} if options else results
        shown_split = max(splits, key=lambda k: puzzles[k][1])
    if len(splits) == 1 and length <= PAGE_LENGTH and not table.own_best:  # It needs no table.
        picks, code = results[shown_split]
        scene = replace(scene, split=shown_split)
        if steps := list(split_steps(scene, picks, code, options, brief=True)):
            caption = f"{steps[-1].caption} The answer is {digits_text(code)}."
            yield from steps[:-1]
            yield replace(steps[-1], caption=caption, answer=tuple(map(int, code)))
            return

    yield first_step(scene, table)
    for k, (picks, code) in results.items():
        scene = replace(scene, split=k)
        if k == shown_split:
            yield from split_steps(scene, picks, code, options)
        table = with_new_code(table, code, after_merge=k == shown_split)
        yield new_code_step(scene, table, own_rule="pick" in options or "merge" in options)
        if not table.own_best:  # A user's `best` compares the codes only when it has them all.
            question = is_it_larger(scene, table)
            table = after_comparing(table)
            yield comparing_step(scene, table, question)
    yield last_step(scene, table, options.get("best"))


def picks_and_code(scene: Scene, k: int, options: Options) -> tuple[tuple[Row, Row], Row]:
    """What one split gives. `options` may hold a user's rules."""
    picks = []
    for source, keep in enumerate([k, scene.length - k]):
        if "pick" in options:
            picks.append(own_pick(options["pick"], scene.rows[source], source, keep))
        else:
            picks.append(cast(Row, tuple(plain.pick(list(scene.rows[source]), keep))))
    a, b = picks
    if "merge" in options:
        return (a, b), own_merge(options["merge"], a, b)
    return (a, b), cast(Row, tuple(plain.merge(list(a), list(b))))


def first_step(scene: Scene, table: Table) -> Step[Scene]:
    caption = (
        f"The code has {plural(scene.length, 'digit')}. A split says how many come from each "
        f"list, and we try {plural(len(table.splits), 'split')}."
    )
    return step_at((plain.solve, "best = []"), caption, scene)


def with_new_code(table: Table, code: Row, after_merge: bool) -> Table:
    old_best = table.candidates[table.best] if table.candidates and not table.own_best else ()
    candidates = (*table.candidates, code)
    return replace(
        table, action="new", candidates=candidates, old_best=old_best, after_merge=after_merge
    )


def new_code_step(scene: Scene, table: Table, own_rule: bool) -> Step[Scene]:
    """The step that enters one split's code in the table."""
    code = table.candidates[-1]
    result = "your rule's code is" if own_rule else "the largest code is"
    caption = (
        f"With {plural(scene.split, 'digit')} from the ID and {scene.length - scene.split} from "
        f"the enrolment number, {result} {digits_text(code)}."
    )
    return step_at(
        (plain.solve, "code = merge"),
        caption,
        replace(scene, detail=table),
        spoiler=bool(table.old_best),
        decisions={f"split {scene.split}": code},
    )


def is_it_larger(scene: Scene, table: Table) -> Question[Scene] | None:
    """The question about the newest code, or None if it is the first."""
    new = table.candidates[-1]
    best = table.old_best
    if not best:
        return None
    if new == best:
        reason = "The two codes are equal."
    else:
        i = common_start_length(new, best)
        reason = f"At place {i + 1}, the new code has {new[i]} and the best has {best[i]}."
    choices = Choice("Yes", new > best, reason), Choice("No", new <= best, reason)
    prompt = "Is the new code larger than the best code?"
    return Question(prompt, choices, replace(scene, detail=table))


def after_comparing(table: Table) -> Table:
    """The table after its newest code has been compared with the best."""
    if not table.old_best or table.candidates[-1] > table.old_best:
        return replace(table, action="better", best=len(table.candidates) - 1)
    return replace(table, action="no better")


def comparing_step(scene: Scene, table: Table, question: Question[Scene] | None) -> Step[Scene]:
    """The step that says whether the newest code is the new best."""
    new = table.candidates[-1]
    best = table.old_best
    if not best:
        caption = f"Our first code is {digits_text(new)}, so it is the best so far."
    elif new > best:
        caption = f"{digits_text(new)} is larger than {digits_text(best)}, so it is the new best."
    else:
        caption = f"{digits_text(best)} is still the best. The new code is not larger."
    line = "best = code" if new > best else "if code > best"
    return step_at((plain.solve, line), caption, replace(scene, detail=table), question=question)


def last_step(scene: Scene, table: Table, rule: Rule | None) -> Step[Scene]:
    if rule:
        table = replace(table, best=index_of_best(rule, table.candidates))
    answer = tuple(map(int, table.candidates[table.best]))
    scene = replace(scene, detail=replace(table, action="done"), split=table.splits[table.best])
    if rule:
        caption = f"Your rule chooses one of the codes, so the answer is {digits_text(answer)}."
        return rule.step(caption, scene, answer=answer)
    caption = f"We have tried every split, so the answer is {digits_text(answer)}."
    return step_at((plain.solve, "return best"), caption, scene, answer=answer)
