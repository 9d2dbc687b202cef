"""The only way from this package to the teaching tools, which are in puzzlelib_classroom.

`duo.solve` is in this package, and `duo.explore` is in that one. Python imports that package when
you first use such a name, or at once in IPython. So solving needs only the standard library.

A module that has such names also imports them below `if TYPE_CHECKING`. Python skips those lines,
but editors and type checkers read them.
"""

import sys
from importlib import import_module
from importlib.util import find_spec

CLASSROOM = "puzzlelib_classroom"


def add_classroom_names(module_name: str) -> None:
    """Give a module the names that its `__all__` lists, but that it does not define.

    For puzzlelib.duo, they come from puzzlelib_classroom.duo.
    """
    module = sys.modules[module_name]

    def missing_name(name: str) -> object:
        if name not in module.__all__:
            raise AttributeError(f"module {module_name!r} has no attribute {name!r}")
        other_module = import_module(module_name.replace("puzzlelib", CLASSROOM))
        return getattr(other_module, name)

    def all_names() -> set[str]:
        return {*vars(module), *module.__all__}

    vars(module)["__getattr__"] = missing_name  # Python calls it for a name that it cannot find.
    vars(module)["__dir__"] = all_names  # The Tab key shows these.


def open_if_in_ipython() -> None:
    """The teaching tools change how a notebook saves its widgets, so there they start at once."""
    if "IPython" in sys.modules and find_spec(CLASSROOM):
        import_module(CLASSROOM)
