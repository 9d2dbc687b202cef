"""Turning the tracer's events into moments. An event starts a line; a moment says what it did."""

import ast
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from puzzlelib.core.wording import shorten
from puzzlelib_classroom.checker.packing import PackedFunction
from puzzlelib_classroom.checker.results import RunResult, SourceLine

Event = dict[str, Any]  # As worker/tracer.py sends it.


class OtherValue(str):
    """Short text in place of a value that we do not copy: "a Card"."""

    def __repr__(self) -> str:
        return str(self)  # Without quotes, so that it does not look like a string.


class SetValue(tuple[Any, ...]):
    """A set's items, in the same order on every run."""

    def __repr__(self) -> str:
        if not self:
            return "set()"
        return "{" + ", ".join(repr(item) for item in self) + "}"


class Moment(NamedTuple):
    """A function has just been called, has run one line, or has returned."""

    kind: Literal["call", "line", "return"]
    frame: int  # Which call it belongs to. The first call is 0, the next is 1, and so on.
    function: str
    file: str
    line: int
    before: Mapping[str, Any]  # Copies of the variables, by name.
    after: Mapping[str, Any]
    arguments: tuple[Any, ...] = ()  # The function's arguments, as they were when it was called.
    value: Any = None  # What is returned.
    printed: str = ""
    changed_input: bool = False  # Has the code changed its input by now?

    @property
    def changes(self) -> dict[str, Any]:
        """The variables that are new or different after this moment, with their values."""
        changed = {}
        for name, value in self.after.items():
            if name not in self.before or self.before[name] != value:
                changed[name] = value
        return changed


class Definition(NamedTuple):
    node: ast.stmt
    file: str
    lines: list[str]  # Of the whole file.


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

    def definitions(self) -> Iterator[Definition]:
        """The outermost functions and classes in which a line ran."""
        for file in dict.fromkeys(moment.file for moment in self.moments):
            lines_run = {moment.line for moment in self.moments if moment.file == file}
            lines = [line.rstrip("\r\n") + "\n" for line in self.code.lines(file)]
            for node in syntax_tree(lines).body:
                if not lines_run.isdisjoint(lines_of(node)):
                    yield Definition(node, file, lines)

    def names_used(self) -> set[str]:
        """The names in the functions that ran, but not in a call like `debug(x)` on its own."""
        nodes = [node for one in self.definitions() for node in ast.walk(one.node)]
        alone = [node.value for node in nodes if isinstance(node, ast.Expr)]
        unused = [node.func for node in alone if isinstance(node, ast.Call)]
        return {node.id for node in nodes if isinstance(node, ast.Name) and node not in unused}


def last_lines(text: str, most: int) -> list[str]:
    """The end of a text, in at most `most` short lines.

    >>> last_lines("a\\nb\\nc\\nd\\n", 3)
    ['...', 'c', 'd']
    """
    lines = [shorten(line, 160) for line in text.rstrip().splitlines()]
    if len(lines) <= most:
        return lines
    return ["...", *lines[-(most - 1) :]]


def recording_of(events: list[Event], result: RunResult, code: PackedFunction) -> Recording:
    return Recording(
        moments=moments_of(events),
        result=result,
        stopped_early=any(event.get("event") == "cut" for event in events),
        printed="".join(event["printed"] for event in events),
        code=code,
    )


def moments_of(events: list[Event]) -> list[Moment]:
    """The moments of a run. We know what a line did only when its call sends the next event."""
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
            unfinished[frame] = moment._replace(
                kind="line", line=event["line"], before=moment.after, printed=""
            )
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
        before={},
        after=variables,
        arguments=tuple(variables[name] for name in event["parameters"]),
    )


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
            return SetValue(from_json(item) for item in items)
        case {"tuple": items}:
            return tuple(from_json(item) for item in items)
        case {"other": text}:
            return OtherValue(text)
    return value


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
