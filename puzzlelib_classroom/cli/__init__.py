"""The `puzzlelib` command. options.py reads its arguments, and commands.py does what they ask.

Exit status: 0 for success, 1 for a failed check, 2 for bad input or usage, and 130 after Ctrl+C.
"""

import io
import signal
import sys
from argparse import Namespace

from puzzlelib.core.errors import InputError
from puzzlelib_classroom.cli.options import parse_options
from puzzlelib_classroom.cli.terminal import INTERRUPTED, show_in_terminal, solve
from puzzlelib_classroom.progress import progress_shown_by


def main(arguments: list[str] | None = None) -> int:
    if arguments is None:
        arguments = sys.argv[1:]
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A console may lack some letters.
    try:
        options = parse_options(arguments)
        return solve(options) if options.action == "solve" else run_command(options)
    except SystemExit as end:  # argparse and Jupyter end like this, after they have printed why.
        return int(end.code or 0)
    except InputError as error:
        show_in_terminal("")
        print(f"puzzlelib: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return INTERRUPTED


def run_command(options: Namespace) -> int:
    """Run a command, and then give the caller's signal handlers back."""
    from puzzlelib_classroom.cli.commands import COMMANDS  # `solve` should not wait for this.

    handlers = {number: signal.getsignal(number) for number in signal.valid_signals()}
    try:
        if options.action != "lab":  # Jupyter has its own handlers.
            interrupt_when_terminated()
        with progress_shown_by(show_in_terminal):
            return COMMANDS[options.action](options)
    finally:
        for number, handler in handlers.items():
            if signal.getsignal(number) != handler:
                signal.signal(number, handler)


def interrupt_when_terminated() -> None:
    """Treat `kill` or a closed terminal as Ctrl+C, so that we remove our files and processes."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # Windows has no SIGHUP. `nohup` sets it to be ignored, and then it must stay ignored.
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, signal.default_int_handler)
