"""Reading a text file, however it was saved."""

import logging
import sys
from collections.abc import Sequence
from pathlib import Path

from bs4 import UnicodeDammit

from puzzlelib.core.errors import InputError
from puzzlelib.core.reader import MAX_SIZE, TOO_LARGE

# It would print a warning about an empty or binary file. Our own error says more.
logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())


def decode(data: bytes, declared: Sequence[str] = ()) -> str:
    """Text from bytes. It uses a declared encoding, a byte-order mark, UTF-8 or Windows-1252."""
    decoded = UnicodeDammit(data, list(declared), user_encodings=["utf-8", "windows-1252"])
    return decoded.unicode_markup or ""


def read(path: str | None) -> str:
    """The text of a file, or of standard input if there is no path or it is "-"."""
    try:
        if path is None or path == "-":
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
