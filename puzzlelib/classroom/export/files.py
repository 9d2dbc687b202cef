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
    """Open drafts, which take these names only if the block ends well.

    They are opened first, so that an unwritable folder is reported before any long work.
    """
    drafts = {path: spare_name(path) for path in paths}
    try:
        refuse_existing(paths, force)
        with ExitStack() as stack:
            yield [stack.enter_context(draft.open("xb")) for draft in drafts.values()]
        refuse_existing(paths, force)
        swap_in(drafts)
    except OSError as error:
        raise InputError(
            f"Cannot write {paths[0]}: {error.strerror}. Choose a folder that exists and that you "
            "can write to."
        ) from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def spare_name(path: Path) -> Path:
    return path.with_name(f".{token_hex(4)}.part")


def swap_in(drafts: dict[Path, Path]) -> None:
    """Replace all the files or none. Windows will not let go of one that is open."""
    old = {path: spare_name(path) for path in drafts if os.path.lexists(path)}
    with ExitStack() as undo:
        for path, draft in drafts.items():
            try:
                if path in old:
                    path.replace(old[path])
                    undo.callback(old[path].replace, path)
                draft.replace(path)
                undo.callback(path.unlink)
            except OSError as error:
                raise InputError(
                    f"Cannot replace {path}: {error.strerror}. Close it if it is open, and try "
                    "again. No file was changed."
                ) from None
        undo.pop_all()
    for spare in old.values():
        with suppress(OSError):
            spare.unlink()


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
