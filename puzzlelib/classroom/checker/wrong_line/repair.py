"""The search for one small edit that makes a student's function pass every test."""

import ast
from collections.abc import Iterator
from typing import Any, NamedTuple

from puzzlelib.classroom.checker.function_runner import FunctionRunner
from puzzlelib.classroom.checker.recording import Recording, lines_of, syntax_tree
from puzzlelib.classroom.checker.run_result import FATAL_FAULTS
from puzzlelib.classroom.checker.worker.requests import Patch, Search
from puzzlelib.classroom.checker.wrong_line.edits import EDIT_KINDS, Edit, helper_edits
from puzzlelib.classroom.model.generics import InputType
from puzzlelib.classroom.model.moments import Run
from puzzlelib.classroom.model.task import Task

MOST_EDITS = 1500


class Repair(NamedTuple):
    edit: Edit
    patch: Patch  # The whole function or class, with the edit made. The worker runs this.


class EditTarget(NamedTuple):
    """A node of the syntax tree that is on a line that ran."""

    node: ast.AST
    definition: ast.stmt  # The outermost function or class that holds it.
    file: str
    lines: list[str]  # Of the whole file.
    variables: dict[str, Any]


def find_repair(
    runner: FunctionRunner[InputType], recording: Recording, inputs: list[InputType]
) -> Repair | None:
    """The first edit that passes on all `inputs`. The recording is of the first input."""
    task = runner.task
    input_is_large = task.is_large(inputs[0])
    if recording.result.fault in FATAL_FAULTS:
        if input_is_large:
            return None  # No small edit makes a slow method quick.
        if not recording.stopped_early:
            return None  # It hangs or crashes within one line, so a limit on lines cannot end it.
    repairs = repairs_to_try(task, recording)
    if not repairs:
        return None
    tests = [runner.test_of(input) for input in inputs]
    if not input_is_large:
        # Many edits loop for ever. A low limit on the first test ends them early.
        most_lines = 1500 + 3 * min(len(recording.moments), 1000)
        call, answer = tests[0]
        tests[0] = (call._replace(most_lines=most_lines), answer)
    patches = [repair.patch for repair in repairs]
    our_helpers = [helper.function for helper in task.helpers]
    index = runner.search(Search(patches, tests, our_helpers))
    return None if index is None else repairs[index]


def repairs_to_try(task: Task[InputType], recording: Recording) -> list[Repair]:
    """The small edits and then the helper edits. Of edits that give the same code, the first."""
    targets = list(edit_targets(recording))
    repairs: dict[Patch, Repair] = {}
    for repair in small_repairs(targets):
        if len(repairs) == MOST_EDITS:
            break
        repairs.setdefault(repair.patch, repair)
    for target in targets:
        for edit in helper_edits(target.lines, target.node, task.helpers):
            patch = patch_of(target, edit)
            repairs.setdefault(patch, Repair(edit, patch))
    return list(repairs.values())


def small_repairs(targets: list[EditTarget]) -> Iterator[Repair]:
    for make_edits in EDIT_KINDS:
        for target in targets:
            for edit in make_edits(target.lines, target.node, target.variables):
                yield Repair(edit, patch_of(target, edit))


def edit_targets(recording: Recording) -> Iterator[EditTarget]:
    variables_at = variables_by_line(recording.moments)
    for file in dict.fromkeys(moment.file for moment in recording.moments):
        lines = [line.rstrip("\r\n") + "\n" for line in recording.code.lines(file)]
        for definition in syntax_tree(lines).body:
            for node in ast.walk(definition):
                line = getattr(node, "lineno", 0)  # An operator has no line.
                if (file, line) in variables_at:
                    yield EditTarget(node, definition, file, lines, variables_at[file, line])


def variables_by_line(run: Run) -> dict[tuple[str, int], dict[str, Any]]:
    """For each file and line that ran, the final variables of the last call that ran it."""
    by_frame: dict[int, dict[str, Any]] = {}
    for moment in run:
        by_frame.setdefault(moment.frame, {}).update(moment.after)
    return {(moment.file, moment.line): by_frame[moment.frame] for moment in run}


def patch_of(target: EditTarget, edit: Edit) -> Patch:
    numbers = lines_of(target.definition)
    first, last = numbers[0], numbers[-1]
    above = "".join(target.lines[first - 1 : edit.first - 1])
    below = "".join(target.lines[edit.last : last])
    return Patch(target.file, first, last, above + edit.text + below)
