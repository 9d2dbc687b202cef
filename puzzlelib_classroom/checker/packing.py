"""Packing a student's function, exactly as it is now, for another process."""

import functools
import inspect
import io
import linecache
import marshal
import pickle
import sys
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from threading import Lock
from types import CodeType, FunctionType, GetSetDescriptorType, ModuleType
from typing import Any, NamedTuple

import cloudpickle

from puzzlelib.core.errors import InputError, quote
from puzzlelib_classroom.checker.inspection import (
    names_in,
    nested_code,
    student_functions,
    student_methods,
)
from puzzlelib_classroom.model.steps import without_annotations
from puzzlelib_classroom.places import is_inside, is_our_file, is_student_file

# Cloudpickle keeps its list of modules to copy in a global, so only one thread may pack at a time.
_packing_lock = Lock()


class PackedFunction(NamedTuple):
    """A student's code, ready for the worker."""

    pickled: bytes  # Their function or class.
    sys_path: list[str]
    recursion_limit: int
    sources: Mapping[str, list[str]]  # By file. Any other file is read when it is needed.
    own_file: str  # Where the function is defined. It is traced even if it is not the student's.
    note: str  # A warning to show with the result.
    unsendable: str  # Why it could not be packed, if it could not.
    names: list[str]  # The globals and attributes that its code mentions.
    module: str  # Where the function was defined, such as "__main__".
    name: str  # Such as "my_solve", "Solution.solve" or "<lambda>".
    # These two are only for marking.
    folder: str = ""  # A report may quote only the files in this folder.
    stand_ins: Mapping[str, bytes] = {}  # Pickled functions of ours, to replace these globals.

    def lines(self, file: str) -> list[str]:
        if file in self.sources:
            return self.sources[file]
        if self.folder and not is_inside(file, self.folder):
            return []
        return linecache.getlines(file)


class Packer(cloudpickle.Pickler):  # type: ignore[misc]
    """A pickler that also handles what beginners' code holds, and lists the code that it packs."""

    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self.codes: list[CodeType] = []

    def reducer_override(self, thing: Any) -> Any:
        """Tell pickle how to rebuild `thing`: a function, its arguments, and any attributes."""
        # Classes are recognised by name, because they are private or would need IPython's import.
        class_names = {each_class.__name__ for each_class in type(thing).__mro__}
        if isinstance(thing, CodeType):
            self.codes.append(thing)
            # marshal keeps the name of the code's file or cell, so its lines can be looked up.
            code = moved_down(thing, dropped_lines(thing.co_filename))
            return marshal.loads, (marshal.dumps(code),)
        if isinstance(thing, FunctionType | type):
            drop_undefined_annotations(thing)
        if isinstance(thing, GetSetDescriptorType) and thing.__name__ == "__weakref__":
            return type(None), ()  # From Python 3.15 this cannot be unpacked, and nothing needs it.
        if "ExitAutocall" in class_names:  # IPython's exit and quit.
            return functools.partial, (sys.exit,)
        if "_lru_cache_wrapper" in class_names:  # A function with @cache or @lru_cache.
            return with_empty_cache, (thing.__wrapped__, thing.cache_parameters())
        if isinstance(thing, functools.cached_property):
            return functools.cached_property, (thing.func,), {"attrname": thing.attrname}
        if thing is sys.stdin:
            return getattr, (sys, "stdin")
        is_output = thing is sys.stdout or thing is sys.stderr
        if is_output or "OutStream" in class_names:  # Jupyter prints to an OutStream.
            return getattr, (sys, "stdout")  # In the worker, one console stands for both.
        if isinstance(thing, io.TextIOWrapper) and thing.writable() and isinstance(thing.name, str):
            return open, (thing.name, "a", -1, thing.encoding)  # A log file is opened again.
        if "InteractiveShell" in class_names:  # IPython itself, which a line like %time uses.
            raise pickle.PicklingError
        if isinstance(thing, ModuleType) and thing in student_modules():
            contents = {name: x for name, x in vars(thing).items() if not name.startswith("__")}
            return ModuleType, (thing.__name__,), contents
        return super().reducer_override(thing)


def dropped_lines(file: str) -> int:
    """How many blank lines IPython dropped from the start of a cell. JupyterLab counts them."""
    ipython = sys.modules.get("IPython")
    shell = ipython.get_ipython() if ipython else None
    if shell is None:
        return 0
    text = "".join(linecache.getlines(file)).rstrip()
    history = shell.history_manager
    cells = list(zip(history.input_hist_raw, history.input_hist_parsed, strict=False))
    for as_typed, as_run in reversed(cells):
        if text and as_run.rstrip() == text:
            return blank_lines_at_start(as_typed)
    return 0


def blank_lines_at_start(text: str) -> int:
    return text.count("\n") - text.lstrip().count("\n")


