"""Reading a text file, however it was saved, and writing files whole or not at all."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from puzzlelib.core.errors import InputError
from puzzlelib.core.reader import MAX_SIZE, TOO_LARGE


def decode(data: bytes, declared: Sequence[str] = ()) -> str:
    """Text from bytes. It uses a declared encoding, a byte-order mark, UTF-8 or Windows-1252."""
    if data.isascii() and not declared:  # Importing bs4 takes longer than solving a puzzle.
        return data.decode()
    import logging

    from bs4 import UnicodeDammit

    logging.getLogger("bs4.dammit").disabled = True  # Our own error about a binary file says more.
    decoded = UnicodeDammit(data, list(declared), user_encodings=["utf-8", "windows-1252"])
    return decoded.unicode_markup or ""


def read(path: str | None) -> str:
    """The text of a file, or of standard input if there is no path or it is "-"."""
    try:
        if path is None or path == "-":
            if sys.stdin and sys.stdin.isatty():
                keys = "Ctrl+Z and Enter" if os.name == "nt" else "Ctrl+D"
                print(f"Type the input, then {keys} on a line of its own.", file=sys.stderr)
            data = sys.stdin.buffer.read(MAX_SIZE + 1) if sys.stdin else b""
        else:
            with Path(path).open("rb") as file:
                data = file.read(MAX_SIZE + 1)
    except OSError as error:
        raise InputError(
            f"Cannot read {path or 'the input'}: {error.strerror}. Check the name and the folder."
        ) from None
    if len(data) > MAX_SIZE:
        raise InputError(TOO_LARGE)
    return decode(data)


@contextmanager
def write_whole(path: Path, *, force: bool) -> Iterator[BinaryIO]:
    """Open a temporary file, which replaces `path` if the block raises no error.

    It is opened first, so that an unwritable folder is reported before any long work.
    """
    draft = path.with_name(f".{os.urandom(4).hex()}.part")
    try:
        refuse_existing(path, force)
        with draft.open("xb") as file:
            yield file
        refuse_existing(path, force)  # It may have appeared in the meantime.
        draft.replace(path)
    except OSError as error:
        raise InputError(
            f"Cannot write {path}: {error.strerror}. Close it if it is open, or choose a folder "
            "that exists and that you can write to."
        ) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def refuse_existing(path: Path, force: bool) -> None:
    if path.is_dir():
        raise InputError(f"{path} is a folder. Choose another name.")
    if not force and os.path.lexists(path):
        raise InputError(
            f"{path} already exists. Choose another name, or replace it with --force "
            "(in Python, force=True; under Export, select Replace)."
        )


def make_folder(name: str | os.PathLike[str]) -> Path:
    folder = Path(name).expanduser()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot use {name}: {error.strerror}. Choose another folder.") from None
    return folder
