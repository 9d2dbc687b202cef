"""The `puzzlelib` command. options.py reads its arguments, and commands.py does what they ask.

Exit status: 0 for success, 1 for a failed check, 2 for bad input or usage, and 130 after Ctrl+C.
"""

import io
import sys

from puzzlelib.core.errors import InputError
from puzzlelib_classroom.cli.options import parse_options
from puzzlelib_classroom.cli.terminal import INTERRUPTED, show_in_terminal, solve


def main(arguments: list[str] | None = None) -> int:
    if arguments is None:
        arguments = sys.argv[1:]
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A console may lack some letters.
    try:
        options = parse_options(arguments)
        if options.action == "solve":
            return solve(options)
        from puzzlelib_classroom.cli.commands import run_command  # `solve` does not wait for this.

        return run_command(options)
    except SystemExit as end:  # argparse and Jupyter end like this, after they have printed why.
        return int(end.code or 0)
    except InputError as error:
        show_in_terminal("")
        print(f"puzzlelib: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return INTERRUPTED
