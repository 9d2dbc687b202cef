"""Reading a notebook or .py file that was handed in. Nothing here runs any of it."""

import ast
import dis
import json
import marshal
import re
import warnings
from functools import partial
from pathlib import Path
from types import CodeType
from typing import NamedTuple

from puzzlelib.checker.learner import assemble, is_blank, names_in, nested
from puzzlelib.checker.packing import Code
from puzzlelib.checker.result import Place, Result
from puzzlelib.core.errors import InputError
from puzzlelib.core.reader import decode

MOST_BYTES = 100_000_000  # A notebook's pictures can outgrow the limit for inputs.
SOLVERS = {"solve", "run", "trace", "explore", "practice", "outcome", "plain", "fast", "mistakes"}


def changed_by(node: ast.AST) -> set[str]:
    """The names in `table[x] = y`, `global n`, or a call like `deck.append(x)` on its own line."""
    names = set()
    for part in ast.walk(node):
        match part:
            case ast.Expr(ast.Call(ast.Attribute(owner))):
                names |= set(re.findall(r"^\w+", ast.unparse(owner)))
            case ast.Subscript(ctx=ast.Store()) | ast.Attribute(ctx=ast.Store()):
                names |= set(re.findall(r"^\w+", ast.unparse(part)))
            case ast.Global(declared):
                names |= set(declared)
    return names


class Statement(NamedTuple):
    """One statement at the top level of a cell."""

    node: ast.stmt
    code: CodeType
    binds: set[str]  # The globals that it sets, or may change.
    uses: set[str]

    @classmethod
    def of(cls, node: ast.stmt, cell: str) -> "Statement":
        code = compile(ast.Module([node], []), cell, "exec", dont_inherit=True)
        steps = [step for inner in nested(code) for step in dis.get_instructions(inner)]
        uses = {step.argval for step in steps if step.opname in ("LOAD_NAME", "LOAD_GLOBAL")}
        binds = {
            s.argval
            for s in dis.get_instructions(code)
            if s.opname in ("STORE_NAME", "STORE_GLOBAL")
        }
        defines = isinstance(node, ast.FunctionDef | ast.ClassDef)
        return cls(node, code, binds if defines else binds | changed_by(node), uses)

    def calls(self, name: str) -> bool:
        return name in self.uses and not isinstance(self.node, ast.FunctionDef | ast.ClassDef)

    @property
    def always(self) -> bool:
        """Does it matter, whatever names the solution uses?"""
        return "setrecursionlimit" in self.code.co_names or any(
            alias.name == "*"
            for alias in getattr(self.node, "names", ())
            if isinstance(alias, ast.alias)
        )


