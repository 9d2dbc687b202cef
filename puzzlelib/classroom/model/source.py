"""The source of a puzzle's plain.py, as students are shown it."""

import ast
import inspect
from collections.abc import Callable
from functools import cache

Function = Callable[..., object]


def without_annotations(source: str) -> str:
    """The source with its type annotations removed. Every line keeps its number.

    Each `def` and each annotated assignment must be on one line.

    >>> print(without_annotations("def f(a: int) -> None:\\n    b: list[int] = [a]"), end="")
    def f(a):
        b = [a]
    """
    lines = source.splitlines(keepends=True)
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.FunctionDef):
            names = ", ".join(argument.arg for argument in node.args.args)
            text = f"def {node.name}({names}):"
        elif isinstance(node, ast.AnnAssign) and node.value:
            text = f"{ast.unparse(node.target)} = {ast.unparse(node.value)}"
        else:
            continue
        lines[node.lineno - 1] = " " * node.col_offset + text + "\n"
    return "".join(lines)


@cache
def source_of(function: Function) -> str:
    return without_annotations(inspect.getsource(function))


@cache
def line_of(function: Function, start: str) -> int:
    """The number, from 0, of the line of a function that starts with `start`."""
    lines = source_of(function).splitlines()
    numbers = [i for i, line in enumerate(lines) if line.strip().startswith(start)]
    if len(numbers) != 1:
        raise ValueError(f"{len(numbers)} lines of {function.__name__} start with {start!r}.")
    return numbers[0]
