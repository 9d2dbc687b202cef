"""The process that runs a hand-in's cells in IPython, and sends us each function that is checked.

cells.py starts it, and reads its messages.
"""

import builtins
import dis
import inspect
import os
import pickle
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import CodeType
from typing import Any, NoReturn

from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from puzzlelib.classroom import lesson_tools
from puzzlelib.classroom.api import PuzzleApi
from puzzlelib.classroom.checker import inspection
from puzzlelib.classroom.checker.packing import pack, student_modules
from puzzlelib.classroom.checker.worker.calling import failure
from puzzlelib.classroom.checker.worker.console import Console, ProcessConsole, WaitsForInput
from puzzlelib.classroom.homework.messages import Request, packed

# Any other magic does nothing: it only shows something, or it runs a command, as %pip does.
MAGICS = {"capture", "file", "prun", "reset", "reset_selective", "run", "time", "writefile", "xdel"}
LEETCODE = "bisect collections copy functools heapq itertools math operator string"


def nothing(*_: object, **__: object) -> None:
    """Stands in for whatever must not run, or need not."""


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
    goes_on: bool
    showtraceback = showsyntaxerror = showindentationerror = nothing
    system = system_piped = system_raw = enable_gui = nothing
    ask_exit = staticmethod(sys.exit)

    def getoutput(self, *_: object, **__: object) -> NoReturn:
        """For `names = !command`. It fails, so that the row can name this line."""
        raise CommandNotRun("Marking never runs a command")

    def run_line_magic(self, magic_name: str, line: str, _stack_depth: int = 1) -> Any:
        if magic_name in MAGICS:
            return super().run_line_magic(magic_name, line, _stack_depth + 1)

    def run_cell_magic(self, magic_name: str, line: str, cell: str) -> Any:
        if magic_name in MAGICS:
            return super().run_cell_magic(magic_name, line, cell)

    def run_all(self) -> None:
        for cell, text in self.request.cells.items():
            self.cell, self.statement = cell, 0
            self.goes_on = bool(self.request.script)  # After a statement that fails.
            self.console.reply(running=self.cell, statement=0, line=1)
            # Without its %%time, a cell's lines can be looked up.
            result = self.run_cell(re.sub(r"^\s*%%time\b", "#", text), store_history=True)
            if error := result.error_before_exec:
                detail = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
                self.console.reply(failed="syntax", detail=detail, line=getattr(error, "lineno", 1))

    async def run_code(self, code_obj: CodeType, result: Any = None, **more: Any) -> bool:
        """Run one statement. True ends the cell, as an error does."""
        self.statement += 1
        if (self.cell, self.statement) in self.request.leave_out:
            self.goes_on = True
            return False
        line = min((line for _, _, line in code_obj.co_lines() if line), default=1)
        self.console.reply(running=self.cell, statement=self.statement, line=line)
        if not await super().run_code(code_obj, result, **more):
            return False
        error = failure(result.error_in_exec)
        self.console.reply(failed=error["fault"], detail=error["detail"], line=line)
        if isinstance(result.error_in_exec, WaitsForInput | CommandNotRun):
            self.goes_on = True  # For the learner, the rest of the cell did run.
        return not self.goes_on


def replace_lesson(console: Console, checked: list[tuple[str, str, object]]) -> None:
    """Make each check send us its function, and make everything that is only shown wait."""
    real_check = PuzzleApi.check_task

    def check(self: PuzzleApi[Any, Any], task: Any, function: object) -> Later:
        def report() -> object:
            console.reply(checking=True)
            try:
                return real_check(self, task, function)
            finally:
                console.reply(checking=False)

        checked.append((self.puzzle.name, task.name, function))
        console.reply(check=task.name, puzzle=self.puzzle.name, code=packed(pack(function)))
        return Later(report)

    def later(make: Callable[..., object]) -> Callable[..., Later]:
        return lambda *given, **more: Later(partial(make, *given, **more))

    PuzzleApi.check_task = check  # type: ignore[assignment, method-assign]
    for owner, names in (
        (PuzzleApi, "explore watch hunt"),
        (lesson_tools, "plot experiment homework"),
    ):
        for name in names.split():
            setattr(owner, name, later(getattr(owner, name)))


def leetcode_names(source: str) -> dict[str, object]:
    """LeetCode imports these for a solution. Any .py file may use the names from `typing`."""
    names: dict[str, object] = {}
    for name in ["typing", *LEETCODE.split()] if "class Solution" in source else ["typing"]:
        module = import_module(name)
        for member in getattr(module, "__all__", dir(module)):
            if not hasattr(builtins, member) and not member.startswith("_"):
                names[member] = getattr(module, member)
        names.setdefault(name, module)
    return names


def named(names: dict[str, Any], *choices: str) -> dict[str, object]:
    """The first of these that is written, if any is."""
    for name in choices:
        if callable(names.get(name)) and not inspection.is_blank(names[name]):
            return {name: names[name]}
    return {}


def fitting_functions(names: dict[str, Any], parameters: int) -> dict[str, object]:
    """Those that take the right number of arguments, and are not each other's helpers."""
    fitting = {
        name: value
        for name, value in names.items()
        if is_their_function(value) and inspection.takes_arguments(value, parameters)
    }
    called = {f for value in fitting.values() for f in inspection.student_functions(value)[1:]}
    outermost = {name: f for name, f in fitting.items() if f not in called} or fitting
    return {f.__name__: f for f in outermost.values() if not inspection.is_blank(f)}


def is_their_function(value: Any) -> bool:
    if not (inspect.isfunction(value) or type(value).__name__ == "_lru_cache_wrapper"):
        return False
    return bool(inspection.student_functions(value))


def imported_files(names: dict[str, Any]) -> list[str]:
    """The learner's files that the cells imported or ran, or that their functions will import."""
    files = [module.__file__ for module in student_modules()]
    for function in filter(inspect.isfunction, names.values()):
        files.append(function.__code__.co_filename)
        for step in dis.get_instructions(function):
            if step.opname == "IMPORT_NAME":
                with suppress(ImportError, ValueError):
                    files.append(getattr(find_spec(step.argval), "origin", None))
    return [file for file in files if file]


def main() -> None:
    console = ProcessConsole()
    request: Request = pickle.load(console.requests)
    os.environ.update(MPLBACKEND="agg", IPYTHONDIR=str(Path.cwd() / ".ipython"))
    sys.path += request.folders  # At the end, so that a classmate's copy.py hides nothing.
    sys.dont_write_bytecode = True
    checked: list[tuple[str, str, object]] = []  # Each puzzle, exercise and function.
    replace_lesson(console, checked)
    shell = Shell.instance(config=Config({"HistoryManager": {"enabled": False}}))
    shell.console, shell.request = console, request
    if request.script:
        shell.user_ns.update(leetcode_names(*request.cells.values()), __file__=request.script)
        sys.argv = [request.script]
    shell.run_all()
    console.reply(running="", statement=0, line=1)
    names = {name: value for name, value in shell.user_ns.items() if not name.startswith("_")}
    found = {part: named(names, part) for part in request.parts}
    found[request.whole] = named(names, request.whole, "Solution")
    if not found[request.whole]:
        found[request.whole] = fitting_functions(names, request.parameters)
    for exercise, functions in found.items():
        for name, function in functions.items():
            if (request.puzzle, exercise, function) not in checked:
                console.reply(unchecked=exercise, name=name, code=packed(pack(function)))
    console.reply(done=True, asked=console.keyboard.asked, imported=imported_files(names))
