"""Writing files whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from typing import BinaryIO

from puzzlelib.errors import InputError


@contextmanager
def whole_files(paths: list[Path], *, force: bool) -> Iterator[list[BinaryIO]]:
    """Open drafts, which take these names only if the block ends well.

    They are opened first, so that an unwritable folder is reported before any long work.
    """
    drafts = [path.with_name(f".{token_hex(4)}.part") for path in paths]
    try:
        refuse_existing(paths, force)
        with ExitStack() as stack:
            yield [stack.enter_context(draft.open("xb")) for draft in drafts]
        refuse_existing(paths, force)
        for draft, path in zip(drafts, paths, strict=True):
            draft.replace(path)
    except OSError as error:
        raise InputError(
            f"Cannot write {paths[0]}: {error.strerror}. Choose a folder that exists and that you "
            "can write to, and close the file if it is open."
        ) from None
    finally:
        for draft in drafts:
            with suppress(OSError):
                draft.unlink()


def refuse_existing(paths: list[Path], force: bool) -> None:
    for path in paths:
        if path.is_dir():
            raise InputError(f"{path} is a folder. Choose another name.")
        if not force and os.path.lexists(path):
            raise InputError(
                f"{path} already exists. Choose another name, or replace it with --force "
                "(in Python, force=True; in the editor, tick Replace)."
            )


def make_folder(name: str | os.PathLike[str]) -> Path:
    folder = Path(name).expanduser()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot use {name}: {error.strerror}. Choose another folder.") from None
    return folder
