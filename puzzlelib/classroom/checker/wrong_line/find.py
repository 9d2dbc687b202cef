"""Which line of a run went wrong. No line is named without evidence."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from puzzlelib.classroom.checker.function_runner import FunctionRunner
from puzzlelib.classroom.checker.run_result import SourceLine
from puzzlelib.classroom.checker.wrong_line.recording import Recording, syntax_tree
from puzzlelib.classroom.checker.wrong_line.repair import Repair
from puzzlelib.classroom.model.generics import InputType
from puzzlelib.classroom.model.moments import Run, WrongMove, wrong_item
from puzzlelib.core.wording import common_start_length, shorten

NOT_FOUND = "We could not find the line with the mistake."
CAUSE = "The cause may be on another line."
RAISED = {
    "input": "waits for typing.",
    "exit": "ends the program.",
    "recursion": "was running when there were too many calls.",
    "memory": "runs out of memory.",
    "not-written": "says that it is not written.",
}


class WrongLine(NamedTuple):
    at: int | None  # The moment, if the recording got that far.
    place: SourceLine
    sentence: str


def find_wrong_line(
    runner: FunctionRunner[InputType], input: InputType, recording: Recording, repair: Repair | None
) -> WrongLine | None:
    """The line that a repair changes, or else the line of a gap, an error or a wrong value."""
    run, result = recording.run, recording.result
    if repair and not repair.edit.helper:
        return repaired_line(runner, input, recording, repair)
    if gap := first_gap(recording):
        return gap
    if place := result.place:
        there = (i for i, m in enumerate(run) if (m.line, m.kind) == (place.number, "line"))
        mine = [i for i in there if run[i].function == place.function or place.function[0] == "<"]
        does = RAISED.get(result.fault or "", f"stops with {result.detail.rstrip('.')}.")
        at = mine[-1] if mine and not recording.cut else None
        return WrongLine(at, place, f"Line {place.number} {does}")
    if not run:
        return None
    if result.fault:
        blame = bad_ending(recording, runner.task.is_large(input))
    else:
        blame = wrong_value(runner, input, recording, repair)
    if blame is None:
        return None
    place = recording.place(blame.at)
    return WrongLine(blame.at, place, f"Line {place.number} {blame.does}")


def first_gap(recording: Recording) -> WrongLine | None:
    """A `...` from a hint, in a function that ran."""
    run = recording.run
    for file, function in dict.fromkeys((moment.file, moment.function) for moment in run):
        lines = recording.code.lines(file)
        for node in ast.walk(syntax_tree(lines)):
            if not isinstance(node, ast.FunctionDef) or node.name != function:
                continue
            if gaps := gaps_in(node):
                line = min(gaps)
                turns = [at for at, m in enumerate(run) if (m.file, m.line) == (file, line)]
                sentence = f"Line {line} still has ... in it. Is something missing there?"
                place = SourceLine.within(lines, line, function)
                return WrongLine(min(turns, default=None), place, sentence)
    return None


def gaps_in(function: ast.FunctionDef) -> list[int]:
    """Students often leave the exercise's own `...` above their code, so that one is no gap."""
    found = []
    for node in ast.walk(function):
        if isinstance(node, ast.Expr) and node in function.body:
            continue
        if isinstance(node, ast.Expr | ast.If | ast.While | ast.BoolOp | ast.Assign | ast.Return):
            for part in ast.iter_child_nodes(node):
                if isinstance(part, ast.Constant) and part.value is Ellipsis:
                    found.append(part.lineno)
    return found


def repaired_line(
    runner: FunctionRunner[InputType], input: InputType, recording: Recording, repair: Repair
) -> WrongLine:
    """The line's last turn before the run first differs from the repaired run."""
    run, (edit, patch) = recording.run, repair
    theirs, repaired = list(effects(run)), list(effects(runner.record_patched(input, patch).run))
    same = common_start_length([effect for _, effect in theirs], [effect for _, effect in repaired])
    differs = theirs[same][0] if same < len(theirs) else len(run)
    line = edit.moved or edit.first
    turns = [at for at, m in enumerate(run) if (m.file, m.line) == (patch.file, line)]
    earlier = [at for at in turns if at <= differs]
    at = earlier[-1] if earlier else min(turns, default=None)
    function = run[turns[0]].function if turns else "your code"
    place = SourceLine.within(recording.code.lines(patch.file), line, function)
    if edit.text.count("\n") > edit.last - edit.first + 1:
        return WrongLine(at, place, f"One more line, next to line {line}, makes every test pass.")
    return WrongLine(at, place, f"One small change to line {line} makes every test pass.")


