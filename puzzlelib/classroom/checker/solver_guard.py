"""Noticing that a hand-in calls one of our solvers.

`python solvers.py SCRIPT NAMES FOLDER...` runs a program in that way. It does so hundreds of times
for one hand-in, so this file imports almost nothing.
"""

import os
import sys
from collections.abc import Callable, Collection
from types import FrameType, TracebackType

CALLED = "It called a solver of puzzlelib."


def watch_for(solvers: Collection[str], found: Callable[[], object]) -> None:
    """Watching calls is slow, so it starts only when some part of puzzlelib is imported."""

    def on_call(frame: FrameType, event: str, _argument: object) -> None:
        if event == "call" and frame.f_code.co_name in solvers:
            module = frame.f_globals.get("__name__", "")
            if module.startswith("puzzlelib."):
                found()

    def on_event(event: str, arguments: tuple[object, ...]) -> None:
        if event == "import" and str(arguments[0]).startswith("puzzlelib."):
            sys.setprofile(on_call)

    sys.addaudithook(on_event)


def show_their_error(
    kind: type[BaseException], error: BaseException, traceback: TracebackType | None
) -> None:
    """Print an error as usual, but without the lines of this file."""
    while traceback and traceback.tb_frame.f_code.co_filename == __file__:
        traceback = traceback.tb_next
    sys.__excepthook__(kind, error.with_traceback(traceback), traceback)


def run_program(script: str, solvers: str, *folders: str) -> None:
    def stop() -> None:
        os.write(2, CALLED.encode())
        os._exit(1)

    sys.argv = [script]
    sys.path += folders
    watch_for(solvers.split(), stop)
    with open(script, encoding="utf-8") as file:  # noqa: PTH123 (importing pathlib is slow)
        code = compile(file.read(), script, "exec")
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__ = script
    sys.excepthook = show_their_error
    exec(code, vars(main))


if __name__ == "__main__":
    run_program(*sys.argv[1:])