def moved_down(code: CodeType, lines: int) -> CodeType:
    """The same code, with larger line numbers."""
    constants = [moved_down(x, lines) if isinstance(x, CodeType) else x for x in code.co_consts]
    return code.replace(co_firstlineno=code.co_firstlineno + lines, co_consts=tuple(constants))


def drop_undefined_annotations(thing: FunctionType | type) -> None:
    """From Python 3.14, `hand: List` is no error until something reads it, as pickling does."""
    try:
        getattr(thing, "__annotations__", None)
    except Exception:
        thing.__annotations__ = {}


def with_empty_cache(function: Callable[..., object], options: dict[str, Any]) -> object:
    return functools.lru_cache(**options)(function)


def student_modules() -> list[ModuleType]:
    """The student's own .py files that have been imported."""
    found = []
    for name, module in list(sys.modules.items()):
        # In a browser, some entries have no __dict__.
        file = str(getattr(module, "__dict__", {}).get("__file__"))
        if file.endswith(".py") and is_student_file(file) and name == module.__name__:
            found.append(module)
    return found


def pack(function: object) -> PackedFunction:
    if not callable(function) and not student_methods(function):
        raise InputError(
            f"function: {quote(function)} is not a function. Pass its name alone, without "
            "brackets, like check(my_solve)."
        )
    pickled, codes, unsendable = pickle_by_value(function)
    changed = changed_files(codes)
    in_a_module = getattr(function, "__module__", "__main__") != "__main__"
    if unsendable and in_a_module and not changed:
        with suppress(Exception):  # Send only its name. The worker can import the module itself.
            pickled = pickle.dumps(function)
            unsendable = ""

    sources = {}
    for file in {code.co_filename for code in codes}:
        sources[file] = ["\n"] * dropped_lines(file) + linecache.getlines(file)
    warnings = []
    for file in changed:
        sources[file] = []  # The lines on disk are not the ones that run.
        warnings.append(
            f"{Path(file).name} has changed since it was imported, and this is the old version. "
            "Restart the kernel to use the new one."
        )
    own_file = file_of(function)
    if own_file and is_our_file(own_file):
        shown = without_annotations("".join(linecache.getlines(own_file)))  # As in the lessons.
        sources[own_file] = shown.splitlines(keepends=True)
    return PackedFunction(
        pickled=pickled,
        sys_path=list(sys.path),
        recursion_limit=sys.getrecursionlimit(),
        sources=sources,
        own_file=own_file,
        note=" ".join(warnings),
        unsendable=unsendable,
        names=sorted({name for code in codes for name in names_in(code)}),
        module=getattr(function, "__module__", None) or "__main__",
        name=getattr(function, "__qualname__", type(function).__name__),
    )


def pickle_by_value(function: object) -> tuple[bytes, list[CodeType], str]:
    """A pickle with a copy of all the student's code, a list of that code, and any problem."""
    pickled = io.BytesIO()
    packer = Packer(pickled)
    unsendable = ""
    with _packing_lock, ExitStack() as undo:
        for module in student_modules():  # Or the worker would import whatever is on disk now.
            cloudpickle.register_pickle_by_value(module)
            undo.callback(cloudpickle.unregister_pickle_by_value, module)
        try:
            packer.dump(function)
        except Exception as error:
            unsendable = why_unsendable(function, error)
    return pickled.getvalue(), packer.codes, unsendable


def file_of(function: object) -> str:
    """The file that defines a function, and not that of its decorator. "" for any other object."""
    if isinstance(function, FunctionType):
        function = inspect.unwrap(function)
    return function.__code__.co_filename if isinstance(function, FunctionType) else ""


def why_unsendable(function: object, error: Exception) -> str:
    """A sentence that names the global that cannot be pickled, or else quotes the error."""
    for inner in student_functions(function):
        for name in sorted(names_in(inner.__code__) & inner.__globals__.keys()):
            if name == "get_ipython":
                return f"{inner.__name__} has a line that starts with % or !. Take it out."
            value = inner.__globals__[name]
            try:
                if not student_functions(value):  # The outer loop looks inside those.
                    Packer(io.BytesIO()).dump(value)
            except Exception:
                kind = type(value).__name__
                return f"{inner.__name__} uses {name}, a {kind}. Make it inside the function."
    return f"{type(error).__name__}: {error}"


def changed_files(codes: list[CodeType]) -> list[str]:
    """The files that no longer hold the code that was imported from them."""
    imported = {module.__file__ for module in student_modules()}
    changed = []
    for file in sorted({code.co_filename for code in codes} & imported):
        on_disk = code_on_disk(file)
        if any(code.co_filename == file and code not in on_disk for code in codes):
            changed.append(file)
    return changed


def code_on_disk(file: str) -> set[CodeType]:
    """All the code that a file holds now. There is none if the file does not compile."""
    linecache.checkcache(file)  # This forgets the old lines if the file has changed.
    text = "".join(linecache.getlines(file))
    try:
        return set(nested_code(compile(text, file, "exec", dont_inherit=True)))
    except (SyntaxError, ValueError):
        return set()
