"""What a report says about the line of a run that went wrong. It says only what we have seen."""

import ast
from typing import Any, Literal, NamedTuple

from puzzlelib_classroom.checker.function_runner import FunctionRunner
from puzzlelib_classroom.checker.recording import Moment, Recording, lines_of, syntax_tree
from puzzlelib_classroom.checker.results import FATAL_FAULTS, SourceLine
from puzzlelib_classroom.checker.worker.requests import Patch
from puzzlelib_classroom.checker.wrong_line.repair import diff_of

LONG_RUN = 500  # Moments. A run that is stopped sooner was not going round an endless loop.
LABELS = {"-": "Remove:", "+": "Add:", " ": ""}  # In place of difflib's signs.


class Finding(NamedTuple):
    """A sentence about a run, and the line that it names."""

    kind: Literal["repair", "gap", "error", "other"]
    sentence: str
    place: SourceLine | None = None
    at: int | None = None  # The moment that Watch marks.
    change: list[str] | None = None  # Of a repair.


def find_wrong_line(
    runner: FunctionRunner, input: Any, recording: Recording, repairs: list[Patch]
) -> Finding | None:
    """The line with the smallest repair, or else a gap, an error, or the way that the run ended."""
    result = recording.result
    if len(repairs) == 1:  # If two are equally small, we cannot tell which line has the mistake.
        return repaired_line(runner, input, recording, repairs[0])
    if gap := first_gap(recording):
        return gap
    if result.place:
        return line_that_raised(recording, result.place)
    is_long = recording.stopped_early or len(recording.moments) > LONG_RUN
    if result.fault in ("timeout", "flood", "memory") and is_long:
        if runner.task.is_large(input):  # A large input needs a long run.
            return None
        return endless_loop(recording)
    return None if recording.stopped_early else line_of_fault(recording)


def moments_on_line(run: list[Moment], file: str, line: int) -> list[int]:
    return [at for at, moment in enumerate(run) if moment.file == file and moment.line == line]


def repaired_line(
    runner: FunctionRunner, input: Any, recording: Recording, repair: Patch
) -> Finding:
    lines = recording.code.lines(repair.file)
    place = SourceLine.within(lines, repair.line, function_at(lines, repair.line))
    diff = diff_of(repair, lines)
    change = [f"{LABELS[row[0]]:8}{row[1:]}" for row in diff if row[0] in LABELS]
    removed = sum(row.startswith("-") for row in diff)
    line = f"line {place.number}"
    if removed > 1 or place.text.count("(") > place.text.count(")"):
        line = f"the code that starts on {line}"
    if removed:
        sentence = f"One small change to {line} makes every test pass."
    else:
        sentence = f"One more line, next to {line}, makes every test pass."
    # The wrong move is the last time that the line ran before its repair made a difference.
    differs_at = first_difference(recording.moments, runner.record_patched(input, repair).moments)
    visits = moments_on_line(recording.moments, repair.file, repair.line)
    earlier_visits = [at for at in visits if at <= differs_at]
    wrong_move = max(earlier_visits, default=min(visits, default=None))
    return Finding("repair", sentence, place, wrong_move, change)


def function_at(lines: list[str], number: int) -> str:
    """The name of the innermost function that holds a line."""
    name = "your code"
    for node in ast.walk(syntax_tree(lines)):  # Outer functions come before inner ones.
        if isinstance(node, ast.FunctionDef) and number in lines_of(node):
            name = node.name
    return name


def first_difference(run: list[Moment], repaired_run: list[Moment]) -> int:
    """The first moment of `run` whose effect is not that of the repaired run, or else len(run)."""
    repaired_effects = (effect(moment) for moment in repaired_run if effect(moment))
    for at, moment in enumerate(run):
        if effect(moment) and effect(moment) != next(repaired_effects, None):
            return at
    return len(run)


def effect(moment: Moment) -> tuple[object, ...] | None:
    """What a moment changed or returned. Its line is left out, because an edit may move it."""
    if moment.changes or moment.kind == "return":
        return moment.function, moment.changes, moment.value
    return None


def first_gap(recording: Recording) -> Finding | None:
    """The first `...` from a hint that is still in a function that ran."""
    for definition, file, lines in recording.definitions():
        for node in ast.walk(definition):
            if isinstance(node, ast.FunctionDef) and (gaps := lines_with_gaps(node)):
                place = SourceLine.within(lines, min(gaps), node.name)
                sentence = f"{place.name} still has ... in it. Is something missing there?"
                visits = moments_on_line(recording.moments, file, place.number)
                return Finding("gap", sentence, place, min(visits, default=None))
    return None


def lines_with_gaps(function: ast.FunctionDef) -> list[int]:
    """Students often leave the exercise's own `...`. That is no gap, and nor is tuple[int, ...]."""
    nodes = list(ast.walk(function))
    not_gaps = [node.value for node in function.body if isinstance(node, ast.Expr)]
    not_gaps += [item for node in nodes if isinstance(node, ast.Tuple) for item in node.elts]
    constants = [node for node in nodes if isinstance(node, ast.Constant)]
    return [node.lineno for node in constants if node.value is Ellipsis and node not in not_gaps]


def line_that_raised(recording: Recording, place: SourceLine) -> Finding:
    """The line of an error, at the last time that it ran."""
    result = recording.result
    sentence = f"{place.name} was running when it stopped."
    if result.fault == "exception":
        sentence = f"{place.name} stops with {result.detail.rstrip('.')}."
    if result.callers:
        caller = result.callers[0]
        sentence += f" It was called from line {caller.number}, in {caller.function}."
    if recording.stopped_early:
        return Finding("error", sentence, place)
    visits = []
    for at, moment in enumerate(recording.moments):
        if moment.kind == "line" and recording.place(at) == place:
            visits.append(at)
    return Finding("error", sentence, place, max(visits, default=None))


def line_of_fault(recording: Recording) -> Finding | None:
    """The line of a fault that raises no error, if we saw the line do it."""
    fault = recording.result.fault
    for at, moment in enumerate(recording.moments):
        place = recording.place(at)
        if fault == "changes-input" and moment.changed_input:
            sentence = f"{place.name} changes a list that the function was given."
            return Finding("other", sentence, place, at)
        if fault in FATAL_FAULTS and moment is recording.moments[-1]:
            return Finding("other", f"{place.name} was running when it stopped.", place, at)
    return None


def endless_loop(recording: Recording) -> Finding | None:
    """The innermost loop that the second half of the run never left.

    No line is named, because the cause may be on any line of the loop, or outside it.
    """
    run = recording.moments
    second_half = run[len(run) // 2 :]
    returned = {moment.frame for moment in run if moment.kind == "return"}
    unfinished = {moment.frame for moment in second_half} - returned
    for frame in sorted(unfinished, reverse=True):
        moments = [moment for moment in second_half if moment.frame == frame]
        lines_run = {moment.line for moment in moments}
        nodes = list(ast.walk(syntax_tree(recording.code.lines(moments[0].file))))
        for node in reversed(nodes):  # Inner loops first.
            if isinstance(node, ast.For | ast.While) and lines_run <= set(lines_of(node)):
                loop = f"The loop that starts on line {node.lineno}, in {moments[0].function},"
                return Finding("other", f"{loop} did not end while we watched it.")
    return None
