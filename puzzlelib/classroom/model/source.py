"""The source of a puzzle's plain.py, as students are shown it."""

import ast
import inspect
from collections.abc import Callable
from functools import cache

Function = Callable[..., object]


def without_annotations(source: str) -> str:
    """Every line keeps its number. Each `def` and each annotated assignment must be one line.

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
    """The one line of a function that starts with `start`, counted from 0."""
    lines = source_of(function).splitlines()
    (number,) = [i for i, line in enumerate(lines) if line.strip().startswith(start)]
    return number
