"""The process that runs a hand-in's cells in IPython, and sends us each attempt.

cells.py starts it, and reads its messages.
"""

import builtins
import dis
import inspect
import linecache
import os
import pickle
import random
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any, NamedTuple

from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from puzzlelib_classroom.checker.inspection import (
    is_blank,
    nested_code,
    student_functions,
    takes_arguments,
)
from puzzlelib_classroom.checker.packing import pack
from puzzlelib_classroom.checker.worker.calling import error_reply
from puzzlelib_classroom.checker.worker.console import Console, ProcessConsole
from puzzlelib_classroom.homework.statements import fingerprint, first_statement
from puzzlelib_classroom.model.mode import MODE
from puzzlelib_classroom.model.task import WHOLE_SOLUTION
from puzzlelib_classroom.places import LIBRARY, is_inside

# Any other magic does nothing: it only shows something, or it runs a command, as %pip does.
MAGICS = {"capture", "file", "prun", "reset", "reset_selective", "run", "time", "writefile", "xdel"}
# This is for a cell with a syntax error, which we can only read.
NAME_BEING_SET = r"(?<=def )\w+|(?<=class )\w+|(?<=import )\w+|\w+(?= *=)"
SOLUTION_FILES = ("plain.py", "algorithm.py", "fast.py")
LEETCODE_MODULES = "bisect collections copy functools heapq itertools math operator string"


class Request(NamedTuple):
    cells: dict[str, str]
    script: str  # The path of a .py file, or "" for a notebook.
    puzzle: str
    exercises: dict[str, int]  # For each one's name, the number of its parameters.
    not_answers: list[str]  # The functions that the lesson or the teacher named, such as leftmost.
    leave_out: set[tuple[str, int]]  # The cell and number of each statement that hung or crashed.


class Statement(NamedTuple):
    cell: str = ""  # Empty before the first cell, and after the last.
    number: int = 0  # Within its cell.
    line: int = 1
    sets: Sequence[str] = ()  # The names that it may set.


def do_nothing(*_: object, **__: object) -> None:
    """Replaces the functions that show things or run commands."""


class Shell(InteractiveShell):
    """IPython with no commands and no screen. It reports each statement before it runs."""

    console: Console
    request: Request
    sent: list[object]  # The functions that have been sent to the marker.
    # Each check that lacked a name: its statement, its exercise and function, and the names then.
    postponed: list[tuple[Statement, str, object, dict[str, object]]]

    showtraceback = do_nothing
    showsyntaxerror = do_nothing
    showindentationerror = do_nothing
    system = do_nothing
    enable_gui = do_nothing
    ask_exit = staticmethod(sys.exit)

    def run_line_magic(self, magic_name: str, line: str, _stack_depth: int = 1) -> Any:
        if magic_name == "pinfo2":  # IPython's name for `function??`.
            return inspect.getsource(self.ev(line))
        if magic_name in MAGICS:
            return super().run_line_magic(magic_name, line, _stack_depth + 1)

    def run_cell_magic(self, magic_name: str, line: str, cell: str) -> Any:
        if magic_name in MAGICS:
            return super().run_cell_magic(magic_name, line, cell)

    def announce(self, statement: Statement) -> None:
        self.running = statement
        self.console.reply(running=statement)

    def run_all(self) -> None:
        for cell, text in self.request.cells.items():
            self.announce(Statement(cell))
            # %%time and %%timeit would run the cell as one statement, so they become comments.
            text = re.sub(r"^(\s*)%%time(it)?", r"\1#", text)
            result = self.run_cell(text, store_history=True)
            if error := result.error_before_exec:
                line = getattr(error, "lineno", 1) or 1
                self.announce(Statement(cell, line=line, sets=re.findall(NAME_BEING_SET, text)))
                kind = type(error).__name__
                detail = f"{kind}: {getattr(error, 'msg', error)}"
                self.console.reply(failed="syntax", detail=detail, error=kind)
        self.announce(Statement())

    async def run_code(self, code_obj: CodeType, result: Any = None, **more: Any) -> bool:
        """IPython calls this to run each statement. We return False, so that the cell goes on.

        A statement that fails here may have worked for the student.
        """
        line = min((line for _, _, line in code_obj.co_lines() if line), default=1)
        sets = names_used(code_obj, "STORE_NAME")
        for name in names_used(code_obj, "LOAD_NAME"):
            value = self.user_ns.get(name)
            if isinstance(value, list | dict | set) and not value:  # The statement may fill it.
                sets.add(name)
        cell, number = self.running.cell, self.running.number + 1
        self.announce(Statement(cell, number, line, sorted(sets)))
        if (cell, number) in self.request.leave_out:
            return False
        if await super().run_code(code_obj, result, **more):
            error = error_reply(result.error_in_exec)
            self.console.reply(failed=error["fault"], detail=error["detail"], error=error["error"])
        if has_read_our_solution(self.request.puzzle):
            self.console.reply(shows_our_code=True)
        return False

    def take_check(self, puzzle: str, exercise: str, function: object) -> None:
        if puzzle != self.request.puzzle:
            self.console.reply(other_puzzle=puzzle)
        elif globals_read(student_functions(function)) - {*self.user_ns, *vars(builtins)}:
            self.postponed.append((self.running, exercise, function, dict(self.user_ns)))
        else:
            self.send(exercise, function)

    def send(self, exercise: str, function: object, name: str = "", is_other: bool = False) -> None:
        name = name or getattr(function, "__name__", "")
        functions = student_functions(function, avoid=self.request.exercises.keys() - {exercise})
        made_of = [fingerprint(source_of(one.__code__)) for one in functions] or [name]
        attempt = {"exercise": exercise, "name": name, "cell": self.running.cell}
        code = pack(function)
        self.console.reply(
            attempt=attempt | {"made_of": made_of, "needs": sorted(globals_read(functions))},
            code=code._asdict() | {"pickled": code.pickled.hex()},
            is_other=is_other,
        )
        self.sent.append(function)

    def send_postponed(self) -> None:
        """A name that was missing at a check has its last value. The others are as they were."""
        final = dict(self.user_ns)
        for statement, exercise, function, names in self.postponed:
            self.running = statement
            self.user_ns.update(names)
            self.send(exercise, function)
            self.user_ns.clear()
            self.user_ns.update(final)
        self.running = Statement()

    def send_final_functions(self) -> None:
        """Send the functions with an exercise's name, and then those that no attempt uses."""
        names = {name: value for name, value in self.user_ns.items() if not name.startswith("_")}
        for name in [*self.request.exercises, "Solution"]:
            if callable(names.get(name)):
                self.send(WHOLE_SOLUTION if name == "Solution" else name, names[name], name)
        used = [function for attempt in self.sent for function in student_functions(attempt)]
        for name, value in names.items():
            if callable(value) and name not in self.request.not_answers:
                unused = [one for one in student_functions(value) if one not in used]
                for exercise, count in self.request.exercises.items():
                    if any(may_answer(function, count) for function in unused):
                        self.send(exercise, value, name, is_other=True)


