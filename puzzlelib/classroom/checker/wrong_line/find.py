"""Choosing the line of a run that went wrong. No line is named without evidence."""

import ast
from typing import NamedTuple

from puzzlelib.classroom.checker.function_runner import FunctionRunner
from puzzlelib.classroom.checker.recording import Recording, lines_of, syntax_tree
from puzzlelib.classroom.checker.run_result import SourceLine
from puzzlelib.classroom.checker.wrong_line.repair import Repair
from puzzlelib.classroom.model.generics import InputType
from puzzlelib.classroom.model.moments import Loop, Moment, Run, WrongMove, wrong_item
from puzzlelib.core.wording import common_start_length, shorten

NOT_FOUND = "We could not find the line with the mistake."
MAY_BE_ELSEWHERE = "The cause may be on another line."
WHAT_THE_LINE_DOES = {  # For each fault that is not an ordinary error.
    "input": "waits for typing.",
    "exit": "ends the program.",
    "recursion": "was running when there were too many calls.",
    "memory": "runs out of memory.",
    "not-written": "says that it is not written.",
}
LONG_RUN = 500  # Moments. A run that is stopped sooner was not going round an endless loop.


class WrongLine(NamedTuple):
    """The line that a report names, and what it says about it.

    A puzzle's rules give a WrongMove, which is only a moment and half a sentence. This adds the
    line's text, and it can name a line that is not in the recording.
    """

    at: int | None  # The index of the moment, if the recording has one for this line.
    place: SourceLine
    sentence: str


def find_wrong_line(
    runner: FunctionRunner[InputType], input: InputType, recording: Recording, repair: Repair | None
) -> WrongLine | None:
    """The line that a repair changes, or else the line of a gap, an error or a wrong value."""
    result = recording.result
    if repair and not repair.edit.helper:
        return repaired_line(runner, input, recording, repair)
    if gap := first_gap(recording):
        return gap
    if result.place:
        return line_that_raised(recording, result.place)
    if not recording.moments:
        return None
    if result.fault:
        move = cause_of_fault(recording, runner.task.is_large(input))
    else:
        move = wrong_value(runner, input, recording, repair)
    if move is None:
        return None
    place = recording.place(move.at)
    return WrongLine(move.at, place, f"Line {place.number} {move.does}")


def moments_on_line(run: Run, file: str, line: int) -> list[int]:
    return [at for at, moment in enumerate(run) if moment.file == file and moment.line == line]


def repaired_line(
    runner: FunctionRunner[InputType], input: InputType, recording: Recording, repair: Repair
) -> WrongLine:
    """The edited line, at the last time that it ran before the repair made a difference."""
    run = recording.moments
    edit, patch = repair
    line = edit.moved_line or edit.first
    differs_at = first_difference(run, runner.record_patched(input, patch).moments)
    visits = moments_on_line(run, patch.file, line)
    earlier_visits = [at for at in visits if at <= differs_at]
    at = earlier_visits[-1] if earlier_visits else min(visits, default=None)
    function = run[visits[0]].function if visits else "your code"
    place = SourceLine.within(recording.code.lines(patch.file), line, function)
    if edit.adds_a_line():
        return WrongLine(at, place, f"One more line, next to line {line}, makes every test pass.")
    return WrongLine(at, place, f"One small change to line {line} makes every test pass.")


def first_difference(run: Run, repaired_run: Run) -> int:
    """The first moment of `run` whose effect is not that of the repaired run, or else len(run)."""
    original = effects(run)
    same = common_start_length(list(original.values()), list(effects(repaired_run).values()))
    if same == len(original):
        return len(run)
    return list(original)[same]


def effects(run: Run) -> dict[int, object]:
    """What each moment changed or returned. Line numbers are left out, as an edit may move them."""
    found: dict[int, object] = {}
    for at, moment in enumerate(run):
        if moment.changes or moment.kind == "return":
            found[at] = (moment.function, moment.changes, moment.value)
    return found


def first_gap(recording: Recording) -> WrongLine | None:
    """The first `...` from a hint that is still in a function that ran."""
    run = recording.moments
    for file, function in dict.fromkeys((moment.file, moment.function) for moment in run):
        lines = recording.code.lines(file)
        for node in ast.walk(syntax_tree(lines)):
            if not isinstance(node, ast.FunctionDef) or node.name != function:
                continue
            if gaps := lines_with_gaps(node):
                line = min(gaps)
                at = min(moments_on_line(run, file, line), default=None)
                sentence = f"Line {line} still has ... in it. Is something missing there?"
                return WrongLine(at, SourceLine.within(lines, line, function), sentence)
    return None


def lines_with_gaps(function: ast.FunctionDef) -> list[int]:
    found = []
    for node in ast.walk(function):
        if isinstance(node, ast.Expr) and node in function.body:
            continue  # Students often leave the exercise's own `...` above their code.
        if isinstance(node, ast.Expr | ast.If | ast.While | ast.BoolOp | ast.Assign | ast.Return):
            for part in ast.iter_child_nodes(node):
                if isinstance(part, ast.Constant) and part.value is Ellipsis:
                    found.append(part.lineno)
    return found


