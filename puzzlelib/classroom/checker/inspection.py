"""Looking at a learner's code: which of it is theirs, what it uses, and what to call."""

import dis
import inspect
import os
import sysconfig
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any

from puzzlelib.classroom.paths import PACKAGE

Function = Callable[..., object]
LIBRARIES = [
    PACKAGE,
    Path(os.__file__).parent,  # In a browser, the standard library is a zip file.
    *map(Path, map(sysconfig.get_path, ("stdlib", "platstdlib"))),
]


@cache
def is_student_file(file: str) -> bool:
    """Is this file no part of Python, of an installed package, or of us?"""
    path = Path(os.path.realpath(file))
    installed = not {"site-packages", "dist-packages"}.isdisjoint(path.parts)
    ours = any(path.is_relative_to(os.path.realpath(root)) for root in LIBRARIES)
    return not (installed or ours or file.startswith("<frozen"))


def nested_code(code: CodeType) -> Iterator[CodeType]:
    """Some code, and that of all the functions and classes within it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from nested_code(constant)


def names_in(code: CodeType) -> set[str]:
    """The globals and attributes that it mentions."""
    return {name for inner in nested_code(code) for name in inner.co_names}


def student_methods(thing: object) -> dict[str, FunctionType]:
    """Those that the learner wrote, for a class or an object."""
    kinds = reversed((thing if isinstance(thing, type) else type(thing)).__mro__)
    members = (
        (name, getattr(x, "__func__", x)) for kind in kinds for name, x in vars(kind).items()
    )
    found = ((name, inspect.unwrap(member)) for name, member in members)
    return {
        n: f for n, f in found if inspect.isfunction(f) and is_student_file(f.__code__.co_filename)
    }


def student_functions(thing: object) -> list[FunctionType]:
    """The learner's functions that calling `thing` may reach."""
    found: list[FunctionType] = []
    waiting = [thing]
    for next_one in waiting:
        inner: Any = getattr(next_one, "__func__", None) or getattr(next_one, "__wrapped__", None)
        waiting += [inner] if inspect.isfunction(inner) else student_methods(next_one).values()
        if (
            inspect.isfunction(f := next_one)
            and f not in found
            and is_student_file(f.__code__.co_filename)
        ):
            found.append(f)
            used = (f.__globals__.get(name) for name in sorted(names_in(f.__code__)))
            waiting += filter(callable, used)
    return found


def is_blank(function: object) -> bool:
    """Is the body of a function, or its code, only `...`, `pass` or a docstring?"""
    idle, code = {"RESUME", "NOP", "RETURN_VALUE"}, getattr(function, "__code__", function)
    return isinstance(code, CodeType) and all(
        step.opname in idle or ("CONST" in step.opname and step.argval in (None, ...))
        for step in dis.get_instructions(code)
    )


def unwritten(functions: list[FunctionType]) -> list[str]:
    """The blank ones whose result another needs: a call that is a whole statement needs none."""
    used = set()
    for code in (code for function in functions for code in nested_code(function.__code__)):
        starts = [
            (s.opname, s.argval, s.positions and s.positions[::2])
            for s in dis.get_instructions(code)
        ]
        statements = {start for op, _, start in starts if op == "POP_TOP"}
        used |= {
            name for op, name, start in starts if op == "LOAD_GLOBAL" and start not in statements
        }
    return sorted(f.__name__ for f in functions if is_blank(f) and f.__name__ in used)


def takes_arguments(function: Function, count: int) -> bool:
    try:
        inspect.signature(function, follow_wrapped=False).bind(*range(count))
    except TypeError:
        return False
    except (ValueError, NameError):  # A built-in may not say, and an annotation may be undefined.
        pass
    return True


def entry_points(thing: Any, count: int) -> list[str]:
    """The methods of an object that take `count` arguments, and are not each other's helpers."""
    own = {name: f for name, f in student_methods(thing).items() if not name.startswith("_")}
    fitting = [name for name in sorted(own) if takes_arguments(getattr(thing, name), count)]
    called = {n for name in fitting for n in names_in(own[name].__code__) - {name}}
    return [name for name in fitting if name not in called] or fitting
