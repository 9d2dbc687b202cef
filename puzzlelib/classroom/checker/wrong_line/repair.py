"""The search for one small edit that makes a learner's function pass every test."""

import ast
from collections.abc import Iterator
from typing import Any, NamedTuple

from puzzlelib.classroom.checker.function_runner import FunctionRunner
from puzzlelib.classroom.checker.run_result import FATAL_FAULTS
from puzzlelib.classroom.checker.worker.requests import Patch, Search
from puzzlelib.classroom.checker.wrong_line.edits import KINDS, Edit, helper_edits
from puzzlelib.classroom.checker.wrong_line.recording import Recording, lines_of, syntax_tree
from puzzlelib.classroom.model.generics import InputType
from puzzlelib.classroom.model.task import Task

MOST_EDITS = 1500


class Repair(NamedTuple):
    edit: Edit
    patch: Patch


def find_repair(
    runner: FunctionRunner[InputType], recording: Recording, inputs: list[InputType]
) -> Repair | None:
    """`inputs` are all the tests, starting with the one that failed, which is recorded."""
    if runner.task.is_large(inputs[0]) and recording.result.fault in FATAL_FAULTS:
        return None  # No small edit makes a slow method quick.
    if recording.result.fault in FATAL_FAULTS and not recording.cut:
        return None  # It hangs or crashes within one line, where a count of lines cannot end it.
    different: dict[Patch, Repair] = {}
    for repair in candidates(runner.task, recording):
        if len(different) < MOST_EDITS or repair.edit.helper:
            different.setdefault(repair.patch, repair)
    found = list(different.values())
    if not found:
        return None
    tests = [runner.test_of(input) for input in inputs]
    if not runner.task.is_large(
        inputs[0]
    ):  # Many edits loop for ever, so this test ends them early.
        call, answer = tests[0]
        tests[0] = call._replace(most_lines=1500 + 3 * min(len(recording.run), 1000)), answer
    ours = [helper.function for helper in runner.task.helpers]
    index = runner.search(Search([repair.patch for repair in found], tests, ours))
    return None if index is None else found[index]


def candidates(task: Task[InputType], recording: Recording) -> Iterator[Repair]:
    """The edits to the functions and classes that ran."""
    values: dict[tuple[str, int], dict[str, Any]] = {}  # The variables at each line that ran.
    calls: dict[int, dict[str, Any]] = {}
    for moment in recording.run:
        calls.setdefault(moment.frame, {}).update(moment.after)
        values[moment.file, moment.line] = calls[moment.frame]
    nodes = []
    for file in dict.fromkeys(file for file, _ in values):
        lines = [line.rstrip("\r\n") + "\n" for line in recording.code.lines(file)]
        for top in syntax_tree(lines).body:
            for node in ast.walk(top):
                if (where := (file, getattr(node, "lineno", 0))) in values:
                    nodes.append((file, lines, top, node, values[where]))
    for kind in KINDS:
        for file, lines, top, node, variables in nodes:
            for edit in kind(lines, node, variables):
                yield Repair(edit, patch_of(file, lines, top, edit))
    for file, lines, top, node, _ in nodes:
        for edit in helper_edits(lines, node, task.helpers):
            yield Repair(edit, patch_of(file, lines, top, edit))


def patch_of(file: str, lines: list[str], top: ast.stmt, edit: Edit) -> Patch:
    """The whole function or class that holds an edit, with the edit made."""
    numbers = lines_of(top)
    first, last = numbers[0], numbers[-1]
    text = "".join([*lines[first - 1 : edit.first - 1], edit.text, *lines[edit.last : last]])
    return Patch(file, first, last, text)