def line_that_raised(recording: Recording, place: SourceLine) -> WrongLine:
    """The line of an error, at the last time that it ran."""
    result = recording.result
    if result.fault in WHAT_THE_LINE_DOES:
        sentence = f"Line {place.number} {WHAT_THE_LINE_DOES[result.fault]}"
    else:
        sentence = f"Line {place.number} stops with {result.detail.rstrip('.')}."
    if recording.stopped_early:
        return WrongLine(None, place, sentence)
    # A <lambda> or a <listcomp> is recorded as part of the function that holds it.
    has_no_name = place.function.startswith("<")
    last_visit = None
    for at, moment in enumerate(recording.moments):
        in_function = has_no_name or moment.function == place.function
        if in_function and moment.kind == "line" and moment.line == place.number:
            last_visit = at
    return WrongLine(last_visit, place, sentence)


def wrong_value(
    runner: FunctionRunner[InputType], input: InputType, recording: Recording, repair: Repair | None
) -> WrongMove | None:
    """Where a run that gave a wrong answer first made a wrong value."""
    run = recording.moments
    answer = recording.result.answer
    if recording.stopped_early or answer is None:
        return None
    move = wrong_helper_call(run, repair) if repair else None
    # If the move only returns a wrong list or score, that value was built on earlier lines, and the
    # puzzle's rules may find which one. `type` is used because a bool is a kind of int.
    if move is None or type(run[move.at].value) in (list, int):
        by_rules = runner.task.find_wrong_move(
            run, input, answer, lambda other_input: runner.record(other_input).moments
        )
        if by_rules:
            move = by_rules
    if move is None:
        return None
    return WrongMove(move.at, f"{move.does} {MAY_BE_ELSEWHERE}")


def wrong_helper_call(run: Run, repair: Repair) -> WrongMove | None:
    """The first call where the student's helper differs from ours, which the repair put in."""
    helper = repair.edit.helper
    name = repair.edit.function
    assert helper
    for at, moment in enumerate(run):
        if moment.kind != "return" or moment.file != repair.patch.file or moment.function != name:
            continue
        right = helper.function(*moment.arguments)
        if moment.value == right:
            continue
        move = None
        if isinstance(right, list) and isinstance(moment.value, list):
            move = wrong_item(run, at, right)
        if move is None:
            move = WrongMove(at, f"returns {shorten(repr(moment.value), 60)}")
        arguments = ", ".join(repr(argument) for argument in moment.arguments)
        should = f"{name}({shorten(arguments, 80)}) should return {shorten(repr(right), 60)}"
        return WrongMove(move.at, f"{move.does}, but {should}.")
    return None


def cause_of_fault(recording: Recording, input_is_large: bool) -> WrongMove | None:
    """The moment to blame for a fault that no line raised, such as a timeout."""
    run = recording.moments
    fault = recording.result.fault
    if fault in ("timeout", "flood", "memory") and (recording.stopped_early or len(run) > LONG_RUN):
        return None if input_is_large else endless_loop(run)  # A large input needs a long run.
    if recording.stopped_early:
        return None
    last = len(run) - 1
    returned = run[last].kind == "return"
    if fault in ("timeout", "flood", "memory", "crash"):
        return WrongMove(last, "was running when it stopped.")
    if fault == "no-return" and returned:
        if is_on_return_statement(recording, run[last]):
            return WrongMove(last, "is the last to run, and the value that is returned is None.")
        return WrongMove(last, "is the last to run, and it has no return.")
    if fault == "wrong-type" and returned:
        return WrongMove(last, "returns the wrong type of value.")
    if fault == "changes-input":
        for at, moment in enumerate(run):
            if moment.changed_input:
                return WrongMove(at, "changes a list that the function was given.")
    return None


def is_on_return_statement(recording: Recording, moment: Moment) -> bool:
    nodes = ast.walk(syntax_tree(recording.code.lines(moment.file)))
    return any(isinstance(node, ast.Return) and moment.line in lines_of(node) for node in nodes)


def endless_loop(run: Run) -> WrongMove | None:
    """The start of a loop that the second half of the run never left, in the innermost call."""
    second_half = run[len(run) // 2 :]
    returned = {moment.frame for moment in run if moment.kind == "return"}
    unfinished = {moment.frame for moment in second_half} - returned
    for frame in sorted(unfinished, reverse=True):
        loop = loop_never_left([moment for moment in second_half if moment.frame == frame])
        if loop is None:
            continue
        in_loop = [
            at for at, moment in enumerate(run) if moment.frame == frame and loop in moment.loops
        ]
        start = in_loop[0]
        if run[start].line == loop.line:
            does = "starts a loop that was still repeating hundreds of steps later."
            return WrongMove(start, does)
    return None


def loop_never_left(moments: list[Moment]) -> Loop | None:
    """Of the loops that hold all these moments, the innermost `while`, or else the outermost."""
    loops = [loop for loop in moments[0].loops if all(loop in other.loops for other in moments)]
    for loop in reversed(loops):
        if loop.kind == "while":
            return loop
    return loops[0] if loops else None
