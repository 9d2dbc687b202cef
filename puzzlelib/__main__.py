"""`python -m puzzlelib` is the `puzzlelib` command."""

from puzzlelib.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
