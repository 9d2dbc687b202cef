"""The small edits that the repair search tries, smallest first."""

import ast
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from puzzlelib.classroom.model.task import Helper

SWAPS = [  # Any word of a group may stand for another.
    ["<", "<=", ">", ">=", "==", "!="],
    ["and", "or"],
    ["True", "False"],
    ["+", "-"],
    ["=", "+=", "-="],
    ["max", "min"],
    ["break", "continue"],
    ["in", "not in"],
    ["append", "extend"],
    ["print", "return"],
]
WORD = r"not in\b|\w+|[-+<>=!]=?"


class Edit(NamedTuple):
    """`text` takes the place of the lines from `first` to `last`."""

    first: int
    last: int
    text: str
    moved: int = 0  # The line that it moves, if that is all it does.
    helper: Helper | None = None  # Set if the text is a call to this helper of ours.
    function: str = ""  # The function that the helper replaces.


def empty_returns(lines: list[str], node: ast.AST, values: Mapping[str, Any]) -> Iterator[Edit]:
    """This comes first, or an edit might switch off the correct `if` above a wrong return."""
    if isinstance(node, ast.Return):
        yield replacing(lines, node, "return []")


def word_edits(lines: list[str], node: ast.AST, values: Mapping[str, Any]) -> Iterator[Edit]:
    """Swap one word or sign on the first line of a statement."""
    if isinstance(node, ast.stmt):
        line = lines[node.lineno - 1]
        for word in re.finditer(WORD, line.partition("#")[0]):
            for group in SWAPS:
                if word[0] in group:
                    for other in group:
                        text = line[: word.start()] + other + line[word.end() :]
                        yield Edit(node.lineno, node.lineno, text)


def cuts(lines: list[str], node: ast.AST, values: Mapping[str, Any]) -> Iterator[Edit]:
    """Take something out. This comes early, or a `+ 1` on a correct line might undo a `- 1`."""
    match node:
        case ast.BinOp(left, _, right):
            yield replacing(lines, node, f"({ast.unparse(left)})")
            yield replacing(lines, node, f"({ast.unparse(right)})")
        case ast.UnaryOp(ast.Not(), inner) | ast.Subscript(inner, ast.Slice()):
            yield replacing(lines, node, f"({ast.unparse(inner)})")


def expression_edits(lines: list[str], node: ast.AST, values: Mapping[str, Any]) -> Iterator[Edit]:
    if isinstance(node, ast.expr):
        for text in alternatives(node, values):
            yield replacing(lines, node, text)


def alternatives(node: ast.expr, values: Mapping[str, Any]) -> list[str]:
    """What the learner may have meant, in place of an expression."""
    old = ast.unparse(node)
    match node:
        case ast.Constant(int(number)):
            return [str(other) for other in (number + 1, number - 1, 0, -1)]
        case ast.Name(name, ast.Load()) if type(values.get(name)) is int:
            return [f"({old} + 1)", f"({old} - 1)"]
        case ast.Name(name, ast.Load()) if isinstance(values.get(name), list):
            return [f"list({old})", f"list(dict.fromkeys({old}))"]
        case ast.Name(name, ast.Load()) if isinstance(values.get(name), str):
            return [f"{old}.split()"] if " " in values[name] else []
        case ast.Call(ast.Name("len")):
            return [f"({old} + 1)", f"({old} - 1)"]
        case ast.Call(function, [first, second], []):
            swapped = ast.unparse(ast.Call(function, [second, first], []))
            return [swapped, old[:-1] + ", key=len)"]
        case ast.Compare(ast.Subscript(), _, [ast.Subscript()]):
            return [old.replace("]", ":]")]
    return []


def statement_edits(lines: list[str], node: ast.AST, values: Mapping[str, Any]) -> Iterator[Edit]:
    """Remove a statement, move it into or out of a block, or keep its result."""
    if isinstance(node, ast.stmt):
        first, last = node.lineno, node.end_lineno or node.lineno
        own = lines[first - 1 : last]
        for width in sorted({len(indent_of(line)) for line in lines}):
            moved = [" " * width + line.removeprefix(indent_of(own[0])) for line in own]
            yield Edit(first, last, "".join(moved))
        if not hasattr(node, "body"):
            yield replacing(lines, node, "pass")
        match node:
            case ast.Expr(ast.Call(ast.Name(), [ast.Name(name), *_])):
                yield replacing(lines, node, f"{name} = {ast.unparse(node)}")


