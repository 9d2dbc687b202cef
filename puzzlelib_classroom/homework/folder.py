"""Marking a whole folder of hand-ins, and writing the table of marks and the feedback pages."""

import os
import re
import unicodedata
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from threading import Event

from puzzlelib.core.errors import InputError, quote
from puzzlelib.core.wording import plural
from puzzlelib_classroom.files import make_folder, refuse_existing, write_whole
from puzzlelib_classroom.homework import feedback, table
from puzzlelib_classroom.homework.doubts import settle_sharing
from puzzlelib_classroom.homework.hand_ins import Finder, HandIn, portable_path
from puzzlelib_classroom.homework.marker import mark_hand_in
from puzzlelib_classroom.homework.score import MarkedHandIn
from puzzlelib_classroom.homework.summary import summary
from puzzlelib_classroom.model.puzzle import Puzzle
from puzzlelib_classroom.progress import show_progress

MOST_AT_ONCE = 8  # Each hand-in may use a gigabyte of memory.


def mark_folder(
    puzzle: Puzzle, folder: str, table_name: str, pages_name: str | None, seconds: int, force: bool
) -> tuple[str, bool]:
    """Mark each hand-in in a folder or zip. Gives the text to print, and whether Ctrl+C came."""
    table_path = Path(table_name).expanduser()
    pages = Path(pages_name).expanduser() if pages_name else None
    stopped = Event()
    with TemporaryDirectory(ignore_cleanup_errors=True) as unpacked:
        finder = Finder(Path(unpacked), outputs=[table_path, pages] if pages else [table_path])
        find_hand_ins(finder, folder)
        check_outputs(table_path, pages, finder, force)
        everyone = mark_all(puzzle, finder, seconds, stopped)
    everyone = settle_sharing(everyone, finder.skipped)

    text = summary(list(puzzle.tasks.values()), everyone, finder.skipped)
    if stopped.is_set():
        text += "Stopped. The files that were not done are listed as not-marked.\n"
        table_path = unused_path(table_path, "-stopped")
        pages = unused_path(pages, "-stopped") if pages else None
    text += write_table(table_path, table.as_bytes(everyone, table_path.suffix), force)
    if pages:
        text += write_pages(pages, puzzle.title, everyone, force)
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


def check_outputs(table_path: Path, pages: Path | None, finder: Finder, force: bool) -> None:
    """Marking is slow, so first make sure that its results can be written safely."""
    if table_path.suffix.lower() not in table.SUFFIXES:  # So it cannot be the name of a zip.
        raise InputError(f"Cannot write marks to {table_path}. End the name in .xlsx or .csv.")
    outputs = [table_path]
    if pages:
        outputs += page_paths(pages, finder.hand_ins).values()
    existing = [path for path in outputs if os.path.isfile(path)]  # noqa: PTH113 (long names raise)
    for path in existing:
        for hand_in in finder.hand_ins + finder.other_files:
            if hand_in.path.exists() and path.samefile(hand_in.path):
                raise InputError(f"{path} is among the hand-ins. Write to another name.")
    for path in [table_path, *existing]:
        refuse_existing(path, force)
    if not os.access(table_path.parent, os.W_OK):
        raise InputError(f"Cannot write {table_path}. Choose a folder that you can write to.")
    if pages:
        make_folder(pages)


def unused_path(path: Path, ending: str = "") -> Path:
    """`path`, or a name like marks-stopped-1.csv if it holds the results of an earlier marking."""
    unused = path
    number = 0
    while unused.is_file() or any(unused.glob("*")):
        number += 1
        unused = path.resolve().with_stem(f"{path.resolve().stem}{ending}-{number}")
    return unused


def write_table(path: Path, data: bytes, force: bool) -> str:
    """Write the marks to the first place that takes them. Gives the text to print."""
    problem = ""
    for place in (path, unused_path(path), unused_path(Path(gettempdir(), path.name))):
        try:
            with write_whole(place, force=force) as file:
                file.write(data)
            return f"{problem}Wrote {place}\n"
        except InputError as error:
            problem = problem or f"{error}\nThe marks are not lost: they are in another file.\n"
    raise InputError(problem.partition("\n")[0])


def write_pages(folder: Path, puzzle_title: str, everyone: list[MarkedHandIn], force: bool) -> str:
    """Write each page that can be written. Gives the text to print."""
    problems = []
    paths = page_paths(folder, [marked.hand_in for marked in everyone])
    for marked in everyone:
        path = paths[marked.hand_in]
        try:
            make_folder(path.parent)
            with write_whole(path, force=force) as file:
                file.write(feedback.page(puzzle_title, marked))
        except InputError as error:
            problems.append(table.printable(f"{marked.hand_in.name} has no page. {error}") + "\n")
    written = plural(len(everyone) - len(problems), "page")
    return f"Wrote {written} in {folder}\n" + "".join(problems)


def page_paths(folder: Path, hand_ins: list[HandIn]) -> dict[HandIn, Path]:
    """Where each feedback page goes. On many disks, Duo.py and duo.py are one name."""
    paths = {}
    taken = set()
    for hand_in in hand_ins:
        name = re.sub(r"(?i)(\.zip)/", r"\1 files/", hand_in.name)  # The zip may be there too.
        path = portable_path(unicodedata.normalize("NFC", f"{name}.html"))
        while str(path).casefold() in taken:
            path = path.with_stem(f"{path.stem} (2)")
        taken.add(str(path).casefold())
        paths[hand_in] = folder / path
    return paths


def mark_all(puzzle: Puzzle, finder: Finder, seconds: int, stopped: Event) -> list[MarkedHandIn]:
    """Mark several hand-ins at a time. Ctrl+C sets `stopped`, which ends those not yet done."""
    files = finder.hand_ins + finder.other_files
    # Threads are enough, because each one only waits for a process of its own.
    with ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_AT_ONCE)) as pool:
        jobs = [
            pool.submit(mark_hand_in, puzzle, hand_in, files, seconds, stopped)
            for hand_in in finder.hand_ins
        ]
        done = 0
        while done < len(jobs):
            try:
                show_progress(f"Marking: {done:,} of {len(jobs):,} done")
                done = len(wait(jobs, timeout=0.2).done)
            except KeyboardInterrupt:
                stopped.set()
    return [job.result() for job in jobs]
