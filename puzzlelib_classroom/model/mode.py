"""How the lesson runs in this process: in class, as homework, or being marked."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., object])


class Mode:
    # lesson.homework() sets this. Then no solution's source is shown, and no upsetting preset.
    is_homework = False
    # homework/shell.py sets this. A check then only calls marker(puzzle, exercise, function).
    marker: Callable[[str, str, object], None] | None = None


MODE = Mode()


def left_out_of_marking(function: Function) -> Function:
    """Nobody sees an editor or a plot during marking. So then this function only gives None."""

    @wraps(function)
    def call(*arguments: Any, **keywords: Any) -> object:
        return None if MODE.marker else function(*arguments, **keywords)

    return cast(Function, call)
