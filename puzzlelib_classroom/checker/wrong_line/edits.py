"""The small edits that the repair search tries. A student must be able to read each one.

Each kind of edit is a function. It is given a file's lines, one node of its syntax tree, and the
variables of a call that ran that node. It yields the edits that it can make to the node.
"""

import ast
import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

Variables = Mapping[str, Any]

SWAPS = [  # A word may be replaced by any other in its group.
    ["and", "or"],
    ["<", "<=", ">", ">=", "==", "!="],
    ["True", "False"],
    ["+", "-"],
    ["=", "+=", "-="],
    ["max", "min"],
    ["break", "continue"],
    ["if", "elif", "while"],
    ["in", "not in"],
    ["append", "extend"],
    ["print", "return"],
]
WORD_OR_SIGN = r"not in\b|\w+|[-+<>=!]=?"
WORD_IN_QUOTES = r"""['"](\w+)['"]"""


class Edit(NamedTuple):
    """`text` takes the place of the lines from `first` to `last`."""

    first: int
    last: int
    text: str
    moved_line: int | None = None  # Set if the edit only moves this line.


def word_edits(lines: list[str], node: ast.AST, variables: Variables) -> Iterator[Edit]:
    """Swap one word or sign on the first line of a statement."""
    if not isinstance(node, ast.stmt):
        return
    line = lines[node.lineno - 1]
    code, _, _comment = line.partition("#")
    for group in SWAPS:
        for word in re.finditer(WORD_OR_SIGN, code):
            if word.group() in group:
                for other in group:
                    yield replace_line(node, line[: word.start()] + other + line[word.end() :])


def expression_edits(lines: list[str], node: ast.AST, variables: Variables) -> Iterator[Edit]:
    if isinstance(node, ast.expr):
        for text in alternatives(node, variables):
            yield replace_node(lines, node, text)


def alternatives(node: ast.expr, variables: Variables) -> list[str]:
    """What the student may have meant, in place of an expression."""
    old = ast.unparse(node)
    match node:
        case ast.Constant(value=int(number)):
            return [str(number + 1), str(number - 1), "0", "-1"]
        case ast.Name(id=name, ctx=ast.Load()):
            value = variables.get(name)
            if type(value) is int:  # isinstance would accept True and False too.
                return [f"({name} + 1)", f"({name} - 1)"]
            if isinstance(value, list):
                return [f"list({name})"]
            if isinstance(value, str) and " " in value:
                return [f"{name}.split()"]
        case ast.Call(func=ast.Name(id="len")):
            return [f"({old} + 1)", f"({old} - 1)"]
        case ast.Call(func=function, args=[first, second], keywords=[]):
            return [ast.unparse(ast.Call(function, [second, first], []))]
        case ast.Compare(left=ast.Subscript(), comparators=[ast.Subscript()]):
            return [old.replace("]", ":]")]  # a[i] > b[j] becomes a[i:] > b[j:].
        case ast.BinOp(left=left, right=right):  # a + b becomes a, or b.
            return [f"({ast.unparse(left)})", f"({ast.unparse(right)})"]
        case ast.UnaryOp(op=ast.Not(), operand=part) | ast.Subscript(value=part, slice=ast.Slice()):
            return [f"({ast.unparse(part)})"]  # Without the `not`, or without the slice.
    return []


def statement_edits(lines: list[str], node: ast.AST, variables: Variables) -> Iterator[Edit]:
    """Move a statement into or out of a block, remove it, keep its result, or return []."""
    if not isinstance(node, ast.stmt):
        return
    first = node.lineno
    last = node.end_lineno or first
    old_lines = lines[first - 1 : last]
    old_indent = indent_of(old_lines[0])
    for indent in sorted({indent_of(line) for line in lines} - {""}):
        new_lines = [indent + line.removeprefix(old_indent) for line in old_lines]
        yield Edit(first, last, "".join(new_lines))
    if not hasattr(node, "body"):
        yield replace_node(lines, node, "")
        yield replace_node(lines, node, "pass")  # A block cannot be empty.
    match node:
        case ast.Return():
            yield replace_node(lines, node, "return []")
        case ast.Expr(value=ast.Call(func=ast.Name(), args=[ast.Name(id=name), *_])):
            # sorted(cards) becomes cards = sorted(cards).
            yield replace_node(lines, node, f"{name} = {ast.unparse(node)}")


