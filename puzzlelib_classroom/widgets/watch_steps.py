"""A recording of a student's function, turned into steps with captions."""

import re
from collections.abc import Iterator
from dataclasses import replace

from puzzlelib.core.wording import join_with_and, shorten
from puzzlelib_classroom.checker.recording import Moment, Recording, last_lines, lines_of
from puzzlelib_classroom.checker.wrong_line.find import Finding
from puzzlelib_classroom.model.steps import Step

IDEAL_STEPS = 60  # Details are left out until there are no more steps than this...
MAX_STEPS = 250  # ...and if there are still more than this, the end is cut off.
PRINTED_LINES = 4  # How much of the function's output a step shows.
PRINTED_CHARACTERS = 2000  # Enough for those lines.
BUTTONS = {"repair": "First wrong move", "error": "Go to the error"}  # By the kind of finding.

# How much a moment deserves a step. In a long run, the higher levels are left out first.
ALWAYS = 0  # It prints, or changes a list or a dict.
SINGLE_VALUE = 1  # It sets a number or a string, or it is a condition that the report names.
LOOP_OR_CALL = 2
INSIDE_A_TEST = 3  # It is in a function that returns True or False, such as `fits`.


def detail_level(moment: Moment, text: str, is_named: bool, yes_no_calls: set[int]) -> int | None:
    """One of the four levels above, or None for a moment that changes nothing."""
    if moment.printed:
        return ALWAYS
    if moment.frame == 0 and moment.kind != "line":  # The start or the end of the whole run.
        return ALWAYS
    if is_named and re.match(r"(if|elif|while)\b", text):
        return SINGLE_VALUE
    new_values = [moment.value] if moment.kind == "return" else list(moment.changes.values())
    if not new_values:
        return None
    if moment.frame in yes_no_calls:
        return INSIDE_A_TEST
    if moment.kind == "call" or text.startswith("for "):
        return LOOP_OR_CALL
    if any(isinstance(value, list | tuple | dict) for value in new_values):
        return ALWAYS
    return SINGLE_VALUE


def moments_to_show(recording: Recording, finding: Finding) -> list[int]:
    """The indexes of the moments that are worth a step. The marked one always is."""
    run = recording.moments
    yes_no_calls = set()  # The calls that return True or False.
    for moment in run:
        if moment.kind == "return" and isinstance(moment.value, bool):
            yes_no_calls.add(moment.frame)

    levels = {}
    for i, moment in enumerate(run):
        place = recording.place(i)
        level = detail_level(moment, place.text, place == finding.place, yes_no_calls)
        if i == finding.at:
            levels[i] = ALWAYS
        elif level is not None:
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
        arguments = ", ".join(repr(argument) for argument in moment.arguments)
        return f"{moment.function}({shorten(arguments, 90)}) is called."
    actions = []
    for name, value in assignments(moment).items():
        actions.append(f"sets {name} to {shorten(repr(value), 60)}")
    if len(actions) not in (1, 2):  # There is room for two values. Otherwise give only names.
        actions = [f"changes {name}" for name in moment.changes][:4]
    if moment.printed:
        actions.append("prints")
    if moment.kind == "return":
        actions.append(f"returns {shorten(repr(moment.value), 80)}")
    if not actions:
        actions.append("tests a condition")
    return f"Line {moment.line} {join_with_and(actions)}."


def listing_of(recording: Recording) -> tuple[str, dict[tuple[str, int], int]]:
    """The numbered source of the functions that ran, and the row of each (file, line) in it."""
    listing: list[str] = []
    rows = {}
    for node, file, lines in recording.definitions():
        for number in lines_of(node):
            rows[file, number] = len(listing)
            listing.append(f"{number:2} {lines[number - 1].rstrip().expandtabs(4)}")
        listing.append("")
    return "\n".join(listing) or "(The source is not available.)", rows


def steps_of(
    recording: Recording, finding: Finding | None, last_caption: str
) -> Iterator[Step[Moment]]:
    """A step for each moment that is worth one, and a last step that holds the answer."""
    run = recording.moments
    source, rows = listing_of(recording)
    finding = finding or Finding("other", "")
    worth_showing = moments_to_show(recording, finding)
    shown = set(worth_showing[:MAX_STEPS])
    left_out = set(worth_showing[MAX_STEPS:]) - {finding.at}

    def step(text: str, moment: Moment, printed: str) -> Step[Moment]:
        row = rows.get((moment.file, moment.line), -1)
        printed = "\n".join(last_lines(printed, PRINTED_LINES))
        return Step(text, moment, source, line=row, printed=printed)

    printed = ""
    for i, moment in enumerate(run):
        printed = printed[-PRINTED_CHARACTERS:] + moment.printed
        if i == finding.at:
            label = BUTTONS.get(finding.kind, f"Go to line {moment.line}")
            yield replace(step(finding.sentence, moment, printed), wrong=label)
        elif i in shown:
            yield step(caption(moment), moment, printed)

    if recording.stopped_early or left_out:
        last_caption = f"The rest of the run is too long to show. {last_caption}"
    # If none of the student's own lines ran, there is no picture.
    last_step = step(last_caption, run[-1], recording.printed) if run else Step(last_caption, None)
    yield replace(last_step, answer=tuple(recording.result.answer or ()))
