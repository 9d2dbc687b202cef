"""The search for the smallest edit that makes a student's function pass every test."""

import ast
import inspect
import re
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher, unified_diff
from itertools import product
from typing import Any

from puzzlelib_classroom.checker.function_runner import FunctionRunner
from puzzlelib_classroom.checker.recording import Definition, Recording, lines_of
from puzzlelib_classroom.checker.results import FATAL_FAULTS
from puzzlelib_classroom.checker.worker.requests import Patch, Search
from puzzlelib_classroom.checker.wrong_line.edits import EDIT_KINDS, WORD_OR_SIGN, Edit, indent_of
from puzzlelib_classroom.model.puzzle import Puzzle
from puzzlelib_classroom.model.steps import source_of

MOST_EDITS = 1500
NEEDLESS_SIGNS = r" [-+] 0(?! ?[*/%.\w])|(?<== )\+"  # An edit can leave n - 0, or n += +1.


def find_repairs(
    runner: FunctionRunner, recording: Recording, inputs: list[Any], solutions: dict[str, str]
) -> tuple[list[Patch], bool]:
    """The smallest edits that pass on `inputs`, and whether the search ran out of time."""
    input_is_large = runner.task.is_large(inputs[0])  # The first input is the recorded one.
    # No small edit makes a slow method quick. And no limit on lines ends a hang within one line.
    if recording.result.fault in FATAL_FAULTS and (input_is_large or not recording.stopped_early):
        return [], False
    tests = [runner.test_of(input) for input in inputs]
    if not input_is_large:
        # Many edits loop for ever. A low limit on the first test ends them early.
        most_lines = 1500 + 3 * min(len(recording.moments), 1000)
        call, answer = tests[0]
        tests[0] = (call._replace(most_lines=most_lines), answer)

    patches = sorted(patches_to_try(recording, solutions), key=lambda patch: patch.size)
    repairs, out_of_time = runner.search(Search(patches, tests))
    return repairs, out_of_time or len(patches) >= MOST_EDITS


def patches_to_try(recording: Recording, solutions: dict[str, str]) -> list[Patch]:
    definitions = list(recording.definitions())
    by_code: dict[tuple[str, str], Patch] = {}  # Of patches that give the same code, the first.
    lesson_lines = set()
    for node, file, _ in definitions:
        if isinstance(node, ast.FunctionDef) and node.name in solutions:
            comparison = Comparison(node, solutions[node.name])
            for patch in comparison.patches(file):
                by_code.setdefault((file, patch.text), patch)
            lesson_lines |= {(file, line) for line in comparison.same_lines()}
    for patch in small_edits(definitions, recording):
        # A change to one of the lesson's own lines usually only makes up for a mistake on another.
        if (patch.file, patch.line) not in lesson_lines:
            by_code.setdefault((patch.file, patch.text), patch)
        if len(by_code) >= MOST_EDITS:
            break
    return list(by_code.values())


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
    size = size_of_change("".join(definition.lines[edit.first - 1 : edit.last]), edit.text)
    return Patch(definition.file, numbers, above + edit.text + below, line, size)


def size_of_change(old: str, new: str) -> int:
    """How many words, signs and indents are removed, or how many are added if that is more.

    >>> size_of_change("if a > b:", "if a + 1 >= b:")
    3
    """
    pattern = re.compile(rf"^[ \t]+|:|{WORD_OR_SIGN}", re.MULTILINE)
    before = Counter(pattern.findall(re.sub("#.*", "", old)))
    after = Counter(pattern.findall(re.sub("#.*", "", new)))
    return max((before - after).total(), (after - before).total())


def diff_of(repair: Patch, lines: list[str]) -> list[str]:
    """The lines to remove (-) and to add (+), with the line above them and the line below."""
    old = "".join(lines[number - 1] for number in repair.old_lines)
    before = plain_text(ast.parse(old).body[0]).splitlines()
    after = re.sub(NEEDLESS_SIGNS, "", plain_text(ast.parse(repair.text).body[0])).splitlines()
    return list(unified_diff(before, after, n=1))[2:]  # The first two are for names of files.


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


def plain_text(function: ast.stmt) -> str:
    """A function as Python writes it out again, with no docstring, comments or odd spacing."""
    if isinstance(function, ast.FunctionDef) and ast.get_docstring(function) and function.body[1:]:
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
        same = set(self.numbers.values())
        for kind, start, end, _, _ in self.blocks:
            if kind != "equal":  # One line can hold two statements, as in `if a: b`.
                same -= {self.numbers.get(i) for i in range(start, end)}
        return same

    def patches(self, file: str) -> Iterator[Patch]:
        """The student's function, with one of our lines put back where the two differ."""
        for kind, start, end, our_start, our_end in self.blocks:
            if kind == "equal":
                continue
            for line, i in product(self.ours[our_start:our_end], range(start, end + 1)):
                changed = joined(self.theirs[:i], line, self.theirs[i + 1 :])
                if changed and i < end and i in self.numbers:  # `else:` has no number.
                    size = size_of_change(self.theirs[i], line)
                    yield Patch(file, self.lines, changed, self.numbers[i], size)
                longer = joined(self.theirs[:i], line, self.theirs[i:])
                neighbour = self.numbers.get(i - 1) or self.numbers.get(i)  # Above, or else below.
                if longer and neighbour:
                    yield Patch(file, self.lines, longer, neighbour, size_of_change("", line))


def joined(above: list[str], line: str, below: list[str]) -> str:
    """The lines as a text, or "" if `line` is a return that only skips the student's next lines."""
    if line.lstrip().startswith("return ") and below and below[0].startswith(indent_of(line)):
        return ""
    return "\n".join([*above, line, *below])


def statements(tree: ast.AST) -> list[ast.stmt]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]
