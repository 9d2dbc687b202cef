"""Writing files whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from typing import BinaryIO

from puzzlelib.core.errors import InputError


@contextmanager
def write_all_or_none(paths: list[Path], *, force: bool) -> Iterator[list[BinaryIO]]:
    """Open a temporary file for each path. They replace the paths if the block raises no error.

    They are opened first, so that an unwritable folder is reported before any long work.
    """
    drafts = {path: temporary_path(path) for path in paths}
    try:
        refuse_existing(paths, force)
        with ExitStack() as open_files:
            yield [open_files.enter_context(draft.open("xb")) for draft in drafts.values()]
        refuse_existing(paths, force)  # One may have appeared in the meantime.
        replace_all_or_none(drafts)
    except OSError as error:
        raise InputError(
            f"Cannot write {paths[0]}: {error.strerror}. Choose a folder that exists and that you "
            "can write to."
        ) from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def temporary_path(path: Path) -> Path:
    """A random, hidden name in the same folder."""
    return path.with_name(f".{token_hex(4)}.part")


def replace_all_or_none(drafts: dict[Path, Path]) -> None:
    """Rename each draft to its path. If one fails, put back the files that were replaced.

    That happens on Windows, which cannot rename a file that another program has open.
    """
    backups = {path: temporary_path(path) for path in drafts if os.path.lexists(path)}
    with ExitStack() as undo:  # After an error, this runs its callbacks, from last to first.
        for path, draft in drafts.items():
            try:
                if path in backups:
                    path.replace(backups[path])
                    undo.callback(backups[path].replace, path)
                draft.replace(path)
                undo.callback(path.unlink)
            except OSError as error:
                raise InputError(
                    f"Cannot replace {path}: {error.strerror}. Close it if it is open, and try "
                    "again. No file was changed."
                ) from None
        undo.pop_all()  # There was no error, so forget the callbacks.
    for backup in backups.values():
        with suppress(OSError):
            backup.unlink()


def refuse_existing(paths: list[Path], force: bool) -> None:
    for path in paths:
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
