"""Turning the tracer's events into moments. An event starts a line; a moment says what it did."""

import ast
from collections import defaultdict
from contextlib import suppress
from typing import Any, NamedTuple

from puzzlelib.classroom.checker.packing import PackedFunction
from puzzlelib.classroom.checker.run_result import RunResult, SourceLine
from puzzlelib.classroom.model.moments import Loop, Moment, OtherValue

Event = dict[str, Any]  # As worker/tracer.py sends it.


class Recording(NamedTuple):
    """One run of a student's function, line by line."""

    moments: list[Moment]
    result: RunResult
    stopped_early: bool  # The recording was stopped early, and the function went on without it.
    printed: str
    code: PackedFunction

    def place(self, at: int) -> SourceLine:
        moment = self.moments[at]
        return SourceLine.within(self.code.lines(moment.file), moment.line, moment.function)


class LineFacts(NamedTuple):
    """What the source says about one line. Each is copied to the Moment's field of that name."""

    loops: tuple[Loop, ...]
    reads: frozenset[str]
    starts: frozenset[str]


def recording_of(events: list[Event], result: RunResult, code: PackedFunction) -> Recording:
    return Recording(
        moments=moments_of(events, code),
        result=result,
        stopped_early=any(event.get("event") == "cut" for event in events),
        printed="".join(event["printed"] for event in events),
        code=code,
    )


def moments_of(events: list[Event], code: PackedFunction) -> list[Moment]:
    """The moments of a run. We know what a line did only when its call sends the next event."""
    files = {event["file"] for event in events if event.get("event") == "call"}
    facts = {file: facts_by_line(code.lines(file)) for file in files}
    run: list[Moment] = []
    unfinished: dict[int, Moment] = {}  # For each frame, the moment that it is in the middle of.
    printed = ""  # Since the last line ended.
    for event in events:
        printed += event["printed"]
        kind = event.get("event")
        if kind in (None, "cut"):
            continue
        frame = event["frame"]
        if kind == "call":
            unfinished[frame] = call_moment(event)
            run.append(unfinished[frame])
            continue
        moment = finish_moment(unfinished.pop(frame), event, printed)
        if kind == "line" and moment.kind == "line" and moment.line == event["line"]:
            unfinished[frame] = moment  # A loop on one line is one moment.
            continue
        printed = ""
        if kind == "return":
            run.append(moment._replace(kind="return", value=from_json(event["value"])))
        elif moment.kind == "line":
            run.append(moment)
        if kind == "line":
            unfinished[frame] = start_line(moment, event["line"], facts[moment.file])
    if unfinished:  # The run stopped, or was stopped, within a line of the innermost call.
        run.append(unfinished[max(unfinished)]._replace(printed=printed))
    return run


def call_moment(event: Event) -> Moment:
    variables = variables_of(event)
    return Moment(
        kind="call",
        frame=event["frame"],
        function=event["function"],
        file=event["file"],
        line=event["line"],
        loops=(),
        before={},
        after=variables,
        arguments=tuple(variables[name] for name in event["parameters"]),
    )


def start_line(previous: Moment, line: int, facts: dict[int, LineFacts]) -> Moment:
    """The moment that follows `previous` in the same call, before its line has done anything."""
    moment = previous._replace(kind="line", line=line, before=previous.after, printed="")
    if line not in facts:  # We do not have the source.
        return moment
    loops, reads, starts = facts[line]
    return moment._replace(loops=loops, reads=reads, starts=starts)


def finish_moment(moment: Moment, next_event: Event, printed: str) -> Moment:
    """A moment with what it did. The tracer sends the variables only if they have changed."""
    after = variables_of(next_event) if "values" in next_event else moment.after
    return moment._replace(after=after, printed=printed, changed_input=next_event["changed_input"])


def variables_of(event: Event) -> dict[str, Any]:
    return {name: from_json(value) for name, value in event["values"].items()}


def from_json(value: Any) -> Any:
    """The value that tracer.to_json copied."""
    match value:
        case list():
            return [from_json(item) for item in value]
        case {"dict": pairs}:
            return {from_json(key): from_json(item) for key, item in pairs}
        case {"set": items}:
            return tuple(from_json(item) for item in items)
        case {"other": text}:
            return OtherValue(text)
    return value


def facts_by_line(lines: list[str]) -> dict[int, LineFacts]:
    loops: dict[int, list[Loop]] = defaultdict(list)
    reads: dict[int, set[str]] = defaultdict(set)
    writes: dict[int, set[str]] = defaultdict(set)
    for node in ast.walk(syntax_tree(lines)):  # Outer loops come before inner ones.
        if isinstance(node, ast.For | ast.While):
            loop = Loop(node.lineno, "for" if isinstance(node, ast.For) else "while")
            last_line = lines_of(node.body[-1])[-1]
            for line in range(node.lineno, last_line + 1):
                loops[line].append(loop)
        elif isinstance(node, ast.AugAssign):  # `total += 1` reads total too.
            reads[node.lineno].add(ast.unparse(node.target))
        elif isinstance(node, ast.Name | ast.Attribute):
            names = writes if isinstance(node.ctx, ast.Store) else reads
            names[node.lineno].add(ast.unparse(node))
    facts = {}
    for line in range(1, len(lines) + 1):
        starts = writes[line] - reads[line]
        facts[line] = LineFacts(tuple(loops[line]), frozenset(reads[line]), frozenset(starts))
    return facts


def syntax_tree(lines: list[str]) -> ast.Module:
    """A file's tree, or an empty one if it is not Python. A cell's % and ! lines are skipped."""
    without_magics = ["\n" if line.lstrip().startswith(("%", "!")) else line for line in lines]
    for version in (lines, without_magics):
        with suppress(SyntaxError, ValueError):
            return ast.parse("".join(version))
    return ast.Module([], [])


def lines_of(statement: ast.stmt) -> range:
    """The numbers of a statement's lines, with those of its decorators."""
    decorators = getattr(statement, "decorator_list", [])
    first = decorators[0].lineno if decorators else statement.lineno
    last = statement.end_lineno or first
    return range(first, last + 1)