def moved_assignments(lines: list[str], node: ast.AST, variables: Variables) -> Iterator[Edit]:
    """Move an assignment from above a loop into it, or from the start of a loop to above it."""
    if not isinstance(node, ast.FunctionDef | ast.For | ast.While):
        return
    for i, loop in enumerate(node.body):
        if not isinstance(loop, ast.For | ast.While):
            continue
        heading = lines[loop.lineno - 1]
        first_inside = loop.body[0]
        for above in node.body[:i]:
            if isinstance(above, ast.Assign):
                moved = f"{indent_of(lines[first_inside.lineno - 1])}{ast.unparse(above)}\n"
                down_to_heading = "".join(lines[above.end_lineno : loop.lineno])
                text = down_to_heading + moved
                yield Edit(above.lineno, loop.lineno, text, moved_line=above.lineno)
        if isinstance(first_inside, ast.Assign):
            text = f"{indent_of(heading)}{ast.unparse(first_inside)}\n{heading}"
            yield Edit(loop.lineno, first_inside.lineno, text, moved_line=first_inside.lineno)


def added_lines(lines: list[str], node: ast.AST, variables: Variables) -> Iterator[Edit]:
    """Add a line at the end of a block, at the start of a loop, or before a loop."""
    if not isinstance(node, ast.If | ast.For | ast.While):
        return
    heading = lines[node.lineno - 1]
    inner_indent = indent_of(lines[node.body[0].lineno - 1])
    last_statements = [block[-1] for block in (node.body, node.orelse) if block]
    for addition in statements_to_add(variables):
        for last in last_statements:
            if last.lineno == last.end_lineno:
                line = lines[last.lineno - 1]
                yield replace_line(last, f"{line}{indent_of(line)}{addition}\n")
        if isinstance(node, ast.For | ast.While):
            yield replace_line(node, f"{heading}{inner_indent}{addition}\n")
            yield replace_line(node, f"{indent_of(heading)}{addition}\n{heading}")


def statements_to_add(variables: Variables) -> list[str]:
    """The statements that students often forget."""
    statements = ["break"]
    for name, value in variables.items():
        if type(value) is int:
            statements += [f"{name} = 0", f"{name} += 1", f"{name} -= 1"]
        elif type(value) is bool:
            statements += [f"{name} = True", f"{name} = False"]
        elif isinstance(value, list):
            statements.append(f"{name} = []")
    return statements


def variable_edits(lines: list[str], node: ast.AST, variables: Variables) -> Iterator[Edit]:
    """Put a variable in an empty list, or use another string or another variable."""
    if isinstance(node, ast.List) and not node.elts:
        for name, value in variables.items():
            if isinstance(value, str):
                yield replace_node(lines, node, f"[{name}]")
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        for word in dict.fromkeys(re.findall(WORD_IN_QUOTES, "".join(lines))):
            yield replace_node(lines, node, repr(word))
    if isinstance(node, ast.Name) and node.id in variables:
        for name, value in variables.items():
            if type(value) is type(variables[node.id]):
                yield replace_node(lines, node, name)


# The likeliest come first: they are tried first among edits of one size, and are left out last.
EDIT_KINDS = (
    word_edits,
    expression_edits,
    statement_edits,
    moved_assignments,
    added_lines,
    variable_edits,
)


def indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]


def replace_line(statement: ast.stmt, text: str) -> Edit:
    """The edit that puts `text` in place of a statement's first line."""
    return Edit(statement.lineno, statement.lineno, text)


def replace_node(lines: list[str], node: ast.expr | ast.stmt, text: str) -> Edit:
    """The edit that puts `text` in place of a node."""
    last = node.end_lineno or node.lineno
    # Python counts a node's columns in bytes, and not in characters.
    before = lines[node.lineno - 1].encode()[: node.col_offset].decode()
    after = lines[last - 1].encode()[node.end_col_offset :].decode()
    return Edit(node.lineno, last, before + text + after)