class HandIn:
    def __init__(self, path: Path) -> None:
        """Raises InputError if the file is damaged."""
        self.path, self.cells = path, cells_of(path)
        self.statements: list[Statement] = []
        self.broken: list[tuple[str, Result, int]] = []  # Text, error, and statements before it.
        for cell, text in self.cells.items():
            try:
                with warnings.catch_warnings(action="ignore"):
                    self.statements += [Statement.of(node, cell) for node in tree(text, cell).body]
            except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
                number = getattr(error, "lineno", None) or 1
                place = Place.within(text.splitlines(), number, cell)
                detail = f"{type(error).__name__}: {getattr(error, 'msg', error)}."
                self.broken.append(
                    (text, Result(None, "syntax", detail, place), len(self.statements))
                )
        self.read_calls()

    def read_calls(self) -> None:
        """`fill_deck()` changes what its function does, and `duo.explore()` changes nothing."""
        ours = {n for s in self.statements if "puzzlelib" in str(s.code.co_names) for n in s.binds}
        functions = {s.node.name: s for s in self.statements if isinstance(s.node, ast.FunctionDef)}
        for statement in self.statements:
            match statement.node:
                case ast.Expr(ast.Call(ast.Name(name), [])) if name in functions:
                    statement.binds.update(changed_by(functions[name].node))
                    statement.uses.update(functions[name].uses)
                case ast.Expr():
                    statement.binds.difference_update(ours)

    def reads_input(self) -> bool:
        used = {name for statement in self.statements for name in names_in(statement.code)}
        return self.path.suffix.lower() == ".py" and bool(used & {"input", "stdin", "open"})

    def definition(self, name: str) -> int | None:
        """The last statement to define it, passing over a stub that was left beside real work."""
        found = [
            i
            for i, statement in enumerate(self.statements)
            if name in statement.binds and not statement.calls(name)
        ]
        return next(reversed([i for i in found if not is_stub(self.statements[i])] or found), None)

    def code(self, name: str) -> Code | None:
        """Only the statements that `name` needs, so that no stray cell or trial call ever runs."""
        at = self.definition(name)
        written = at is not None and not is_stub(self.statements[at])
        for text, error, before in self.broken:
            later = not written or before > (at or 0)
            if later and (re.search(rf"(def|class)\s+{name}\b", text) or len(self.cells) == 1):
                return Code(tuple, fault=error)
        if at is None:
            return None
        needed = self.needs(at, name)
        note = "".join(
            f"{e.place.function} was left out. {e.detail} " for _, e, _ in self.broken if e.place
        )
        load = partial(
            assemble, [marshal.dumps(s.code) for s in needed], name, str(self.path.resolve().parent)
        )
        sources = {cell: text.splitlines(keepends=True) for cell, text in self.cells.items()}
        return Code(load, sources, note=note.strip(), fault=borrowing(needed))

    def needs(self, at: int, name: str) -> list[Statement]:
        chosen, wanted = {at}, set(self.statements[at].uses) - {name}
        real = {
            n for statement in self.statements if not is_stub(statement) for n in statement.binds
        }
        while more := {
            i
            for i, statement in enumerate(self.statements)
            if i not in chosen
            and (statement.always or statement.binds & wanted)
            and not statement.calls(name)
            and not (is_stub(statement) and statement.binds <= real)
        }:
            chosen |= more
            wanted.update(*(self.statements[i].uses - {name} for i in more))
        return [self.statements[i] for i in sorted(chosen)]


def is_stub(statement: Statement) -> bool:
    bodies = [constant for constant in statement.code.co_consts if isinstance(constant, CodeType)]
    return isinstance(statement.node, ast.FunctionDef) and is_blank(bodies[-1])


def borrowing(statements: list[Statement]) -> Result | None:
    """The verdict on code that imports puzzlelib and names one of its solvers."""
    words = {word for s in statements for name in names_in(s.code) for word in name.split(".")}
    own = {name for s in statements if isinstance(s.node, ast.FunctionDef) for name in s.binds}
    nodes = (node for statement in statements for node in ast.walk(statement.node))
    dotted = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    return (
        Result(fault="calls-solver")
        if "puzzlelib" in words and SOLVERS & (words - own | dotted)
        else None
    )


def tree(text: str, cell: str) -> ast.Module:
    """With magics taken out, line for line. What `%time` would have run stays."""
    try:
        return ast.parse(text, cell)
    except SyntaxError:
        text = re.sub(r"(?m)^([ \t]*)%time +(?=\S)", r"\1", text)
        return ast.parse(re.sub(r"(?m)^([ \t]*)(?:[%!?].*|[\w.]+\?\??)$", r"\1pass", text), cell)


def cells_of(path: Path) -> dict[str, str]:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES)
        if path.suffix.lower() == ".py":
            return {path.name: re.sub("\r\n?", "\n", source_text(data))}
        cells = enumerate(json.loads(decode(data, MOST_BYTES).lstrip("\ufeff"))["cells"], 1)
        return {f"cell {n}": "".join(c["source"]) for n, c in cells if c["cell_type"] == "code"}
    except OSError as error:
        raise InputError(f"{error.strerror}.") from None
    except InputError:
        raise InputError("It is not text.") from None
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise InputError(f"It is damaged, or is not a notebook ({error}).") from None


def source_text(data: bytes) -> str:
    """As its `coding` line says, or else as any text file is read."""
    if declared := re.match(rb"(?:.*\n)?[ \t]*#.*coding[:=][ \t]*([-\w.]+)", data):
        try:
            return data.decode(declared[1].decode()).replace("coding", "was", 1)
        except (LookupError, UnicodeError):
            pass
    try:
        return decode(data, MOST_BYTES).lstrip("\ufeff")
    except InputError:
        return data.decode("latin-1")  # Another country's code page spoils only its comments.
