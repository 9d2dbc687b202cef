"""The files that hand-ins share: a student's own helper files, and other students' solutions."""

import posixpath
import shutil
from contextlib import suppress
from pathlib import Path

from puzzlelib.classroom.homework.hand_ins import HandIn, portable_path
from puzzlelib.classroom.homework.score import MarkedHandIn, not_marked

MOST_COPIED = 1_000_000  # Bytes in one file.


def copy_neighbours(hand_in: HandIn, files: list[HandIn], scratch: Path) -> None:
    """Copy the files beside and below a hand-in, which it might import or read.

    The class's own folder may hold the teacher's files, so from there only Python is copied.
    """
    in_subfolder = "/" in hand_in.name
    for file in files:
        is_wanted = file.is_script or (in_subfolder and file.kind == "other")
        if is_wanted and file.folder.is_relative_to(hand_in.folder):
            copy = scratch / portable_path(posixpath.relpath(file.name, hand_in.folder))
            with suppress(OSError):
                if file.path.stat().st_size <= MOST_COPIED and not file.path.is_symlink():
                    copy.parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(file.path, copy)


def settle_sharing(everyone: list[MarkedHandIn], skipped: dict[str, str]) -> list[MarkedHandIn]:
    """Move helper files to `skipped`, and remove the scores of those who use another's solution."""
    for user in everyone:
        for other in everyone:
            name = other.hand_in.name
            if other is user or name not in user.used:
                continue
            if not is_own_file(other, user, everyone):
                reason = f"It uses {name}, which is another hand-in."
                user.marks = [not_marked(mark.outcome.task, reason) for mark in user.marks]
            elif not other.has_solution:
                skipped[name] = f"{user.hand_in.name} uses it"
    return [marked for marked in everyone if marked.hand_in.name not in skipped]


def is_own_file(file: MarkedHandIn, user: MarkedHandIn, everyone: list[MarkedHandIn]) -> bool:
    """Can we tell that `file` belongs to the student whose hand-in uses it?"""
    if not file.has_solution and len(file.marks) == 1:  # It has no smaller exercise either.
        return True
    for third in everyone:
        is_near = third.hand_in.folder.is_relative_to(user.hand_in.folder)
        if is_near and third.has_solution and third not in (file, user):
            return False  # Several students share this folder.
    return not file.has_solution or ("/" in user.hand_in.name and not user.hand_in.is_script)
