"""Finding the hand-ins in a folder or zip, and reading their cells."""

import json
import math
import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path, PurePosixPath
from tempfile import mkdtemp
from typing import Any, Literal, NamedTuple
from zipfile import ZipFile, ZipInfo

from puzzlelib.core.errors import InputError
from puzzlelib_classroom.checker.processes import DISK_BLOCK
from puzzlelib_classroom.files import decode

ADDED_ENDING = r"(\b.*\.(txt|json))?$"  # Browsers save duo.py as duo.py.txt or duo.py (1).txt.
NOTEBOOK_START = r'\W*\{\s*"(cells|metadata|nbformat)"'
OTHER_ARCHIVES = (".7z", ".bz2", ".gz", ".rar", ".tar", ".tgz", ".xz", ".zst")
# Jupyter, Python, macOS and Windows add these to folders. macOS also adds names that start "._".
IGNORED = (".ipynb_checkpoints", "__pycache__", "__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini")
MOST_BYTES = 100_000_000  # Of one hand-in. A notebook's pictures can outgrow the limit for inputs.
MOST_UNPACKED = 500_000_000  # Bytes in one zip, with any zips inside it.
MOST_ZIPS_DEEP = 3
MEGABYTE = 1_000_000
# A comment such as `# coding: cp1251`, on the first or second line of a .py file.
CODING_LINE = rb"\A(?:.*\n)?[ \t]*#.*coding[:=][ \t]*([-\w.]+)"
GIVEN = "puzzlelib_given"  # In a homework's metadata: fingerprints of the teacher's code.
WINDOWS_DEVICE = r"(?i:con|prn|aux|nul|com\d|lpt\d) *([./]|$)"  # Con.py is no file there.

Notebook = dict[str, Any]


class Cell(NamedTuple):
    source: str
    is_code: bool = True
    outputs: Sequence[Any] = ()  # What it showed to the student, as the notebook has them.


class HandIn(NamedTuple):
    name: str  # Its path within the class's folder, through any zips.
    path: Path
    kind: Literal["notebook", "script", "other"]
    problem: str = ""  # Why it cannot be read, if that is known already.

    @property
    def is_script(self) -> bool:
        return self.kind == "script"

    @property
    def folder(self) -> PurePosixPath:
        return PurePosixPath(self.name).parent

    @property
    def short_name(self) -> str:
        """Its own name, cut to a length that every disk allows."""
        return portable_path(self.name).name[-60:]


def portable_path(name: str) -> Path:
    """A name as a path that cannot leave its folder. Windows forbids ?, so it becomes %3f."""
    forbidden = r'[<>:"|?*\x00-\x1f]|[. ](?=/|$)'  # A dot or a space may not end a name.
    forbidden += rf"|(?<![^/])(?={WINDOWS_DEVICE})."  # The first letter of such a name.
    return Path(re.sub(forbidden, lambda sign: f"%{ord(sign[0]):02x}", name))


class Finder:
    """Sorts everything in a folder into `hand_ins` and `skipped`."""

    def __init__(self, unpack_in: Path, outputs: list[Path]) -> None:
        """`outputs` are the files and folders that marking writes."""
        self.unpack_in = unpack_in
        self.outputs = [path.resolve() for path in outputs]
        self.hand_ins: list[HandIn] = []
        self.other_files: list[HandIn] = []  # They are skipped, but a hand-in may need them.
        self.skipped: dict[str, str] = {}  # For each name, the reason.
        self.typed_names: dict[str, str] = {}  # For each name that we changed on unpacking it.
        self.bytes_left = MOST_UNPACKED

    def visit_folder(self, folder: Path, name: str = "", zips: int = 0) -> None:
        """`name` is the folder's path within the class's folder, and it lies in `zips` zips."""
        paths = {self.typed_names.get(path.name, path.name): path for path in folder.iterdir()}
        names = [own for own in paths if own not in IGNORED and not own.startswith("._")]
        if not names and name and folder.resolve() not in self.outputs:
            self.skipped[name] = "it is empty"
        for own_name in sorted(names):
            path = paths[own_name]
            full_name = f"{name}/{own_name}" if name else own_name
            try:
                self.visit(path, full_name, zips)
            except OSError as error:
                self.hand_ins.append(HandIn(full_name, path, "other", f"{error.strerror}."))
            except InputError as error:
                self.hand_ins.append(HandIn(full_name, path, "other", str(error)))

    def visit(self, path: Path, name: str, zips: int) -> None:
        own_name = PurePosixPath(name).name.lower()
        if path.is_dir():
            if path.is_symlink():
                self.skipped[name] = "it is a link to another folder"
            elif own_name.startswith(".") or (path / "pyvenv.cfg").exists():
                self.skipped[name] = "it is a hidden folder or a Python environment"
            else:
                self.visit_folder(path, name, zips)
        elif starts_like_a_notebook(path) or re.search(rf"\.ipynb{ADDED_ENDING}", own_name):
            self.hand_ins.append(HandIn(name, path, "notebook"))
        elif re.search(rf"\.py{ADDED_ENDING}", own_name):
            self.hand_ins.append(HandIn(name, path, "script"))
        elif own_name.endswith(".zip"):
            self.visit_folder(self.unpack(path, zips), name, zips + 1)
        elif own_name.endswith(OTHER_ARCHIVES):
            raise InputError("The only archives that we can open are zips. Unpack it yourself.")
        elif not self.is_earlier_result(path):
            self.other_files.append(HandIn(name, path, "other"))
            self.skipped[name] = "it is not a notebook, a .py file or a zip"

    def is_earlier_result(self, path: Path) -> bool:
        in_outputs = any(path.resolve().is_relative_to(output) for output in self.outputs)
        return in_outputs and path.suffix.lower() in (".csv", ".xlsx", ".html")

    def unpack(self, path: Path, zips: int = 0) -> Path:
        """A new folder with a zip's files. `zips` is how many other zips it lies in."""
        if zips == 0:
            self.bytes_left = MOST_UNPACKED
        if zips == MOST_ZIPS_DEEP:
            raise InputError(f"It is a zip inside {zips} other zips. Unpack it yourself.")
        folder = Path(mkdtemp(dir=self.unpack_in))
        try:
            with ZipFile(path) as archive:
                for member in archive.infolist():  # Windows' own zips may hold backslashes.
                    parts = typed_name(member).replace("\\", "/").split("/")
                    member.filename = "/".join(self.name_on_disk(part) for part in parts)
                files = [member for member in archive.infolist() if not member.is_dir()]
                self.reserve_space(files)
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

    def name_on_disk(self, name: str) -> str:
        """A name may be too long for this disk, or have letters that it forbids."""
        if name in ("", ".", "..", "pyvenv.cfg"):  # These mean something to zipfile, or to us.
            return name
        short = sha256(name.encode()).hexdigest()[:16]
        self.typed_names[short] = name
        return short

    def reserve_space(self, files: list[ZipInfo]) -> None:
        size = sum(max(file.file_size, DISK_BLOCK) for file in files)
        if size > self.bytes_left:
            limit = f"{MOST_UNPACKED // MEGABYTE} MB"
            raise InputError(
                f"It is too large: it unpacks to over the limit of {limit}. Unpack it yourself."
            )
        self.bytes_left -= size


