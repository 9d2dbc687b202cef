"""Which line of a run went wrong. No line is named without evidence."""

from typing import NamedTuple

from puzzlelib.checker.recording import Recording
from puzzlelib.checker.result import Place
from puzzlelib.core.contract import In
from puzzlelib.core.moments import Blame, leaving
from puzzlelib.core.task import Task

NOT_FOUND = "The line where it first goes wrong could not be found."
RAISED = {
    "input": "waits for typing.",
    "exit": "ends the program.",
    "recursion": "was running when the calls got too deep.",
    "memory": "runs out of memory.",
    "not-written": "says that it is not written.",
}


class Finding(NamedTuple):
    at: int | None  # The moment, if the recording got that far.
    place: Place
    sentence: str


def find(task: Task[In], input: In, recording: Recording) -> Finding | None:
    run, result = recording.run, recording.result
    if place := result.place:
        there = (i for i, m in enumerate(run) if (m.line, m.kind) == (place.number, "line"))
        mine = [i for i in there if run[i].function == place.function or place.function[0] == "<"]
        does = RAISED.get(result.fault or "", f"raises {result.detail.rstrip('.')}.")
        at = mine[-1] if mine and not recording.cut else None
        return Finding(at, place, f"Line {place.number} {does}")
    if blame := run and evidence(task, input, recording):
        place = recording.place(blame.at)
        return Finding(blame.at, place, f"Line {place.number} {blame.does}")
    return None


def evidence(task: Task[In], input: In, recording: Recording) -> Blame | None:
    run, result, last = recording.run, recording.result, len(recording.run) - 1
    runaway = result.fault in ("timeout", "flood", "memory") and len(run) > 500
    if runaway or recording.cut:  # On a large input, a long run is no sign of anything.
        return endless_loop(recording) if runaway and not task.large(input) else None
    match result.fault:
        case None if result.answer is not None and not task.accepts(input, result.answer):
            return task.blame(run, input, result.answer)
        case "timeout" | "flood" | "memory" | "crash":
            return Blame(last, "was running when it stopped.")
        case "no-return" if run[last].kind == "return":
            return Blame(last, "is the last to run, and no answer is returned.")
        case "wrong-type" if run[last].kind == "return":
            return Blame(last, "returns the wrong kind of thing.")
        case "changes-input" if any(moment.touched for moment in run):
            first = next(at for at, moment in enumerate(run) if moment.touched)
            return Blame(first, "changes a list that belongs to the caller.")
    return None


def endless_loop(recording: Recording) -> Blame | None:
    """The innermost loop that the second half of the recording never left. Its first round."""
    run = recording.run
    half = min(len(run) // 2, len(run) - 1)
    frames = {moment.frame for moment in run[half:]}
    ended = {moment.frame for moment in run if moment.kind == "return"}
    for frame in sorted(frames - ended, reverse=True):
        own = [at for at in range(half, len(run)) if run[at].frame == frame]
        around = [x for x in run[own[0]].loops if leaving(run, own[0], x) == own[-1]]
        if around and run[own[0]].kind == "line":
            loop = next((x for x in reversed(around) if x.kind == "while"), around[0])
            at = next(i for i, m in enumerate(run) if m.frame == frame and loop in m.loops)
            if run[at].line == loop.line:
                return Blame(
                    at, "starts a loop that was still going round hundreds of steps later."
                )
    return None
