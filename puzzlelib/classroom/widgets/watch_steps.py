"""A recording of a student's function, turned into steps with captions."""

from collections.abc import Iterator

from puzzlelib.classroom.checker.recording import Recording, lines_of, syntax_tree
from puzzlelib.classroom.checker.wrong_line.find import WrongLine
from puzzlelib.classroom.model.moments import Moment
from puzzlelib.classroom.model.steps import Step
from puzzlelib.classroom.widgets.watch_drawing import text_of
from puzzlelib.core.wording import join_with_and, last_lines, shorten

IDEAL_STEPS = 60  # Details are left out until there are no more steps than this...
MAX_STEPS = 250  # ...and if there are still more than this, the end is cut off.
PRINTED_LINES = 4  # How much of the function's output a step shows.
PRINTED_CHARACTERS = 2000  # Enough for those lines.

# How much a moment deserves a step. In a long run, the higher levels are left out first.
ALWAYS = 0  # It prints, or changes a list or a dict.
SINGLE_VALUE = 1  # It sets a number or a string.
LOOP_OR_CALL = 2
INSIDE_A_TEST = 3  # It is in a function that returns True or False, such as `fits`.

# The picture for a run in which none of the student's own lines ran.
NO_MOMENT = Moment(
    kind="line",
    frame=0,
    function="code that is not your own",
    file="",
    line=0,
    loops=(),
    before={},
    after={},
)


def detail_level(moment: Moment, yes_no_calls: set[int]) -> int | None:
    """One of the four levels above, or None for a moment that changes nothing."""
    if moment.printed:
        return ALWAYS
    if moment.frame == 0 and moment.kind != "line":  # The start or the end of the whole run.
        return ALWAYS
    new_values = [moment.value] if moment.kind == "return" else list(moment.changes.values())
    if not new_values:
        return None
    if moment.frame in yes_no_calls:
        return INSIDE_A_TEST
    if moment.kind == "call" or moment.is_for_line:
        return LOOP_OR_CALL
    if any(isinstance(value, list | tuple | dict) for value in new_values):
        return ALWAYS
    return SINGLE_VALUE


def moments_to_show(run: list[Moment], wrong_at: int | None) -> list[int]:
    """The indexes of the moments that are worth a step. The first wrong move always is."""
    yes_no_calls = set()  # The calls that return True or False.
    for moment in run:
        if moment.kind == "return" and isinstance(moment.value, bool):
            yes_no_calls.add(moment.frame)

    levels = {}
    for i, moment in enumerate(run):
        level = ALWAYS if i == wrong_at else detail_level(moment, yes_no_calls)
        if level is not None:
            levels[i] = level

    shown = list(levels)
    for level_to_drop in (INSIDE_A_TEST, LOOP_OR_CALL, SINGLE_VALUE):
        if len(shown) > IDEAL_STEPS:
            shown = [i for i in shown if levels[i] != level_to_drop]
    return shown


def assignments(moment: Moment) -> dict[str, object]:
    """What a line set, and to what. For a dict it gives the entries, as in "scores['Yuri']"."""
    assigned: dict[str, object] = {}
    for name, new in moment.changes.items():
        old = moment.before.get(name)
        if isinstance(old, dict) and isinstance(new, dict) and old.keys() <= new.keys():
            for key, value in new.items():
                if old.get(key) != value:
                    assigned[f"{name}[{key!r}]"] = value
        else:
            assigned[name] = new
    return assigned


def caption(moment: Moment) -> str:
    if moment.kind == "call":
        arguments = ", ".join(text_of(argument) for argument in moment.arguments)
        return f"{moment.function}({shorten(arguments, 90)}) is called."
    actions = []
    for name, value in assignments(moment).items():
        actions.append(f"sets {name} to {shorten(text_of(value), 60)}")
    if len(actions) not in (1, 2):  # There is room for two values. Otherwise give only names.
        actions = [f"changes {name}" for name in moment.changes][:4]
    if moment.printed:
        actions.append("prints")
    if moment.kind == "return":
        actions.append(f"returns {shorten(text_of(moment.value), 80)}")
    return f"Line {moment.line} {join_with_and(actions)}."


def listing_of(recording: Recording) -> tuple[str, dict[tuple[str, int], int]]:
    """The numbered source of the functions that ran, and the row of each (file, line) in it."""
    lines_run: dict[str, set[int]] = {}
    for moment in recording.moments:
        lines_run.setdefault(moment.file, set()).add(moment.line)

    listing: list[str] = []
    rows = {}
    for file in lines_run:
        lines = recording.code.lines(file)
        for statement in syntax_tree(lines).body:
            numbers = lines_of(statement)
            if lines_run[file].isdisjoint(numbers):
                continue
            for number in numbers:
                rows[file, number] = len(listing)
                listing.append(f"{number:2} {lines[number - 1].rstrip().expandtabs(4)}")
            listing.append("")
    return "\n".join(listing) or "(The source is not available.)", rows


def steps_of(
    recording: Recording, wrong_line: WrongLine | None, last_caption: str
) -> Iterator[Step[Moment]]:
    """A step for each moment that is worth one, and a last step that holds the answer."""
    run = recording.moments
    source, rows = listing_of(recording)
    wrong_at = wrong_line.at if wrong_line else None
    worth_showing = moments_to_show(run, wrong_at)
    shown = worth_showing[:MAX_STEPS]
    if wrong_at is not None and wrong_at not in shown:
        shown.append(wrong_at)

    def step(
        text: str,
        moment: Moment,
        printed: str,
        wrong: bool = False,
        answer: tuple[object, ...] | None = None,
    ) -> Step[Moment]:
        return Step(
            caption=text,
            scene=moment,
            source=source,
            line=rows.get((moment.file, moment.line), -1),
            printed="\n".join(last_lines(printed, PRINTED_LINES)),
            wrong=wrong,
            answer=answer,
        )

    printed = ""
    start = 0  # The first moment whose output is not yet in `printed`.
    for i in shown:
        new_output = "".join(moment.printed for moment in run[start : i + 1])
        printed = printed[-PRINTED_CHARACTERS:] + new_output
        start = i + 1
        if wrong_line and i == wrong_line.at:
            yield step(wrong_line.sentence, run[i], printed, wrong=True)
        else:
            yield step(caption(run[i]), run[i], printed)

    if recording.stopped_early or len(shown) < len(worth_showing):
        last_caption = f"The rest of the run is too long to show. {last_caption}"
    last_moment = run[-1] if run else NO_MOMENT
    answer = tuple(recording.result.answer or ())
    yield step(last_caption, last_moment, recording.printed, answer=answer)
