"""Looking at a student's code: which of it is theirs, what it uses, and what to call."""

import dis
import inspect
from collections import deque
from collections.abc import Callable, Collection, Iterator
from types import CodeType, FunctionType
from typing import Any, TypeGuard

from puzzlelib_classroom.places import is_student_file


def is_student_function(thing: object) -> TypeGuard[FunctionType]:
    return inspect.isfunction(thing) and is_student_file(thing.__code__.co_filename)


def nested_code(code: CodeType) -> Iterator[CodeType]:
    """Some code, and that of all the functions and classes within it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from nested_code(constant)


def names_in(code: CodeType) -> set[str]:
    """The globals and attributes that some code mentions."""
    return {name for inner in nested_code(code) for name in inner.co_names}


def student_methods(thing: object) -> dict[str, FunctionType]:
    """The methods of a class or an object that the student wrote, by name."""
    own_class = thing if isinstance(thing, type) else type(thing)
    methods = {}
    for each_class in reversed(own_class.__mro__):  # Base classes first, so that overrides win.
        for name, member in vars(each_class).items():
            # Look inside @staticmethod, @classmethod and other decorators.
            function = inspect.unwrap(getattr(member, "__func__", member))
            if is_student_function(function):
                methods[name] = function
    return methods


def student_functions(thing: object, avoid: Collection[str] = ()) -> list[FunctionType]:
    """The student's functions that `thing` may reach, nearest first, using no name in `avoid`."""
    found: list[FunctionType] = []
    waiting = deque([thing])
    while waiting:
        current = waiting.popleft()
        # A method keeps its function in __func__, and a decorator keeps it in __wrapped__.
        inner = getattr(current, "__func__", None) or getattr(current, "__wrapped__", None)
        if inspect.isfunction(inner):
            waiting.append(inner)
        else:
            waiting.extend(student_methods(current).values())
        if is_student_function(current) and current not in found:
            found.append(current)
            for name in sorted(names_in(current.__code__)):
                value = current.__globals__.get(name)
                if callable(value) and name not in avoid:
                    waiting.append(value)
    return found


def is_blank(function: object) -> bool:
    """Is the body of a function only `...`, `pass` or a docstring?"""
    code = getattr(function, "__code__", None)
    if not isinstance(code, CodeType):
        return False
    for instruction in dis.get_instructions(code):
        does_nothing = instruction.opname in ("RESUME", "NOP", "RETURN_VALUE")
        is_empty_value = "CONST" in instruction.opname and instruction.argval in (None, ...)
        if not (does_nothing or is_empty_value):
            return False
    return True


def takes_arguments(function: Callable[..., object], count: int) -> bool:
    try:
        inspect.signature(function, follow_wrapped=False).bind(*range(count))
    except TypeError:
        return False
    except (ValueError, NameError):
        pass  # A built-in may have no signature, and an annotation may be undefined.
    return True


def entry_points(thing: Any, count: int) -> list[str]:
    """The methods of an object that take `count` arguments, and are not each other's helpers."""
    methods = student_methods(thing)
    public = [name for name in sorted(methods) if not name.startswith("_")]
    fitting = [name for name in public if takes_arguments(getattr(thing, name), count)]
    called_by_others: set[str] = set()
    for name in fitting:
        called_by_others |= names_in(methods[name].__code__) - {name}
    outermost = [name for name in fitting if name not in called_by_others]
    return outermost or fitting  # If they all call each other, any of them may be the one.
