"""Noticing that a hand-in calls one of our solvers.

`main` runs a hand-in that is a program. That happens hundreds of times for one hand-in, so this
file imports little.
"""

import os
import random
import sys
from collections.abc import Callable, Collection
from pathlib import Path
from types import FrameType, ModuleType

from puzzlelib_classroom.places import is_our_file, is_our_module

CALLED_SOLVER = "It called a solver of puzzlelib."


def is_ours(frame: FrameType | None) -> bool:
    return frame is not None and is_our_module(frame.f_globals.get("__name__", ""))


def watch_for(solvers: Collection[str], on_found: Callable[[], object]) -> None:
    """Call `on_found` whenever a function of ours with one of these names is called.

    The known mistakes are solvers too, so a hand-in may call nothing in a puzzle's exercises/.
    """

    def on_call(frame: FrameType, event: str, _argument: object) -> None:
        if event != "call" or not is_ours(frame):
            return
        name = frame.f_code.co_name
        is_in_exercises = ".exercises." in frame.f_globals["__name__"] and name != "<module>"
        if name in solvers or (is_in_exercises and not is_ours(frame.f_back)):
            on_found()

    def on_audit_event(event: str, arguments: tuple[object, ...]) -> None:
        # Watching calls is slow, so it starts only when one of our modules is imported.
        if event == "import" and is_our_module(str(arguments[0])):
            sys.setprofile(on_call)

    sys.addaudithook(on_audit_event)


def stop_program() -> None:
    os.write(2, CALLED_SOLVER.encode())  # 2 is standard error, whatever sys.stderr is now.
    os._exit(1)  # The script could catch an exception.


def main() -> None:
    """Run the script that the first argument names. The others name the forbidden solvers."""
    _, script, *solvers = sys.argv
    sys.argv = [script]
    watch_for(solvers, stop_program)
    random.seed(0)  # A program that uses random numbers gets the same score each time.
    module = ModuleType("__main__")
    module.__file__ = script
    sys.modules["__main__"] = module
    try:
        exec(compile(Path(script).read_text("utf-8"), script, "exec"), vars(module))
    except Exception as error:  # Print it as Python would, but without our own lines.
        from traceback import TracebackException

        report = TracebackException.from_exception(error)
        report.stack[:] = [frame for frame in report.stack if not is_our_file(frame.filename)]
        sys.exit("".join(report.format()))
