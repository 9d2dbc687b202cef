"""Writing files whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from typing import BinaryIO

from puzzlelib.core.errors import InputError


@contextmanager
def write_whole(path: Path, *, force: bool) -> Iterator[BinaryIO]:
    """Open a temporary file, which replaces `path` if the block raises no error.

    It is opened first, so that an unwritable folder is reported before any long work.
    """
    draft = path.with_name(f".{token_hex(4)}.part")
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
