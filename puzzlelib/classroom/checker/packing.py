"""Packing a learner's function, exactly as it is now, for another process."""

import functools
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

from puzzlelib.classroom.checker.inspection import (
    is_student_file,
    names_in,
    nested_code,
    student_functions,
    student_methods,
)
from puzzlelib.classroom.checker.run_result import RunResult
from puzzlelib.classroom.model.source import without_annotations
from puzzlelib.core.errors import InputError, quote

_registry = Lock()  # Cloudpickle keeps its list of modules to send whole in a global.


class PackedFunction(NamedTuple):
    """A learner's code, ready for the worker."""

    pickled: bytes  # Their function or class.
    path: list[str]  # The sys.path that it had...
    recursion: int  # ...and its recursion limit.
    sources: Mapping[str, list[str]] = {}  # By file. Any other is looked up when it is needed.
    lesson: str = ""  # A file of ours to treat as theirs: a plain.py, which is there to be watched.
    note: str = ""
    fault: RunResult | None = None  # Why it cannot be run.

    def lines(self, file: str) -> list[str]:
        return self.sources[file] if file in self.sources else linecache.getlines(file)


class Packer(cloudpickle.Pickler):  # type: ignore[misc]
    """Cloudpickle, taught to send what beginners' code holds, and which cell it came from."""

    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self.codes: list[CodeType] = []

    def reducer_override(self, thing: Any) -> Any:
        kinds = {kind.__name__ for kind in type(thing).__mro__}
        if isinstance(thing, CodeType):
            self.codes.append(thing)
            return marshal.loads, (marshal.dumps(thing),)
        if isinstance(thing, FunctionType | type):
            drop_undefined_annotations(thing)
        if isinstance(thing, GetSetDescriptorType) and thing.__name__ == "__weakref__":
            return type(None), ()  # From Python 3.15 this cannot be unpacked, and nothing needs it.
        if "ExitAutocall" in kinds:
            return functools.partial, (sys.exit,)
        if "_lru_cache_wrapper" in kinds:
            return recache, (thing.__wrapped__, thing.cache_parameters())
        if isinstance(thing, functools.cached_property):
            return functools.cached_property, (thing.func,), {"attrname": thing.attrname}
        if "OutStream" in kinds or any(thing is x for x in (sys.stdout, sys.stderr, sys.stdin)):
            return getattr, (sys, "stdout")  # In the worker, one console stands for all three.
        if "InteractiveShell" in kinds:
            raise pickle.PicklingError
        if isinstance(thing, ModuleType) and thing in student_modules():
            return (
                ModuleType,
                (thing.__name__,),
                {k: v for k, v in vars(thing).items() if k[:2] != "__"},
            )
        return super().reducer_override(thing)


def drop_undefined_annotations(thing: FunctionType | type) -> None:
    """From Python 3.14, `hand: List` is no error until something reads it, as pickling does."""
    try:
        getattr(thing, "__annotations__", None)
    except Exception:
        thing.__annotations__ = {}


def recache(function: Callable[..., object], options: dict[str, Any]) -> object:
    return functools.lru_cache(**options)(function)


def student_modules() -> list[ModuleType]:
    found = []
    for name, module in list(sys.modules.items()):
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
    file = function.__code__.co_filename if isinstance(function, FunctionType) else ""
    lesson = file if Path(file).name == "plain.py" and not is_student_file(file) else ""
    packer, fault = Packer(packed := io.BytesIO()), None
    with _registry, ExitStack() as stack:
        for module in student_modules():  # Or the worker would import whatever is on disk now.
            cloudpickle.register_pickle_by_value(module)
            stack.callback(cloudpickle.unregister_pickle_by_value, module)
        try:
            packer.dump(function)
        except Exception as error:
            fault = RunResult(fault="unsendable", detail=obstacle(function, error))
    stale = changed_files(packer.codes)
    if fault and not stale and getattr(function, "__module__", "__main__") != "__main__":
        with suppress(Exception):  # What a module of theirs holds, the worker can import.
            packed, fault = io.BytesIO(pickle.dumps(function)), None
    note = "".join(
        f"{Path(name).name} has changed since it was imported, and this is the old version. "
        "Restart the kernel to use the new one. "
        for name in stale
    )
    sources = {code.co_filename: linecache.getlines(code.co_filename) for code in packer.codes}
    sources |= {name: [] for name in stale}
    if lesson:
        plain_source = without_annotations("".join(linecache.getlines(lesson)))
        sources[lesson] = plain_source.splitlines(keepends=True)
    limit = sys.getrecursionlimit()
    return PackedFunction(
        packed.getvalue(), list(sys.path), limit, sources, lesson, note.strip(), fault
    )


def obstacle(function: object, error: Exception) -> str:
    """Name the thing that cannot be sent."""
    for helper in student_functions(function):
        for name in sorted(names_in(helper.__code__) & helper.__globals__.keys()):
            value = helper.__globals__[name]
            if name == "get_ipython":
                return f"{helper.__name__} has a line that starts with % or !. Take it out."
            try:
                if not student_functions(value):
                    Packer(io.BytesIO()).dump(value)
            except Exception:
                kind = type(value).__name__
                return f"{helper.__name__} uses {name}, a {kind}. Make it inside the function."
    return f"{type(error).__name__}: {error}"


def changed_files(codes: list[CodeType]) -> list[str]:
    """The files that no longer hold the code that was imported from them."""
    stale, imported = [], {module.__file__ for module in student_modules()}
    for file in sorted({code.co_filename for code in codes} & imported):
        linecache.checkcache(file)
        text, now = "".join(linecache.getlines(file)), set[CodeType]()
        with suppress(SyntaxError, ValueError):
            now.update(nested_code(compile(text, file, "exec", dont_inherit=True)))
        if any(code.co_filename == file and code not in now for code in codes):
            stale.append(file)
    return stale
