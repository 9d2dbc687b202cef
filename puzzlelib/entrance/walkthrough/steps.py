"""The entrance code's walkthrough: the steps that fill the table of splits.

One split is also shown in full. Its steps come from split_steps.py.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from puzzlelib.classroom.model.generics import Options
from puzzlelib.classroom.model.steps import Choice, Question, Step, step_at, too_large_to_draw
from puzzlelib.core.errors import as_number
from puzzlelib.core.wording import common_start_length, plural
from puzzlelib.entrance import algorithm, plain
from puzzlelib.entrance.fast import largest_code
from puzzlelib.entrance.text import Input
from puzzlelib.entrance.walkthrough.scenes import Row, Scene, Table, row_of
from puzzlelib.entrance.walkthrough.split_steps import digits_text, split_steps

MOST_DRAWN = 100  # Digits in one list.


def steps_of(input: Input, options: Options) -> Iterator[Step[Scene]]:
    """Every step of the walkthrough. The option "split" chooses the split that is shown in full."""
    a, b, length = input
    splits = algorithm.splits(a, b, length)
    answer = largest_code(a, b, length)
    shown_split = options.get("split")
    if shown_split is not None:
        shown_split = as_number(shown_split, "split", splits[0], splits[-1])
    if max(len(a), len(b)) > MOST_DRAWN:
        yield too_large_to_draw(f"{MOST_DRAWN} digits a list", answer)
        return
    rows = row_of(a, 0), row_of(b, 1)
    table = Table("start", splits)
    scene = Scene(rows, length, table)
    for event in algorithm.best_split(list(rows[0]), list(rows[1]), length):
        if isinstance(event, algorithm.Planned):
            yield first_step(scene, table)
        elif isinstance(event, algorithm.Tried):
            if shown_split is None and event.candidate == answer:
                shown_split = event.k
            scene = replace(scene, split=event.k)
            if event.k == shown_split:
                yield from split_steps(scene)
            code = cast(Row, tuple(event.candidate))
            table = with_new_code(table, code, after_merge=event.k == shown_split)
            yield new_code_step(scene, table)
            question = is_it_larger(scene, table)
            table = after_comparing(table)
            yield comparing_step(scene, table, question)
        elif isinstance(event, algorithm.Finished):
            yield last_step(scene, table, answer)


def first_step(scene: Scene, table: Table) -> Step[Scene]:
    caption = (
        f"The code has {plural(scene.length, 'digit')}. A split says how many come from each "
        f"list, and we try {plural(len(table.splits), 'split')}."
    )
    return step_at((plain.solve, "best = []"), caption, scene)


def with_new_code(table: Table, code: Row, after_merge: bool) -> Table:
    old_best = table.candidates[table.best] if table.candidates else ()
    candidates = (*table.candidates, code)
    return replace(
        table, action="new", candidates=candidates, old_best=old_best, after_merge=after_merge
    )


def new_code_step(scene: Scene, table: Table) -> Step[Scene]:
    """The step that enters one split's code in the table."""
    caption = (
        f"With {plural(scene.split, 'digit')} from the ID and {scene.length - scene.split} from "
        f"the enrolment number, the largest code is {digits_text(table.candidates[-1])}."
    )
    scene = replace(scene, detail=table)
    return step_at((plain.solve, "code = merge"), caption, scene, spoiler=bool(table.old_best))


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
        caption = f"{digits_text(new).capitalize()} is our first code, so it is the best until now."
    elif new > best:
        caption = f"{digits_text(new)} is larger than {digits_text(best)}, so it is the new best."
    else:
        caption = f"{digits_text(best)} is still the best. The new code is not larger."
    line = "best = code" if new > best else "if code > best"
    return step_at((plain.solve, line), caption, replace(scene, detail=table), question=question)


def last_step(scene: Scene, table: Table, answer: list[int]) -> Step[Scene]:
    scene = replace(scene, detail=replace(table, action="done"), split=table.splits[table.best])
    caption = f"We have tried every split, so the answer is {digits_text(answer)}."
    return step_at((plain.solve, "return best"), caption, scene, answer=tuple(answer))
