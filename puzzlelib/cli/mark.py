"""`puzzlelib mark`: mark a folder of hand-ins, and say what to teach tomorrow."""

import os
from argparse import Namespace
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
from puzzlelib.core.errors import InputError, as_number, quote
from puzzlelib.core.wording import plural

MOST_AT_ONCE = 8  # Each hand-in may hold a gigabyte.


def mark(
    puzzle: Puzzle[InputType, Any], given: Namespace, show_progress: ShowProgress
) -> tuple[int, str]:
    """The exit status, and what to print."""
    seconds = as_number(given.seconds, "--seconds", 1, 86_400)
    output, stopped = Path(given.output).expanduser(), Event()
    pages = Path(given.feedback).expanduser() if given.feedback else None
    with TemporaryDirectory(ignore_cleanup_errors=True) as unpacked:
        finder = Finder(Path(unpacked), [output, pages] if pages else [output])
        find_hand_ins(finder, given.folder)
        if pages:
            refuse_existing([page_path(pages, one) for one in finder.hand_ins], given.force)
            make_folder(pages)
        with write_all_or_none([output], force=given.force) as (file,):
            everyone = mark_all(puzzle, finder.hand_ins, seconds, stopped, show_progress)
            everyone = without_helpers(everyone, finder.skipped)
            write = table.as_workbook if output.suffix.lower() == ".xlsx" else table.as_csv
            file.write(write(table.rows_of(everyone)))
    kit = puzzle.kit()
    text = summary([*kit.parts, kit.task], everyone, finder.skipped) + f"Wrote {given.output}\n"
    if pages:
        for marked in everyone:
            path = page_path(pages, marked.hand_in)
            make_folder(path.parent)
            with write_all_or_none([path], force=given.force) as (file,):
                file.write(feedback.page(puzzle.title, marked))
        text += f"Wrote {plural(len(everyone), 'page')} in {given.feedback}\n"
    if stopped.is_set():
        return 130, text + "Stopped. The files that were not done are listed as not-marked.\n"
    return 0, text


def find_hand_ins(finder: Finder, name: str) -> None:
    folder = Path(name).expanduser()
    fix = "Name the folder or zip that the hand-ins are in."
    try:
        zipped = folder.suffix.lower() == ".zip" and folder.is_file()
        finder.visit_folder(finder.unpack(folder) if zipped else folder, zips=int(zipped))
    except OSError as error:
        raise InputError(f"Cannot read {quote(name)}: {error.strerror}. {fix}") from None
    except InputError as error:
        raise InputError(f"Cannot read {quote(name)}. {error}") from None
    if not finder.hand_ins:
        raise InputError(f"{quote(name)} holds no .ipynb or .py file. {fix}")


def page_path(folder: Path, hand_in: HandIn) -> Path:
    """A folder of pages must not take the name of the zip that it stands for."""
    *folders, name = hand_in.name.split("/")
    folders = [f"{part} files" if part.lower().endswith(".zip") else part for part in folders]
    return folder.joinpath(*folders, f"{name}.html")


def mark_all(
    puzzle: Puzzle[InputType, Any],
    hand_ins: list[HandIn],
    seconds: int,
    stopped: Event,
    show_progress: ShowProgress,
) -> list[MarkedHandIn]:
    """Ctrl+C sets `stopped`, and then each hand-in that is not done ends at once."""
    # Each thread only waits on a process of its own.
    with ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_AT_ONCE)) as pool:
        jobs = [pool.submit(mark_hand_in, puzzle, one, seconds, stopped) for one in hand_ins]
        done = 0
        while done < len(jobs):
            try:
                show_progress(f"Marking: {done:,} of {len(jobs):,} done")
                done = len(wait(jobs, timeout=0.2).done)
            except KeyboardInterrupt:
                stopped.set()
    return [job.result() for job in jobs]


def without_helpers(
    everyone: list[MarkedHandIn], skipped: list[tuple[str, str]]
) -> list[MarkedHandIn]:
    """Move to `skipped` each file that holds no solution, and that another hand-in imports."""
    kept = []
    for marked in everyone:
        path = marked.hand_in.path.resolve()
        users = [other for other in everyone if other is not marked and path in other.imported]
        if users and not marked.has_solution:
            skipped.append((marked.hand_in.name, f"{users[0].hand_in.name} imports it"))
        else:
            kept.append(marked)
    return kept
