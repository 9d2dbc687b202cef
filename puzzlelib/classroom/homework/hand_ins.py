"""Finding the hand-ins in a folder or zip, and reading their cells."""

import json
import re
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple
from zipfile import ZipFile

from puzzlelib.core.errors import InputError
from puzzlelib.core.reader import decode

NOTEBOOKS = (".ipynb", ".ipynb.json", ".ipynb.txt")  # Browsers add the last two endings.
LITTER = {".ipynb_checkpoints", "__pycache__", "__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini"}
MOST_BYTES = 100_000_000  # Of one hand-in. A notebook's pictures can outgrow the limit for inputs.
MOST_UNPACKED = 500_000_000  # Bytes in one zip, with any zips inside it.
MOST_ZIPS_DEEP = 3


class HandIn(NamedTuple):
    name: str  # Its path within the class's folder, through any zips.
    path: Path
    problem: str = ""  # Why it cannot be read, if that is known already.

    @property
    def is_script(self) -> bool:
        return self.name.lower().endswith(".py")


class Finder:
    """Sorts everything in a folder into `hand_ins` and `skipped`."""

    def __init__(self, unpack_in: Path, ours: list[Path]) -> None:
        """`ours` are the files and folders that marking writes."""
        self.unpack_in, self.ours = unpack_in, [path.resolve() for path in ours]
        self.hand_ins: list[HandIn] = []
        self.skipped: list[tuple[str, str]] = []  # Each name, and the reason.
        self.room = MOST_UNPACKED

    def visit_folder(self, folder: Path, name: str = "", zips: int = 0) -> None:
        paths = [p for p in folder.iterdir() if p.name not in LITTER and p.name[:2] != "._"]
        if not paths and name:
            self.skipped.append((name, "it is empty"))
        for path in sorted(paths):
            inner = f"{name}/{path.name}" if name else path.name
            try:
                self.visit(path, inner, zips)
            except OSError as error:
                self.hand_ins.append(HandIn(inner, path, f"{error.strerror}."))
            except InputError as error:
                self.hand_ins.append(HandIn(inner, path, str(error)))

    def visit(self, path: Path, name: str, zips: int) -> None:
        ending = path.name.lower()
        if path.resolve() in self.ours:
            return
        if path.is_dir():
            if path.is_symlink():
                self.skipped.append((name, "it is a link to another folder"))
            elif path.name.startswith(".") or (path / "pyvenv.cfg").exists():
                self.skipped.append((name, "it is a hidden folder or a Python environment"))
            else:
                self.visit_folder(path, name, zips)
        elif ending.endswith(".zip"):
            self.visit_folder(self.unpack(path, zips), name, zips + 1)
        elif ending.endswith((*NOTEBOOKS, ".py")):
            self.hand_ins.append(HandIn(name, path))
        else:
            self.skipped.append((name, "it is not a notebook, a .py file or a zip"))

    def unpack(self, path: Path, zips: int = 0) -> Path:
        """A new folder with a zip's files. `zips` is how many other zips it lies in."""
        if zips == 0:
            self.room = MOST_UNPACKED
        if zips == MOST_ZIPS_DEEP:
            raise InputError(f"It is a zip inside {zips} other zips. Unpack it yourself.")
        folder = Path(mkdtemp(dir=self.unpack_in))
        try:
            with ZipFile(path) as archive:
                files = [member for member in archive.infolist() if not member.is_dir()]
                size = sum(max(member.file_size, 4096) for member in files)
                if size > self.room:
                    limit = f"{MOST_UNPACKED // 10**6} MB"
                    raise InputError(
                        f"It unpacks to over the limit of {limit}. Unpack it yourself."
                    )
                self.room -= size
                for member in archive.infolist():  # Windows' own zips may hold backslashes.
                    member.filename = member.filename.replace("\\", "/")
                archive.extractall(folder, archive.infolist())
        except InputError:
            raise
        except Exception as error:  # Each way to compress has errors of its own.
            raise InputError(f"This zip is damaged, or has a password ({error}).") from None
        if sum(path.is_file() for path in folder.rglob("*")) < len(files):
            raise InputError("This zip holds two files with one name. Unpack it yourself.")
        return folder


def cells_of(hand_in: HandIn) -> dict[str, str]:
    """The code, under names like "cell 4". A .py file is one cell. Raises InputError."""
    path = hand_in.path
    if hand_in.problem:
        raise InputError(hand_in.problem)
    try:
        if path.stat().st_size > MOST_BYTES:
            raise InputError(f"It is larger than the limit of {MOST_BYTES // 10**6} MB.")
        if not path.is_file():
            raise InputError("It is not an ordinary file.")
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"{error.strerror}.") from None
    if hand_in.is_script:
        if "\0" in (text := source_text(data)):
            raise InputError("It is not text.")
        return {path.name: re.sub("\r\n?", "\n", text)}
    try:
        cells = enumerate(json.loads(decode(data, MOST_BYTES).lstrip("\ufeff"))["cells"], 1)
        return {f"cell {n}": "".join(c["source"]) for n, c in cells if c["cell_type"] == "code"}
    except InputError:
        raise InputError("It is not text.") from None
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise InputError(f"It is damaged, or is not a notebook ({error}).") from None


def source_text(data: bytes) -> str:
    """As its `coding` line says, or else as any text file is read."""
    if declared := re.match(rb"(?:.*\n)?[ \t]*#.*coding[:=][ \t]*([-\w.]+)", data):
        try:
            return data.decode(declared[1].decode())
        except (LookupError, UnicodeError):
            pass
    try:
        return decode(data, MOST_BYTES).lstrip("\ufeff")
    except InputError:
        return data.decode("latin-1")  # Another country's code page spoils only its comments.
