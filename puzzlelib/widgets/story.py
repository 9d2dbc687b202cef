"""A recording of a learner's run, retold as steps."""

from collections.abc import Iterator

from puzzlelib.checker.finding import NOT_FOUND, Finding
from puzzlelib.checker.recording import Recording, lines_of, syntax
from puzzlelib.checker.report import MEANINGS
from puzzlelib.checker.result import Result
from puzzlelib.core.contract import In
from puzzlelib.core.moments import Moment
from puzzlelib.core.steps import Step
from puzzlelib.core.task import Task
from puzzlelib.core.wording import clip, last_lines, listing
from puzzlelib.widgets.variables import text_of

FEW, MOST = 60, 250  # Steps to aim for, and to stop at.


def detail(moment: Moment, quiet_calls: set[int]) -> int | None:
    """From 0, for a moment that is always worth a step, to 3; or None if it changes nothing."""
    values = [moment.value] if moment.kind == "return" else list(moment.changes.values())
    if moment.printed or (moment.frame == 0 and moment.kind != "line"):
        return 0
    if not values:
        return None
    if moment.frame in quiet_calls:
        return 3
    if moment.kind == "call" or moment.heads_for_loop:
        return 2
    return 0 if any(isinstance(value, list | tuple | dict) for value in values) else 1


def chosen(run: list[Moment], always: int | None) -> list[int]:
    """The most detail that leaves the steps few. A helper that says yes or no goes first."""
    quiet_calls = {m.frame for m in run if m.kind == "return" and isinstance(m.value, bool)}
    details = [0 if at == always else detail(m, quiet_calls) for at, m in enumerate(run)]
    levels = (
        [at for at, d in enumerate(details) if d is not None and d <= n] for n in (3, 2, 1, 0)
    )
    for shown in levels:
        if len(shown) <= FEW:
            break
    return sorted({*shown[:MOST], *([] if always is None else [always])})


def caption(moment: Moment) -> str:
    if moment.kind == "call":
        return (
            f"{moment.function}({clip(', '.join(map(text_of, moment.arguments)), 90)}) is called."
        )
    changes: dict[str, object] = {}
    for name, new in moment.changes.items():
        old = moment.before.get(name)
        if isinstance(old, dict) and isinstance(new, dict) and old.keys() <= new.keys():
            for key, value in new.items():
                if old.get(key) != value:  # A recording holds every key as text.
                    changes[f"{name}[{repr(key) if key.isidentifier() else key}]"] = value
        else:
            changes[name] = new
    does = [f"sets {name} to {clip(text_of(value), 60)}" for name, value in changes.items()]
    does = does if 0 < len(does) <= 2 else [f"changes {name}" for name in moment.changes][:4]
    does += ["prints"] * bool(moment.printed)
    does += [f"returns {clip(text_of(moment.value), 80)}"] * (moment.kind == "return")
    return f"Line {moment.line} {listing(does)}."


def source_of(recording: Recording) -> tuple[str, dict[tuple[str, int], int]]:
    """The functions that ran, with their own line numbers, and where each line stands in that."""
    text: list[str] = []
    rows: dict[tuple[str, int], int] = {}
    for file in dict.fromkeys(moment.file for moment in recording.run):
        lines = recording.code.lines(file)
        ran = {moment.line for moment in recording.run if moment.file == file}
        for node in syntax(lines).body:
            numbers = lines_of(node)
            if not ran.isdisjoint(numbers):
                rows |= {(file, n): len(text) + i for i, n in enumerate(numbers)}
                text += [*(f"{n:2} {lines[n - 1].rstrip().expandtabs(4)}" for n in numbers), ""]
    return "\n".join(text) or "(The source is not available.)", rows


def ending(task: Task[In], input: In, result: Result, found: bool) -> str:
    """What a run gave. `found` says that something else explains a wrong answer."""
    if result.fault:
        return f"{MEANINGS[result.fault][0]}. {result.detail}".strip()
    gives = f"It gives {clip(task.shown(result.answer or []), 70)}"
    if task.accepts(input, result.answer):
        return f"{gives}, which is right."
    wrong = f"{gives}, but the answer is {clip(task.shown(task.solve(input)), 70)}."
    return wrong if found else f"{wrong} {NOT_FOUND}"


def story(recording: Recording, finding: Finding | None, end: str) -> Iterator[Step[Moment]]:
    run, fault = recording.run, finding.at if finding else None
    (source, rows), shown = source_of(recording), chosen(run, fault)
    printed, told = "", 0
    for at in shown:
        printed, told = printed[-2000:] + "".join(m.printed for m in run[told : at + 1]), at + 1
        text = finding.sentence if finding and at == fault else caption(run[at])
        line, tail = rows.get((run[at].file, run[at].line), -1), "\n".join(last_lines(printed, 4))
        yield Step(text, run[at], source, line, printed=tail, wrong=at == fault)
    if recording.cut or len(shown) >= MOST:
        end = f"The rest of the run is too long to show. {end}"
    last = run[-1] if run else Moment("line", 0, "code that is not your own", "", 0, (), {}, {})
    tail, line = "\n".join(last_lines(recording.printed, 4)), rows.get((last.file, last.line), -1)
    yield Step(end, last, source, line, answer=tuple(recording.result.answer or ()), printed=tail)
