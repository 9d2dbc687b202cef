"""Marking a whole folder of hand-ins, and writing the table of marks and the feedback pages."""

import os
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any

from puzzlelib.classroom.export.files import make_folder, refuse_existing, write_all_or_none
from puzzlelib.classroom.homework import feedback, table
from puzzlelib.classroom.homework.hand_ins import Finder, HandIn
from puzzlelib.classroom.homework.marker import mark_hand_in
from puzzlelib.classroom.homework.marks import MarkedHandIn
from puzzlelib.classroom.homework.summary import summary
from puzzlelib.classroom.model.contract import Puzzle
from puzzlelib.classroom.model.generics import InputType
from puzzlelib.classroom.progress import ShowProgress
from puzzlelib.core.errors import InputError, quote
from puzzlelib.core.wording import plural

MOST_AT_ONCE = 8  # Each hand-in may use a gigabyte of memory.


def mark_folder(
    puzzle: Puzzle[InputType, Any],
    *,
    folder: str,
    table_name: str,
    pages_name: str | None,
    seconds: int,
    force: bool,
    show_progress: ShowProgress,
) -> tuple[str, bool]:
    """Mark each hand-in in a folder or zip. Gives the text to print, and whether Ctrl+C came."""
    table_path = Path(table_name).expanduser()
    pages = Path(pages_name).expanduser() if pages_name else None
    stopped = Event()
    with TemporaryDirectory(ignore_cleanup_errors=True) as unpacked:
        finder = Finder(Path(unpacked), outputs=[table_path, pages] if pages else [table_path])
        find_hand_ins(finder, folder)
        # Marking is slow, so we first make sure that its results can be written.
        if pages:
            refuse_existing([page_path(pages, hand_in) for hand_in in finder.hand_ins], force)
            make_folder(pages)
        with write_all_or_none([table_path], force=force) as (file,):
            everyone = mark_all(puzzle, finder.hand_ins, seconds, stopped, show_progress)
            everyone = without_imported_modules(everyone, finder.skipped)
            file.write(table.as_bytes(everyone, table_path.suffix))

    kit = puzzle.kit()
    text = summary([*kit.parts, kit.task], everyone, finder.skipped)
    text += f"Wrote {table_name}\n"
    if pages:
        write_pages(pages, puzzle.title, everyone, force)
        text += f"Wrote {plural(len(everyone), 'page')} in {pages_name}\n"
    if stopped.is_set():
        text += "Stopped. The files that were not done are listed as not-marked.\n"
    return text, stopped.is_set()


def find_hand_ins(finder: Finder, name: str) -> None:
    folder = Path(name).expanduser()
    fix = "Name the folder or zip that the hand-ins are in."
    try:
        if folder.suffix.lower() == ".zip" and folder.is_file():
            finder.visit_folder(finder.unpack(folder), zips=1)
        else:
            finder.visit_folder(folder)
    except OSError as error:
        raise InputError(f"Cannot read {quote(name)}: {error.strerror}. {fix}") from None
    except InputError as error:
        raise InputError(f"Cannot read {quote(name)}. {error}") from None
    if not finder.hand_ins:
        raise InputError(f"{quote(name)} holds no .ipynb or .py file. {fix}")


def write_pages(folder: Path, puzzle_title: str, everyone: list[MarkedHandIn], force: bool) -> None:
    for marked in everyone:
        path = page_path(folder, marked.hand_in)
        make_folder(path.parent)
        with write_all_or_none([path], force=force) as (file,):
            file.write(feedback.page(puzzle_title, marked))


def page_path(folder: Path, hand_in: HandIn) -> Path:
    """Where a hand-in's feedback page goes."""
    *subfolders, name = hand_in.name.split("/")
    for subfolder in subfolders:
        if subfolder.lower().endswith(".zip"):
            subfolder += " files"  # The zip itself may be in the same folder.
        folder = folder / subfolder
    return folder / f"{name}.html"


def mark_all(
    puzzle: Puzzle[InputType, Any],
    hand_ins: list[HandIn],
    seconds: int,
    stopped: Event,
    show_progress: ShowProgress,
) -> list[MarkedHandIn]:
    """Mark several hand-ins at a time. Ctrl+C sets `stopped`, which ends those not yet done."""
    # Threads are enough, because each one only waits for a process of its own.
    with ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_AT_ONCE)) as pool:
        jobs = [
            pool.submit(mark_hand_in, puzzle, hand_in, seconds, stopped) for hand_in in hand_ins
        ]
        done = 0
        while done < len(jobs):
            try:
                show_progress(f"Marking: {done:,} of {len(jobs):,} done")
                done = len(wait(jobs, timeout=0.2).done)
            except KeyboardInterrupt:
                stopped.set()
    return [job.result() for job in jobs]


def without_imported_modules(
    everyone: list[MarkedHandIn], skipped: list[tuple[str, str]]
) -> list[MarkedHandIn]:
    """Move to `skipped` each file that holds no solution, and that another hand-in imports."""
    kept = []
    for marked in everyone:
        path = marked.hand_in.path.resolve()
        importers = [other for other in everyone if other is not marked and path in other.imported]
        if importers and not marked.has_solution:
            skipped.append((marked.hand_in.name, f"{importers[0].hand_in.name} imports it"))
        else:
            kept.append(marked)
    return kept
