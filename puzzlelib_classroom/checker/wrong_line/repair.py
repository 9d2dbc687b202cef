"""The search for the lines on which one small edit makes a student's function pass every test."""

import ast
import inspect
import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import chain, product
from typing import Any

from puzzlelib_classroom.checker.function_runner import FunctionRunner
from puzzlelib_classroom.checker.recording import Definition, Recording, lines_of
from puzzlelib_classroom.checker.results import FATAL_FAULTS
from puzzlelib_classroom.checker.worker.requests import Patch, Search
from puzzlelib_classroom.checker.wrong_line.edits import EDIT_KINDS, Edit, indent_of
from puzzlelib_classroom.model.puzzle import Puzzle
from puzzlelib_classroom.model.steps import source_of

MOST_EDITS = 1500


def find_repairs(
    runner: FunctionRunner,
    recording: Recording,
    inputs: list[Any],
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


def lesson_solutions(puzzle: Puzzle) -> dict[str, str]:
    """The source of each function in plain.py, with the names that the lesson uses."""
    new_names = {task.ours.__name__: task.name for task in puzzle.tasks.values()}
    solutions = {}
    plain = inspect.getmodule(puzzle.task.ours)
    for name, function in inspect.getmembers(plain, inspect.isfunction):
        solutions[new_names.get(name, name)] = renamed(source_of(function), new_names)
    return solutions


def renamed(source: str, new_names: dict[str, str]) -> str:
    return re.sub(r"\w+", lambda word: new_names.get(word[0], word[0]), source)


def plain_text(function: ast.FunctionDef) -> str:
    """A function as Python writes it out again, with no docstring, comments or odd spacing."""
    if ast.get_docstring(function) and len(function.body) > 1:
        del function.body[0]
    return ast.unparse(function)


def solution_lines(solution: str, theirs: ast.FunctionDef) -> list[str]:
    """A solution's lines, with the student's names for the parameters."""
    (ours,) = ast.parse(solution).body
    assert isinstance(ours, ast.FunctionDef)
    pairs = zip(ours.args.args, theirs.args.args, strict=False)
    return renamed(plain_text(ours), {our.arg: their.arg for our, their in pairs}).splitlines()


class Comparison:
    def __init__(self, function: ast.FunctionDef, solution: str) -> None:
        self.lines = lines_of(function)
        text = plain_text(function)
        self.theirs = text.splitlines()
        self.ours = solution_lines(solution, function)
        self.blocks = SequenceMatcher(a=self.theirs, b=self.ours, autojunk=False).get_opcodes()
        # From a statement's index in `theirs` to its line number in the student's cell.
        self.numbers: dict[int, int] = {}
        for old, new in zip(statements(function), statements(ast.parse(text)), strict=True):
            self.numbers[new.lineno - 1] = old.lineno

    def same_lines(self) -> set[int]:
        """The numbers of the student's lines that are the lesson's own."""
        same: set[int] = set()
        for kind, start, end, _, _ in self.blocks:
            if kind == "equal":
                same.update(self.numbers[i] for i in range(start, end) if i in self.numbers)
        return same

    def patches(self, file: str) -> Iterator[Patch]:
        """The student's function, with one of our lines put back where the two differ."""
        for kind, start, end, our_start, our_end in self.blocks:
            if kind == "equal":
                continue
            for line, i in product(self.ours[our_start:our_end], range(start, end + 1)):
                changed = joined(self.theirs[:i], line, self.theirs[i + 1 :])
                if changed and i < end and i in self.numbers:  # `else:` has no number.
                    yield Patch(file, self.lines, changed, self.numbers[i], adds_a_line=False)
                longer = joined(self.theirs[:i], line, self.theirs[i:])
                neighbour = self.numbers.get(i - 1) or self.numbers.get(i)  # Above, or else below.
                if longer and neighbour:
                    yield Patch(file, self.lines, longer, neighbour, adds_a_line=True)


def joined(above: list[str], line: str, below: list[str]) -> str:
    """The lines as a text, or "" if `line` is a return that only skips the student's next lines."""
    if line.lstrip().startswith("return ") and below and below[0].startswith(indent_of(line)):
        return ""
    return "\n".join([*above, line, *below])


def statements(tree: ast.AST) -> list[ast.stmt]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]