def typed_name(member: ZipInfo) -> str:
    """A name in a zip, as the student typed it."""
    name = member.filename
    if not member.flag_bits & 0x800:  # zipfile has read it as cp437, but macOS writes UTF-8.
        with suppress(UnicodeEncodeError):  # From Python 3.12, it may have found the right name.
            name = decode(name.encode("cp437"), ["utf-8", "cp437"])
    return unicodedata.normalize("NFC", name)  # macOS writes an accent apart from its letter.


def starts_like_a_notebook(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return bool(re.match(NOTEBOOK_START, decode(file.read(100))))


def read_cells(hand_in: HandIn) -> tuple[dict[str, Cell], set[str]]:
    """The cells, under names like "cell 4", and what is GIVEN. A .py file is one cell."""
    if not hand_in.is_script:
        notebook = read_notebook(hand_in)
        cells = {}
        for number, cell in enumerate(notebook["cells"], 1):
            is_code = cell["cell_type"] == "code"
            cells[f"cell {number}"] = Cell(cell["source"], is_code, cell.get("outputs") or ())
        return cells, set(notebook["metadata"].get(GIVEN, []))
    text = source_text(read_bytes(hand_in))
    if "\0" in text:
        raise InputError("It is not text.")
    return {hand_in.short_name: Cell(re.sub("\r\n?", "\n", text))}, set()


def read_bytes(hand_in: HandIn) -> bytes:
    if hand_in.problem:
        raise InputError(hand_in.problem)
    if not hand_in.path.is_file():
        raise InputError("It is not an ordinary file.")
    size = hand_in.path.stat().st_size
    if size <= MOST_BYTES:
        return hand_in.path.read_bytes()
    if hand_in.is_script:
        fix = "Remove everything from it that is not the solution."
    else:
        fix = "Open it, choose Edit > Clear Outputs of All Cells, and save it."
    megabytes = math.ceil(size / MEGABYTE)  # Rounded up, so that it never equals the limit.
    limit = MOST_BYTES // MEGABYTE
    raise InputError(f"It is too large: it has {megabytes} MB, and the limit is {limit} MB. {fix}")


def read_notebook(hand_in: HandIn) -> Notebook:
    """A notebook's JSON. Each cell's source is one string. Raises InputError."""
    text = decode(read_bytes(hand_in)).lstrip("\ufeff")
    try:
        notebook: Notebook = {"metadata": {}, "nbformat_minor": 0} | json.loads(text)
        for cell in notebook["cells"]:
            source = "".join(cell["source"]).replace("\r\n", "\n")
            cell.update(cell_type=str(cell["cell_type"]), source=source)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise InputError(f"It is damaged, or is not a notebook ({error}).") from None
    return notebook


def source_text(data: bytes) -> str:
    """The text of a .py file. Python lets it name its encoding, as in `# coding: cp1251`."""
    declared = [name.decode() for name in re.findall(CODING_LINE, data)]
    return decode(data, declared).lstrip("\ufeff")
