"""Searching the names that a hand-in's cells have defined, for solutions and for imports."""

import dis
import inspect
from contextlib import suppress
from importlib.util import find_spec
from typing import Any

from puzzlelib.classroom.checker import inspection
from puzzlelib.classroom.checker.packing import student_modules


def written_function(names: dict[str, Any], name: str) -> dict[str, object]:
    """The function or class with this name, or nothing if it is missing or still blank."""
    value = names.get(name)
    if callable(value) and not inspection.is_blank(value):
        return {name: value}
    return {}


def whole_solutions(names: dict[str, Any], usual_name: str, parameters: int) -> dict[str, object]:
    """The functions that may solve the whole puzzle, by name."""
    for name in (usual_name, "Solution"):
        if found := written_function(names, name):
            return found
    return fitting_functions(names, parameters)


def fitting_functions(names: dict[str, Any], parameters: int) -> dict[str, object]:
    """The functions that take the right number of arguments, and are not each other's helpers."""
    fitting = []
    for value in names.values():
        if is_or_wraps_student_function(value) and inspection.takes_arguments(value, parameters):
            fitting.append(value)
    helpers = set()
    for function in fitting:
        helpers.update(inspection.student_functions(function)[1:])  # The first is itself.
    outermost = [function for function in fitting if function not in helpers]
    if not outermost:  # They all call each other.
        outermost = fitting
    # A function's __name__ will not do: every lambda has the same one, and so may every wrapper.
    found: dict[str, object] = {}
    for name, value in names.items():
        is_outermost = any(value is function for function in outermost)
        if is_outermost and value not in found.values() and not inspection.is_blank(value):
            found[name] = value
    return found


def is_or_wraps_student_function(value: Any) -> bool:
    is_cached_function = type(value).__name__ == "_lru_cache_wrapper"  # It has @cache.
    if not (inspect.isfunction(value) or is_cached_function):
        return False
    return bool(inspection.student_functions(value))


def imported_files(names: dict[str, Any]) -> list[str]:
    """The student's files that the cells imported or ran, or that their functions will import."""
    files = [module.__file__ for module in student_modules()]
    for value in names.values():
        if not inspect.isfunction(value):
            continue
        files.append(value.__code__.co_filename)
        for instruction in dis.get_instructions(value):
            if instruction.opname == "IMPORT_NAME":
                with suppress(ImportError, ValueError):
                    if spec := find_spec(instruction.argval):
                        files.append(spec.origin)
    return [file for file in files if file]
