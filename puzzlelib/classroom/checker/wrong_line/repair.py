"""The search for the lines on which one small edit makes a student's function pass every test."""

import ast
from collections.abc import Iterator
from itertools import chain
from typing import Any

from puzzlelib.classroom.checker.function_runner import FunctionRunner
from puzzlelib.classroom.checker.recording import Definition, Recording, lines_of
from puzzlelib.classroom.checker.run_result import FATAL_FAULTS
from puzzlelib.classroom.checker.worker.requests import Patch, Search
from puzzlelib.classroom.checker.wrong_line.edits import EDIT_KINDS, Edit
from puzzlelib.classroom.checker.wrong_line.lesson import Comparison
from puzzlelib.classroom.model.generics import InputType

MOST_EDITS = 1500


def find_repairs(
    runner: FunctionRunner[InputType],
    recording: Recording,
    inputs: list[InputType],
    solutions: dict[str, str],
) -> list[Patch]:
    """For each line that has one, an edit that passes on `inputs`. The first input is recorded."""
    input_is_large = runner.task.is_large(inputs[0])
    if recording.result.fault in FATAL_FAULTS:
        if input_is_large:
            return []  # No small edit makes a slow method quick.
        if not recording.stopped_early:
            return []  # It hangs or crashes within one line, so a limit on lines cannot end it.
    tests = [runner.test_of(input) for input in inputs]
    if not input_is_large:
        # Many edits loop for ever. A low limit on the first test ends them early.
        most_lines = 1500 + 3 * min(len(recording.moments), 1000)
        call, answer = tests[0]
        tests[0] = (call._replace(most_lines=most_lines), answer)

    definitions = list(recording.definitions())
    put_back: list[Patch] = []
    lesson_lines = set()
    for node, file, _ in definitions:
        if isinstance(node, ast.FunctionDef) and node.name in solutions:
            comparison = Comparison(node, solutions[node.name])
            put_back += comparison.patches(file)
            lesson_lines |= {(file, line) for line in comparison.same_lines()}

    by_code: dict[tuple[str, str], Patch] = {}  # Of patches that give the same code, the first.
    for patch in chain(put_back, small_edits(definitions, recording)):
        by_code.setdefault((patch.file, patch.text), patch)
        if len(by_code) == MOST_EDITS:
            break
    repairs = runner.search(Search(list(by_code.values()), tests))
    repairs.sort(key=lambda repair: repair.line)
    # A change to one of the lesson's own lines usually only makes up for a mistake on another.
    on_other_lines = [one for one in repairs if (one.file, one.line) not in lesson_lines]
    missing_lines = [one for one in repairs if one in put_back]
    return on_other_lines or missing_lines or repairs


def small_edits(definitions: list[Definition], recording: Recording) -> Iterator[Patch]:
    """Each edit of edits.py, on each line that ran."""
    variables_at = variables_by_line(recording)
    for make_edits in EDIT_KINDS:
        for definition in definitions:
            for node in ast.walk(definition.node):
                place = (definition.file, getattr(node, "lineno", 0))  # An operator has no line.
                if place in variables_at:
                    for edit in make_edits(definition.lines, node, variables_at[place]):
                        yield patch_of(definition, edit)


def patch_of(definition: Definition, edit: Edit) -> Patch:
    numbers = lines_of(definition.node)
    above = "".join(definition.lines[numbers[0] - 1 : edit.first - 1])
    below = "".join(definition.lines[edit.last : numbers[-1]])
    line = edit.moved_line or edit.first
    return Patch(definition.file, numbers, above + edit.text + below, line, edit.adds_a_line())


def variables_by_line(recording: Recording) -> dict[tuple[str, int], dict[str, Any]]:
    """For each file and line that ran, the final variables of the last call that ran it."""
    by_frame: dict[int, dict[str, Any]] = {}
    for moment in recording.moments:
        by_frame.setdefault(moment.frame, {}).update(moment.after)
    return {(moment.file, moment.line): by_frame[moment.frame] for moment in recording.moments}
