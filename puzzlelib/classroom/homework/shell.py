"""The process that runs a hand-in's cells in IPython, and sends us each function that is checked.

cells.py starts it, and reads its messages.
"""

import builtins
import os
import pickle
import re
import sys
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from types import CodeType
from typing import Any, NoReturn

from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from puzzlelib.classroom import lesson_tools
from puzzlelib.classroom.api import PuzzleApi
from puzzlelib.classroom.checker.packing import pack
from puzzlelib.classroom.checker.worker.calling import error_reply
from puzzlelib.classroom.checker.worker.console import Console, ProcessConsole, WaitsForInput
from puzzlelib.classroom.homework.messages import Request, to_hex
from puzzlelib.classroom.homework.namespace import imported_files, whole_solutions, written_function

# Any other magic does nothing: it only shows something, or it runs a command, as %pip does.
MAGICS = {"capture", "file", "prun", "reset", "reset_selective", "run", "time", "writefile", "xdel"}
LEETCODE_MODULES = "bisect collections copy functools heapq itertools math operator string"

Check = tuple[str, str, object]  # The puzzle's name, the exercise's name, and the function.


def do_nothing(*_: object, **__: object) -> None:
    """Replaces the methods of IPython that show things or run commands."""


class CommandNotRun(Exception):
    """A cell needs the output of a command."""


class Later:
    """Stands in for an editor or a report. The real one is made only if a cell reads from it."""

    def __init__(self, make: Callable[[], Any]) -> None:
        self._make = cache(make)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):  # IPython is asking how to show it.
            raise AttributeError(name)
        return getattr(self._make(), name)

    def __bool__(self) -> bool:
        return bool(self._make())


class Shell(InteractiveShell):
    """IPython with no commands and no screen. It reports each statement before it runs."""

    console: Console
    request: Request
    continue_after_error: bool  # Does the rest of this cell run when a statement fails?

    showtraceback = do_nothing
    showsyntaxerror = do_nothing
    showindentationerror = do_nothing
    system = do_nothing
    system_piped = do_nothing
    system_raw = do_nothing
    enable_gui = do_nothing
    ask_exit = staticmethod(sys.exit)

    def getoutput(self, *_: object, **__: object) -> NoReturn:
        """IPython calls this for `names = !command`. It fails, so the mark can name the line."""
        raise CommandNotRun("Marking never runs a command")

    def run_line_magic(self, magic_name: str, line: str, _stack_depth: int = 1) -> Any:
        if magic_name in MAGICS:
            return super().run_line_magic(magic_name, line, _stack_depth + 1)

    def run_cell_magic(self, magic_name: str, line: str, cell: str) -> Any:
        if magic_name in MAGICS:
            return super().run_cell_magic(magic_name, line, cell)

    def run_all(self) -> None:
        for cell, text in self.request.cells.items():
            self.cell = cell
            self.statement = 0
            self.continue_after_error = bool(self.request.script)
            self.console.reply(running=self.cell, statement=0, line=1)
            # %%time would run the cell as one statement, and hide its source from the checker.
            result = self.run_cell(re.sub(r"^\s*%%time\b", "#", text), store_history=True)
            if error := result.error_before_exec:
                detail = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
                self.console.reply(failed="syntax", detail=detail, line=getattr(error, "lineno", 1))

    async def run_code(self, code_obj: CodeType, result: Any = None, **more: Any) -> bool:
        """IPython calls this to run each statement. It ends the cell if we return True."""
        self.statement += 1
        if (self.cell, self.statement) in self.request.leave_out:
            self.continue_after_error = True
            return False
        line = min((line for _, _, line in code_obj.co_lines() if line), default=1)
        self.console.reply(running=self.cell, statement=self.statement, line=line)
        failed = await super().run_code(code_obj, result, **more)
        if not failed:
            return False
        error = error_reply(result.error_in_exec)
        self.console.reply(failed=error["fault"], detail=error["detail"], line=line)
        if isinstance(result.error_in_exec, WaitsForInput | CommandNotRun):
            self.continue_after_error = True  # For the student, the rest of the cell did run.
        return not self.continue_after_error


def report_checks(console: Console, checked: list[Check]) -> None:
    """Make each check in a cell send us its function, and add it to `checked`."""
    real_check = PuzzleApi.check_task

    def check(self: PuzzleApi[Any, Any], task: Any, function: object) -> Later:
        def report() -> object:
            console.reply(checking=True)
            try:
                return real_check(self, task, function)
            finally:
                console.reply(checking=False)

        checked.append((self.puzzle.name, task.name, function))
        console.reply(check=task.name, puzzle=self.puzzle.name, code=to_hex(pack(function)))
        return Later(report)

    PuzzleApi.check_task = check  # type: ignore[assignment, method-assign]


def postpone_widgets() -> None:
    """Make the functions that only show something give a `Later`, because nobody is looking."""

    def postponed(make: Callable[..., object]) -> Callable[..., Later]:
        return lambda *args, **kwargs: Later(partial(make, *args, **kwargs))

    for name in ("explore", "watch", "hunt"):
        setattr(PuzzleApi, name, postponed(getattr(PuzzleApi, name)))
    for name in ("plot", "experiment", "homework"):
        setattr(lesson_tools, name, postponed(getattr(lesson_tools, name)))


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


def report_unchecked(
    console: Console, request: Request, names: dict[str, Any], checked: list[Check]
) -> None:
    """Send each function that may answer an exercise, unless a check has sent it already."""
    found = {part: written_function(names, part) for part in request.parts}
    found[request.whole] = whole_solutions(names, request.whole, request.parameters)
    for exercise, functions in found.items():
        for name, function in functions.items():
            if (request.puzzle, exercise, function) not in checked:
                console.reply(unchecked=exercise, name=name, code=to_hex(pack(function)))


def main() -> None:
    console = ProcessConsole()
    request: Request = pickle.load(console.requests)
    os.environ.update(MPLBACKEND="agg", IPYTHONDIR=str(Path.cwd() / ".ipython"))
    sys.path += request.folders  # At the end, so that a classmate's copy.py hides nothing.
    sys.dont_write_bytecode = True
    checked: list[Check] = []
    report_checks(console, checked)
    postpone_widgets()

    shell = Shell.instance(config=Config({"HistoryManager": {"enabled": False}}))
    shell.console = console
    shell.request = request
    if request.script:
        (source,) = request.cells.values()
        shell.user_ns.update(leetcode_names(source), __file__=request.script)
        sys.argv = [request.script]
    shell.run_all()
    console.reply(running="", statement=0, line=1)  # No cell is running now.

    names = {name: value for name, value in shell.user_ns.items() if not name.startswith("_")}
    report_unchecked(console, request, names, checked)
    console.reply(done=True, asked=console.keyboard.asked, imported=imported_files(names))
