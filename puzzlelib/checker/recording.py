"""From the tracer's events to moments: what each line did, and not only that it started."""

import ast
from functools import cache
from typing import Any, Literal, NamedTuple

from puzzlelib.checker.packing import Code
from puzzlelib.checker.result import Place, Result
from puzzlelib.core.moments import Loop, Moment, Other


class Recording(NamedTuple):
    run: list[Moment]
    result: Result
    cut: bool  # The function ran on after the last moment.
    printed: str
    code: Code

    def place(self, at: int) -> Place:
        moment = self.run[at]
        return Place.within(self.code.lines(moment.file), moment.line, moment.function)


def thawed(value: Any) -> Any:
    """Reads tracer.frozen."""
    match value:
        case list():
            return [thawed(item) for item in value]
        case {"dict": pairs}:
            return {key: thawed(item) for key, item in pairs.items()}
        case {"set": items}:
            return tuple(map(thawed, items))
        case {"other": text}:
            return Other(text)
    return value


def syntax(lines: list[str]) -> ast.Module:
    """A file's tree. A cell may hold magics, which are passed over."""
    for text in (lines, ["\n" if line.lstrip()[:1] in ("%", "!") else line for line in lines]):
        try:
            return ast.parse("".join(text))
        except (SyntaxError, ValueError):
            continue
    return ast.Module([], [])


def variable(node: ast.expr) -> str:
    """`piles` for piles[0], and `self.pile` for itself."""
    return variable(node.value) if isinstance(node, ast.Subscript) else ast.unparse(node)


def targets(node: ast.AST) -> list[ast.expr]:
    if isinstance(node, ast.AugAssign | ast.AnnAssign):
        return [node.target]
    return node.targets if isinstance(node, ast.Assign) else []


def loop_of(node: ast.For | ast.While) -> Loop:
    adds, appends = set(), set()
    for part in ast.walk(node):
        for name in map(variable, targets(part)):
            mentions = sum(
                isinstance(x, ast.expr) and ast.unparse(x) == name for x in ast.walk(part)
            )
            if isinstance(part, ast.AugAssign) or mentions > 1:
                adds.add(name)
        match part:
            case ast.Expr(ast.Call(ast.Attribute(owner))):
                appends.add(variable(owner))
    kind: Literal["for", "while"] = "for" if isinstance(node, ast.For) else "while"
    return Loop(node.lineno, kind, frozenset(adds), frozenset(appends))


def outline(lines: list[str]) -> tuple[dict[int, tuple[Loop, ...]], dict[int, frozenset[str]]]:
    """For each line, the loops round it and the variables that it sets."""
    loops: dict[int, tuple[Loop, ...]] = {}
    sets = {}
    for node in ast.walk(syntax(lines)):  # Outer ones come first.
        if isinstance(node, ast.For | ast.While):
            loop = loop_of(node)
            for line in range(node.lineno, (node.body[-1].end_lineno or 0) + 1):
                loops[line] = (*loops.get(line, ()), loop)
        elif isinstance(node, ast.stmt) and targets(node):
            sets[node.lineno] = frozenset(map(variable, targets(node)))
    return loops, sets


def replay(events: list[dict[str, Any]], result: Result, code: Code) -> Recording:
    outlines = cache(lambda file: outline(code.lines(file)))
    run: list[Moment] = []
    running: dict[int, Moment] = {}  # The line that each call is in the middle of.
    unclaimed, cut = "", False
    for event in events:
        unclaimed += event["printed"]
        kind, cut = event.get("event"), cut or event.get("event") == "cut"
        if kind in (None, "cut"):
            continue
        frame, line = event["frame"], event["line"]
        values = {name: thawed(value) for name, value in event.get("values", {}).items()}
        if kind == "call":
            arguments = tuple(values[name] for name in event["parameters"])
            now = Moment(
                "call", frame, event["function"], event["file"], line, (), {}, values, arguments
            )
            run.append(running.setdefault(frame, now))
            continue
        now = running.pop(frame)
        after = values if "values" in event else now.after
        now = now._replace(after=after, printed=unclaimed, touched=event["touched"])
        if kind == "line" and now.kind == "line" and now.line == line:
            running[frame] = now  # A loop on one line is one moment.
            continue
        if kind == "return":
            run.append(now._replace(kind="return", value=thawed(event["value"])))
        elif now.kind == "line":
            run.append(now)
        unclaimed = ""
        if kind == "line":
            loops, sets = outlines(now.file)
            now = now._replace(kind="line", line=line, before=after, printed="")
            running[frame] = now._replace(
                loops=loops.get(line, ()), sets=sets.get(line, frozenset())
            )
    if running:  # It stopped, or was stopped, within this line.
        run.append(running[max(running)]._replace(printed=unclaimed))
    return Recording(run, result, cut, "".join(event["printed"] for event in events), code)
