"""Comparing a student's function with the lesson's solution that has the same name."""

import ast
import inspect
import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import product
from typing import Any

from puzzlelib.classroom.checker.recording import lines_of
from puzzlelib.classroom.checker.worker.requests import Patch
from puzzlelib.classroom.checker.wrong_line.edits import indent_of
from puzzlelib.classroom.model.contract import Puzzle
from puzzlelib.classroom.model.source import source_of


def lesson_solutions(puzzle: Puzzle[Any, Any]) -> dict[str, str]:
    """The source of each function in plain.py, with the names that the lesson uses."""
    new_names = {task.ours.__name__: task.name for task in puzzle.tasks}
    solutions = {}
    for name, function in inspect.getmembers(puzzle.file("plain"), inspect.isfunction):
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