def effects(run: Run) -> Iterator[tuple[int, object]]:
    """What a run changed and returned, without the line numbers, which an edit may move."""
    for at, moment in enumerate(run):
        if moment.changes or moment.kind == "return":
            yield at, (moment.function, moment.changes, moment.value)


def wrong_value(
    runner: FunctionRunner[InputType], input: InputType, recording: Recording, repair: Repair | None
) -> WrongMove | None:
    run, answer = recording.run, recording.result.answer
    if recording.cut or answer is None:
        return None
    blame = wrong_call(run, repair) if repair else None
    # A helper may build a list or a score over many lines, and the puzzle's rules look at those.
    if blame is None or type(run[blame.at].value) in (list, int):
        blame = (
            runner.task.find_wrong_move(run, input, answer, lambda x: runner.record(x).run) or blame
        )
    return blame and WrongMove(blame.at, f"{blame.does} {CAUSE}")


def wrong_call(run: Run, repair: Repair) -> WrongMove | None:
    """With our helper in place of theirs every test passes. This finds where theirs differs."""
    helper, name = repair.edit.helper, repair.edit.function
    assert helper
    for at, moment in enumerate(run):
        if moment.kind != "return" or (moment.file, moment.function) != (repair.patch.file, name):
            continue
        right = helper.function(*moment.arguments)
        if moment.value != right:
            call = f"{name}({shorten(', '.join(map(repr, moment.arguments)), 80)})"
            blame = WrongMove(at, f"returns {shorten(repr(moment.value), 60)}")
            if isinstance(right, list) and isinstance(moment.value, list):
                blame = wrong_item(run, at, right) or blame
            return WrongMove(
                blame.at, f"{blame.does}, but {call} should return {shorten(repr(right), 60)}."
            )
    return None


def bad_ending(recording: Recording, large: bool) -> WrongMove | None:
    run, fault, last = recording.run, recording.result.fault, len(recording.run) - 1
    if fault in ("timeout", "flood", "memory") and (recording.cut or len(run) > 500):
        return None if large else endless_loop(run)  # A large input needs a long run.
    if recording.cut:
        return None
    match fault:
        case "timeout" | "flood" | "memory" | "crash":
            return WrongMove(last, "was running when it stopped.")
        case "no-return" if run[last].kind == "return":
            nodes = ast.walk(syntax_tree(recording.code.lines(run[last].file)))
            returns = [node for node in nodes if isinstance(node, ast.Return)]
            if any(r.lineno <= run[last].line <= (r.end_lineno or 0) for r in returns):
                return WrongMove(
                    last, "is the last to run, and the value that is returned is None."
                )
            return WrongMove(last, "is the last to run, and it has no return.")
        case "wrong-type" if run[last].kind == "return":
            return WrongMove(last, "returns the wrong type of value.")
        case "changes-input" if any(moment.changed_input for moment in run):
            first = next(at for at, moment in enumerate(run) if moment.changed_input)
            return WrongMove(first, "changes a list that the function was given.")
    return None


def endless_loop(run: Run) -> WrongMove | None:
    """The innermost loop that the second half of the recording never left. Its first round."""
    late = run[len(run) // 2 :]
    ended = {moment.frame for moment in run if moment.kind == "return"}
    for frame in sorted({moment.frame for moment in late} - ended, reverse=True):
        own = [moment for moment in late if moment.frame == frame]
        around = [loop for loop in own[0].loops if all(loop in m.loops for m in own)]
        if around:
            loop = next((x for x in reversed(around) if x.kind == "while"), around[0])
            at = next(i for i, m in enumerate(run) if m.frame == frame and loop in m.loops)
            if run[at].line == loop.line:
                return WrongMove(
                    at, "starts a loop that was still repeating hundreds of steps later."
                )
    return None
