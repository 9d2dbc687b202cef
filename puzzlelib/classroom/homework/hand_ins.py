"""Finding the hand-ins in a folder or zip, and reading their cells."""

import json
import math
import re
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

from puzzlelib.classroom.text_files import decode
from puzzlelib.core.errors import InputError

NOTEBOOKS = (".ipynb", ".ipynb.json", ".ipynb.txt")  # Browsers add the last two endings.
# Jupyter, Python, macOS and Windows add these to folders. macOS also adds names that start "._".
IGNORED = (".ipynb_checkpoints", "__pycache__", "__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini")
MOST_BYTES = 100_000_000  # Of one hand-in. A notebook's pictures can outgrow the limit for inputs.
MOST_UNPACKED = 500_000_000  # Bytes in one zip, with any zips inside it.
MOST_ZIPS_DEEP = 3
DISK_BLOCK = 4096  # Even the smallest file takes this many bytes of a disk.
MEGABYTE = 1_000_000
# A comment such as `# coding: cp1251`, on the first or second line of a .py file.
CODING_LINE = rb"\A(?:.*\n)?[ \t]*#.*coding[:=][ \t]*([-\w.]+)"


class HandIn(NamedTuple):
    name: str  # Its path within the class's folder, through any zips.
    path: Path
    problem: str = ""  # Why it cannot be read, if that is known already.

    @property
    def is_script(self) -> bool:
        return self.name.lower().endswith(".py")


class Finder:
    """Sorts everything in a folder into `hand_ins` and `skipped`."""

    def __init__(self, unpack_in: Path, outputs: list[Path]) -> None:
        """`outputs` are the files and folders that marking writes. They are not hand-ins."""
        self.unpack_in = unpack_in
        self.outputs = [path.resolve() for path in outputs]
        self.hand_ins: list[HandIn] = []
        self.skipped: list[tuple[str, str]] = []  # Each name, and the reason.
        self.bytes_left = MOST_UNPACKED

    def visit_folder(self, folder: Path, name: str = "", zips: int = 0) -> None:
        """`name` is the folder's path within the class's folder, and it lies in `zips` zips."""
        paths = [path for path in folder.iterdir() if not is_ignored(path.name)]
        if not paths and name:
            self.skipped.append((name, "it is empty"))
        for path in sorted(paths):
            inner_name = f"{name}/{path.name}" if name else path.name
            try:
                self.visit(path, inner_name, zips)
            except OSError as error:
                self.hand_ins.append(HandIn(inner_name, path, f"{error.strerror}."))
            except InputError as error:
                self.hand_ins.append(HandIn(inner_name, path, str(error)))

    def visit(self, path: Path, name: str, zips: int) -> None:
        if path.resolve() in self.outputs:
            return
        if path.is_dir():
            if path.is_symlink():
                self.skipped.append((name, "it is a link to another folder"))
            elif path.name.startswith(".") or (path / "pyvenv.cfg").exists():
                self.skipped.append((name, "it is a hidden folder or a Python environment"))
            else:
                self.visit_folder(path, name, zips)
        elif path.name.lower().endswith(".zip"):
            self.visit_folder(self.unpack(path, zips), name, zips + 1)
        elif path.name.lower().endswith((*NOTEBOOKS, ".py")):
            self.hand_ins.append(HandIn(name, path))
        else:
            self.skipped.append((name, "it is not a notebook, a .py file or a zip"))

    def unpack(self, path: Path, zips: int = 0) -> Path:
        """A new folder with a zip's files. `zips` is how many other zips it lies in."""
        if zips == 0:
            self.bytes_left = MOST_UNPACKED
        if zips == MOST_ZIPS_DEEP:
            raise InputError(f"It is a zip inside {zips} other zips. Unpack it yourself.")
        folder = Path(mkdtemp(dir=self.unpack_in))
        try:
            with ZipFile(path) as archive:
                files = [member for member in archive.infolist() if not member.is_dir()]
                self.reserve_space(files)
                for member in archive.infolist():  # Windows' own zips may hold backslashes.
                    member.filename = member.filename.replace("\\", "/")
                archive.extractall(folder, archive.infolist())
        except InputError:
            raise
        except Exception as error:  # Each way to compress has errors of its own.
            raise InputError(
                f"It could not be unpacked ({error}). The zip may be damaged, or have a password."
            ) from None
        unpacked = [file for file in folder.rglob("*") if file.is_file()]
        if len(unpacked) < len(files):
            raise InputError("This zip holds two files with one name. Unpack it yourself.")
        return folder

    def reserve_space(self, files: list[ZipInfo]) -> None:
        size = sum(max(file.file_size, DISK_BLOCK) for file in files)
        if size > self.bytes_left:
            limit = f"{MOST_UNPACKED // MEGABYTE} MB"
            raise InputError(
                f"It is too large: it unpacks to over the limit of {limit}. Unpack it yourself."
            )
        self.bytes_left -= size


def is_ignored(name: str) -> bool:
    return name in IGNORED or name.startswith("._")


def cells_of(hand_in: HandIn) -> dict[str, str]:
    """The code, under names like "cell 4". A .py file is one cell. Raises InputError."""
    data = read_bytes(hand_in)
    if not hand_in.is_script:
        return notebook_cells(data)
    text = source_text(data)
    if "\0" in text:
        raise InputError("It is not text.")
    return {hand_in.path.name: re.sub("\r\n?", "\n", text)}


def read_bytes(hand_in: HandIn) -> bytes:
    if hand_in.problem:
        raise InputError(hand_in.problem)
    try:
        check_size(hand_in)
        if not hand_in.path.is_file():
            raise InputError("It is not an ordinary file.")
        return hand_in.path.read_bytes()
    except OSError as error:
        raise InputError(f"{error.strerror}.") from None


def check_size(hand_in: HandIn) -> None:
    size = hand_in.path.stat().st_size
    if size <= MOST_BYTES:
        return
    if hand_in.is_script:
        fix = "Remove everything from it that is not the solution."
    else:
        fix = "Open it, choose Edit > Clear Outputs of All Cells, and save it."
    megabytes = math.ceil(size / MEGABYTE)  # Rounded up, so that it never equals the limit.
    limit = MOST_BYTES // MEGABYTE
    raise InputError(f"It is too large: it has {megabytes} MB, and the limit is {limit} MB. {fix}")


def notebook_cells(data: bytes) -> dict[str, str]:
    text = decode(data).lstrip("\ufeff")
    cells = {}
    try:
        for number, cell in enumerate(json.loads(text)["cells"], 1):
            if cell["cell_type"] == "code":
                cells[f"cell {number}"] = "".join(cell["source"])
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise InputError(f"It is damaged, or is not a notebook ({error}).") from None
    return cells


def source_text(data: bytes) -> str:
    """The text of a .py file. Python lets it name its encoding, as in `# coding: cp1251`."""
    declared = [name.decode() for name in re.findall(CODING_LINE, data)]
    return decode(data, declared).lstrip("\ufeff")
