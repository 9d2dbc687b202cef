"""A recording of a learner's run, retold as steps."""

from collections.abc import Iterator

from puzzlelib.classroom.checker.run_result import RunResult
from puzzlelib.classroom.checker.verdicts import MEANINGS
from puzzlelib.classroom.checker.wrong_line.find import NOT_FOUND, WrongLine
from puzzlelib.classroom.checker.wrong_line.recording import Recording, lines_of, syntax_tree
from puzzlelib.classroom.model.generics import InputType
from puzzlelib.classroom.model.moments import Moment
from puzzlelib.classroom.model.steps import Step
from puzzlelib.classroom.model.task import Task
from puzzlelib.classroom.widgets.watch_drawing import text_of
from puzzlelib.core.wording import join_with_and, last_lines, shorten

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
        arguments = ", ".join(map(text_of, moment.arguments))
        return f"{moment.function}({shorten(arguments, 90)}) is called."
    changes: dict[str, object] = {}
    for name, new in moment.changes.items():
        old = moment.before.get(name)
        if isinstance(old, dict) and isinstance(new, dict) and old.keys() <= new.keys():
            for key, value in new.items():
                if old.get(key) != value:  # A recording holds every key as text.
                    changes[f"{name}[{repr(key) if key.isidentifier() else key}]"] = value
        else:
            changes[name] = new
    does = [f"sets {name} to {shorten(text_of(value), 60)}" for name, value in changes.items()]
    does = does if 0 < len(does) <= 2 else [f"changes {name}" for name in moment.changes][:4]
    does += ["prints"] * bool(moment.printed)
    does += [f"returns {shorten(text_of(moment.value), 80)}"] * (moment.kind == "return")
    return f"Line {moment.line} {join_with_and(does)}."


def source_of(recording: Recording) -> tuple[str, dict[tuple[str, int], int]]:
    """The functions that ran, with their own line numbers, and where each line stands in that."""
    text: list[str] = []
    rows: dict[tuple[str, int], int] = {}
    for file in dict.fromkeys(moment.file for moment in recording.run):
        lines = recording.code.lines(file)
        ran = {moment.line for moment in recording.run if moment.file == file}
        for node in syntax_tree(lines).body:
            numbers = lines_of(node)
            if not ran.isdisjoint(numbers):
                rows |= {(file, n): len(text) + i for i, n in enumerate(numbers)}
                text += [*(f"{n:2} {lines[n - 1].rstrip().expandtabs(4)}" for n in numbers), ""]
    return "\n".join(text) or "(The source is not available.)", rows


def ending(task: Task[InputType], input: InputType, result: RunResult, found: bool) -> str:
    """What a run gave. `found` says that something else explains a wrong answer."""
    if result.fault:
        return f"{MEANINGS[result.fault].headline}. {result.detail}".strip()
    gives = f"It gives {shorten(task.answer_text(result.answer or []), 70)}"
    if task.accepts(input, result.answer):
        return f"{gives}, which is right."
    wrong = f"{gives}, but the answer is {shorten(task.answer_text(task.solve(input)), 70)}."
    return wrong if found else f"{wrong} {NOT_FOUND}"


def story(recording: Recording, wrong_line: WrongLine | None, end: str) -> Iterator[Step[Moment]]:
    run, fault = recording.run, wrong_line.at if wrong_line else None
    (source, rows), shown = source_of(recording), chosen(run, fault)
    printed, told = "", 0
    for at in shown:
        printed, told = printed[-2000:] + "".join(m.printed for m in run[told : at + 1]), at + 1
        text = wrong_line.sentence if wrong_line and at == fault else caption(run[at])
        line, tail = rows.get((run[at].file, run[at].line), -1), "\n".join(last_lines(printed, 4))
        yield Step(text, run[at], source, line, printed=tail, wrong=at == fault)
    if recording.cut or len(shown) >= MOST:
        end = f"The rest of the run is too long to show. {end}"
    last = run[-1] if run else Moment("line", 0, "code that is not your own", "", 0, (), {}, {})
    tail, line = "\n".join(last_lines(recording.printed, 4)), rows.get((last.file, last.line), -1)
    yield Step(end, last, source, line, answer=tuple(recording.result.answer or ()), printed=tail)
