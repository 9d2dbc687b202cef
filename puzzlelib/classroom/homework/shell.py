"""The process that runs a hand-in's cells in IPython, and sends us each attempt.

cells.py starts it, and reads its messages.
"""

import builtins
import inspect
import os
import pickle
import random
import re
import sys
from importlib import import_module
from types import CodeType
from typing import Any, NamedTuple

from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from puzzlelib.classroom import api
from puzzlelib.classroom.checker.inspection import student_functions
from puzzlelib.classroom.checker.packing import pack
from puzzlelib.classroom.checker.report import Report
from puzzlelib.classroom.checker.results import RunResult
from puzzlelib.classroom.checker.worker.calling import error_reply
from puzzlelib.classroom.checker.worker.console import Console, ProcessConsole
from puzzlelib.classroom.model.puzzle import Puzzle
from puzzlelib.classroom.model.task import WHOLE_SOLUTION

# Any other magic does nothing: it only shows something, or it runs a command, as %pip does.
MAGICS = {"capture", "file", "prun", "reset", "reset_selective", "run", "time", "writefile", "xdel"}
NO_EXERCISE = ""  # For a function that is not an attempt, and that no attempt uses.
LEETCODE_MODULES = "bisect collections copy functools heapq itertools math operator string"


class Request(NamedTuple):
    cells: dict[str, str]
    script: str  # The path of a .py file, or "" for a notebook.
    puzzle: str
    exercises: list[str]  # Their names, in the order of the lesson.
    given: list[str]  # The functions that the lesson itself defines, such as leftmost.
    leave_out: set[tuple[str, int]]  # The cell and number of each statement that hung or crashed.


def do_nothing(*_: object, **__: object) -> None:
    """Replaces the functions that show things or run commands."""


class Shell(InteractiveShell):
    """IPython with no commands and no screen. It reports each statement before it runs."""

    console: Console
    request: Request
    sent: list[object]  # The functions that have been sent to the marker.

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

    def run_all(self) -> None:
        for cell, text in self.request.cells.items():
            self.cell = cell
            self.statement = 0
            self.console.reply(running=self.cell, statement=0, line=1)
            # %%time and %%timeit would run the cell as one statement, so they become comments.
            text = re.sub(r"^(\s*)%%time(it)?", r"\1#", text)
            result = self.run_cell(text, store_history=True)
            if error := result.error_before_exec:
                detail = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
                self.console.reply(failed="syntax", detail=detail, line=getattr(error, "lineno", 1))
        self.console.reply(running="", statement=0, line=1)

    async def run_code(self, code_obj: CodeType, result: Any = None, **more: Any) -> bool:
        """IPython calls this to run each statement. We return False, so that the cell goes on.

        A statement that fails here may have worked for the student.
        """
        self.statement += 1
        if (self.cell, self.statement) in self.request.leave_out:
            return False
        line = min((line for _, _, line in code_obj.co_lines() if line), default=1)
        self.console.reply(running=self.cell, statement=self.statement, line=line)
        if await super().run_code(code_obj, result, **more):
            error = error_reply(result.error_in_exec)
            self.console.reply(failed=error["fault"], detail=error["detail"], line=line)
        return False

    def check(self, puzzle: Puzzle, exercise: str, function: object) -> Report:
        if puzzle.name == self.request.puzzle:
            self.send(exercise, getattr(function, "__name__", ""), function)
        else:
            self.console.reply(other_puzzle=puzzle.name)
        # The real check comes later. A cell that reads this report goes on as it does after a pass.
        return Report(puzzle.tasks[exercise], RunResult())

    def watch(self, _puzzle: Puzzle, function: object, *_: object, **__: object) -> None:
        self.report_if_ours(function)

    def getsource(self, thing: Any) -> str:
        self.report_if_ours(thing)
        return "".join(inspect.getsourcelines(thing)[0])

    def report_if_ours(self, shown: object) -> None:
        module = inspect.getmodule(shown)
        if module and module.__name__.startswith(f"puzzlelib.{self.request.puzzle}."):
            self.console.reply(shows_our_code=True)

    def send(self, exercise: str, name: str, function: object) -> None:
        code = pack(function)
        fields = code._asdict() | {"pickled": code.pickled.hex()}
        self.console.reply(exercise=exercise, name=name, code=fields)
        self.sent.append(function)

    def send_final_functions(self) -> None:
        """Send the functions with an exercise's name, and then those that no attempt uses."""
        names = {name: value for name, value in self.user_ns.items() if not name.startswith("_")}
        for name in [*self.request.exercises, "Solution"]:
            if callable(names.get(name)):
                self.send(WHOLE_SOLUTION if name == "Solution" else name, name, names[name])
        used = [function for attempt in self.sent for function in student_functions(attempt)]
        for name, value in names.items():
            has_sliders = "widget" in getattr(value, "__dict__", {})  # @interact sets this.
            is_ours = str(getattr(value, "__module__", "")).startswith("puzzlelib.")
            if name in self.request.given or is_ours or has_sliders or not callable(value):
                continue
            if any(function not in used for function in student_functions(value)):
                self.send(NO_EXERCISE, name, value)


def replace_lesson_functions(shell: Shell) -> None:
    """A hand-in's checks send us their functions. Its editors and plots are not made."""
    vars(api).update(check=shell.check, watch=shell.watch, explore=do_nothing, hunt=do_nothing)
    vars(import_module("puzzlelib.lesson")).update(plot=do_nothing, experiment=do_nothing)
    vars(inspect).update(getsource=shell.getsource)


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
    replace_lesson_functions(shell)
    if request.script:
        (source,) = request.cells.values()
        shell.user_ns.update(leetcode_names(source), __file__=request.script)
        sys.argv = [request.script]
    random.seed(0)  # A cell that uses random numbers does the same each time.
    shell.run_all()
    shell.send_final_functions()
    console.reply(done=True, asked=console.keyboard.asked)
