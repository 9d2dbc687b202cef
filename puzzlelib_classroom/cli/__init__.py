"""The `puzzlelib` command. options.py reads its arguments, and commands.py does what they ask.

Exit status: 0 for success, 1 for a failed check, 2 for bad input or usage, and 130 after Ctrl+C.
"""

import io
import sys

from puzzlelib.cli import commands
from puzzlelib.cli.options import parse_options
from puzzlelib.core.errors import InputError


def main(arguments: list[str] | None = None) -> int:
    if arguments is None:
        arguments = sys.argv[1:]
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A console may lack some letters.
    try:
        options = parse_options(arguments)
        if options.action not in ("lab", "solve"):
            interrupt_when_terminated()
        return int(getattr(commands, options.action)(options))
    except InputError as error:
        commands.show_progress("")
        print(f"puzzlelib: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return commands.INTERRUPTED


def interrupt_when_terminated() -> None:
    """Treat `kill` or a closed terminal as Ctrl+C, so that we remove our files and processes."""
    import signal

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # Windows has no SIGHUP. `nohup` sets it to be ignored, and then it must stay ignored.
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, signal.default_int_handler)
