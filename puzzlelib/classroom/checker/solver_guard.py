"""Noticing that a hand-in calls one of our solvers.

`python solver_guard.py SCRIPT NAMES FOLDER...` runs a script, and stops it if it calls a function
of ours with one of the NAMES. That happens hundreds of times for one hand-in, so this file imports
almost nothing.
"""

import os
import sys
from collections.abc import Callable, Collection
from types import FrameType, ModuleType, TracebackType

CALLED_SOLVER = "It called a solver of puzzlelib."


def watch_for(solvers: Collection[str], on_found: Callable[[], object]) -> None:
    """Call `on_found` whenever a function of ours with one of these names is called."""

    def on_call(frame: FrameType, event: str, _argument: object) -> None:
        if event == "call" and frame.f_code.co_name in solvers:
            module = frame.f_globals.get("__name__", "")
            if module.startswith("puzzlelib."):
                on_found()

    def on_audit_event(event: str, arguments: tuple[object, ...]) -> None:
        # Watching calls is slow, so it starts only when some part of puzzlelib is imported.
        if event == "import" and str(arguments[0]).startswith("puzzlelib."):
            sys.setprofile(on_call)

    sys.addaudithook(on_audit_event)


def show_student_error(
    kind: type[BaseException], error: BaseException, traceback: TracebackType | None
) -> None:
    """Print an error as usual, but without the lines of this file."""
    while traceback and traceback.tb_frame.f_code.co_filename == __file__:
        traceback = traceback.tb_next
    sys.__excepthook__(kind, error.with_traceback(traceback), traceback)


def run_program(script: str, solvers: str, *folders: str) -> None:
    """Run a script as `python script` would, but stop it if it calls one of the solvers."""

    def stop() -> None:
        os.write(2, CALLED_SOLVER.encode())  # 2 is standard error, whatever sys.stderr is now.
        os._exit(1)  # The script could catch an exception.

    sys.argv = [script]
    sys.path += folders
    watch_for(solvers.split(), stop)
    with open(script, encoding="utf-8") as file:  # noqa: PTH123 (importing pathlib is slow)
        code = compile(file.read(), script, "exec")
    main = ModuleType("__main__")
    main.__file__ = script
    sys.modules["__main__"] = main
    sys.excepthook = show_student_error
    exec(code, vars(main))


if __name__ == "__main__":
    run_program(*sys.argv[1:])