def keyword_edits(lines: list[str], node: ast.AST, values: Mapping[str, Any]) -> Iterator[Edit]:
    if isinstance(node, ast.If | ast.While):
        for keyword in ("if", "elif", "while"):
            text = re.sub("[a-z]+", keyword, lines[node.lineno - 1], count=1)
            yield Edit(node.lineno, node.lineno, text)


def variable_edits(lines: list[str], node: ast.AST, values: Mapping[str, Any]) -> Iterator[Edit]:
    """Use another variable or another string, or start an empty list with a variable."""
    if isinstance(node, ast.List) and not node.elts:
        for other, value in values.items():
            if isinstance(value, str):
                yield replacing(lines, node, f"[{other}]")
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        for other in dict.fromkeys(re.findall(r"""['"](\w+)['"]""", "".join(lines))):
            yield replacing(lines, node, repr(other))
    if isinstance(node, ast.Name) and node.id in values:
        for other, value in values.items():
            if type(value) is type(values[node.id]):
                yield replacing(lines, node, other)


def moves(lines: list[str], node: ast.AST, values: Mapping[str, Any]) -> Iterator[Edit]:
    """Move an assignment from above a loop into it, or from the start of a loop to above it."""
    block = node.body if isinstance(node, ast.FunctionDef | ast.For | ast.While) else []
    for place, loop in enumerate(block):
        if isinstance(loop, ast.For | ast.While):
            head, start = loop.lineno, loop.body[0].lineno
            for above in block[:place]:
                if isinstance(above, ast.Assign):
                    line = f"{indent_of(lines[start - 1])}{ast.unparse(above)}\n"
                    between = "".join(lines[above.end_lineno : head])
                    yield Edit(above.lineno, head, between + line, above.lineno)
            if isinstance(loop.body[0], ast.Assign):
                line = f"{indent_of(lines[head - 1])}{ast.unparse(loop.body[0])}\n"
                yield Edit(head, start, line + lines[head - 1], start)


def added_lines(lines: list[str], node: ast.AST, values: Mapping[str, Any]) -> Iterator[Edit]:
    """Add a line at the end of a block, at the start of a loop, or before a loop."""
    if not isinstance(node, ast.If | ast.For | ast.While):
        return
    additions = ["break"]
    for name, value in values.items():
        if type(value) is int:
            additions += [f"{name} = 0", f"{name} += 1", f"{name} -= 1"]
        elif type(value) is bool:
            additions += [f"{name} = True", f"{name} = False"]
        elif isinstance(value, list):
            additions.append(f"{name} = []")
    head = lines[node.lineno - 1]
    inside = indent_of(lines[node.body[0].lineno - 1])
    for addition in additions:
        for last in node.body[-1:] + node.orelse[-1:]:
            if last.lineno == last.end_lineno:
                line = lines[last.lineno - 1]
                yield Edit(last.lineno, last.lineno, f"{line}{indent_of(line)}{addition}\n")
        if not isinstance(node, ast.If):
            yield Edit(node.lineno, node.lineno, f"{head}{inside}{addition}\n")
            yield Edit(node.lineno, node.lineno, f"{indent_of(head)}{addition}\n{head}")


def helper_edits(lines: list[str], node: ast.AST, helpers: Sequence[Helper]) -> Iterator[Edit]:
    """Replace the whole body of a function with a call to one of our helpers."""
    if isinstance(node, ast.FunctionDef):
        names = [argument.arg for argument in node.args.args if argument.arg != "self"]
        first, indent = node.body[0].lineno, indent_of(lines[node.body[0].lineno - 1])
        for number, helper in enumerate(helpers):
            if len(names) == len(helper.examples[0]):
                text = f"{indent}return _helpers[{number}]({', '.join(names)})\n"
                yield Edit(first, node.end_lineno or first, text, 0, helper, node.name)


def indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]


def replacing(lines: list[str], node: ast.expr | ast.stmt, text: str) -> Edit:
    """Python counts a node's columns in bytes."""
    end = node.end_lineno or node.lineno
    before = lines[node.lineno - 1].encode()[: node.col_offset].decode()
    after = lines[end - 1].encode()[node.end_col_offset :].decode()
    return Edit(node.lineno, end, before + text + after)


KINDS = (
    empty_returns, word_edits, cuts, expression_edits, statement_edits, keyword_edits, moves,
    added_lines, variable_edits,
)  # fmt: skip
