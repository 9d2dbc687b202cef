"""From the tracer's events to moments: what each line did, and not only that it started."""

import ast
from collections import defaultdict
from functools import cache
from typing import Any, NamedTuple

from puzzlelib.classroom.checker.packing import PackedFunction
from puzzlelib.classroom.checker.run_result import RunResult, SourceLine
from puzzlelib.classroom.model.moments import Loop, Moment, OtherValue


class Recording(NamedTuple):
    run: list[Moment]
    result: RunResult
    cut: bool  # The function ran on after the last moment.
    printed: str
    code: PackedFunction

    def place(self, at: int) -> SourceLine:
        moment = self.run[at]
        return SourceLine.within(self.code.lines(moment.file), moment.line, moment.function)


def from_json(value: Any) -> Any:
    """Reads tracer.to_json."""
    match value:
        case list():
            return [from_json(item) for item in value]
        case {"dict": pairs}:
            return {key: from_json(item) for key, item in pairs.items()}
        case {"set": items}:
            return tuple(map(from_json, items))
        case {"other": text}:
            return OtherValue(text)
    return value


def syntax_tree(lines: list[str]) -> ast.Module:
    """A file's tree. A cell may hold magics, which are passed over."""
    for text in (lines, ["\n" if line.lstrip()[:1] in ("%", "!") else line for line in lines]):
        try:
            return ast.parse("".join(text))
        except (SyntaxError, ValueError):
            continue
    return ast.Module([], [])


def lines_of(statement: ast.stmt) -> range:
    """The numbers of a statement's lines, with those of its decorators."""
    first = min(node.lineno for node in (statement, *getattr(statement, "decorator_list", ())))
    return range(first, (statement.end_lineno or first) + 1)


def outline(lines: list[str]) -> dict[int, dict[str, Any]]:
    """For each line, the `loops`, `reads` and `starts` of its moments."""
    loops: dict[int, list[Loop]] = defaultdict(list)
    reads: dict[int, set[str]] = defaultdict(set)
    sets: dict[int, set[str]] = defaultdict(set)
    for node in ast.walk(syntax_tree(lines)):  # Outer ones come first.
        match node:
            case ast.For() | ast.While():
                loop = Loop(node.lineno, "for" if isinstance(node, ast.For) else "while")
                for line in range(node.lineno, (node.body[-1].end_lineno or 0) + 1):
                    loops[line].append(loop)
            case ast.AugAssign(target):
                reads[node.lineno].add(ast.unparse(target))
            case ast.Name(ctx=use) | ast.Attribute(ctx=use):
                names = sets if isinstance(use, ast.Store) else reads
                names[node.lineno].add(ast.unparse(node))
    return {
        line: {
            "loops": tuple(loops[line]),
            "reads": frozenset(reads[line]),
            "starts": frozenset(sets[line] - reads[line]),
        }
        for line in range(1, len(lines) + 1)
    }


def replay(events: list[dict[str, Any]], result: RunResult, code: PackedFunction) -> Recording:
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
        values = {name: from_json(value) for name, value in event.get("values", {}).items()}
        if kind == "call":
            arguments = tuple(values[name] for name in event["parameters"])
            now = Moment(
                "call", frame, event["function"], event["file"], line, (), {}, values, arguments
            )
            run.append(running.setdefault(frame, now))
            continue
        now = running.pop(frame)
        after = values if "values" in event else now.after
        now = now._replace(after=after, printed=unclaimed, changed_input=event["changed_input"])
        if kind == "line" and now.kind == "line" and now.line == line:
            running[frame] = now  # A loop on one line is one moment.
            continue
        if kind == "return":
            run.append(now._replace(kind="return", value=from_json(event["value"])))
        elif now.kind == "line":
            run.append(now)
        unclaimed = ""
        if kind == "line":
            now = now._replace(kind="line", line=line, before=after, printed="")
            running[frame] = now._replace(**outlines(now.file).get(line, {}))
    if running:  # It stopped, or was stopped, within this line.
        run.append(running[max(running)]._replace(printed=unclaimed))
    return Recording(run, result, cut, "".join(event["printed"] for event in events), code)