def has_read_our_solution(puzzle: str) -> bool:
    """Whatever shows a function's source, such as lesson.source or `??`, gets it from linecache."""
    files = [file for file in linecache.cache if Path(file).name in SOLUTION_FILES]
    return any(is_inside(file, LIBRARY / puzzle) for file in files)


def may_answer(function: FunctionType, count: int) -> bool:
    """Could it be the answer to an exercise that has this many parameters?"""
    if function.__code__.co_varnames[:1] == ("self",):
        count += 1
    return takes_arguments(function, count) and not is_blank(function)


def source_of(code: CodeType) -> str:
    lines = "".join(linecache.getlines(code.co_filename)).expandtabs(4).splitlines()
    lines = [line for line in lines[code.co_firstlineno - 1 :] if not line.startswith("@")]
    return first_statement(lines) if lines else code.co_name


def names_used(code: CodeType, operation: str) -> set[str]:
    """The names that some code uses in one of Python's operations, such as STORE_NAME."""
    steps = [step for inner in nested_code(code) for step in dis.get_instructions(inner)]
    return {step.argval for step in steps if step.opname == operation}


def globals_read(functions: list[FunctionType]) -> set[str]:
    return {name for one in functions for name in names_used(one.__code__, "LOAD_GLOBAL")}


def leetcode_names(source: str) -> dict[str, object]:
    """The names that a .py file may use with no import: typing's, and LeetCode's for a Solution."""
    module_names = ["typing"]
    if "class Solution" in source:
        module_names += LEETCODE_MODULES.split()
    names: dict[str, object] = {}
    for module_name in module_names:
        module = import_module(module_name)
        for member in getattr(module, "__all__", dir(module)):
            if not hasattr(builtins, member) and not member.startswith("_"):
                names[member] = getattr(module, member)
        names.setdefault(module_name, module)
    return names


def main() -> None:
    console = ProcessConsole()
    request: Request = pickle.load(console.requests)
    os.environ["MPLBACKEND"] = "agg"
    shell = Shell.instance(config=Config({"HistoryManager": {"enabled": False}}))
    shell.console = console
    shell.request = request
    shell.sent = []
    shell.postponed = []
    MODE.marker = shell.take_check
    if request.script:
        (source,) = request.cells.values()
        shell.user_ns.update(leetcode_names(source), __file__=request.script)
        sys.argv = [request.script]
    random.seed(0)  # A cell that uses random numbers does the same each time.
    shell.run_all()
    shell.send_postponed()
    shell.send_final_functions()
    console.reply(done=True, asked=console.keyboard.asked)
