"""What `mark` prints: how many passed, who made each mistake, and an input to show the class."""

from collections import defaultdict
from textwrap import fill, indent
from typing import Any

from puzzlelib.classroom.checker.report import Report
from puzzlelib.classroom.checker.verdicts import MEANINGS
from puzzlelib.classroom.homework.marks import Mark, MarkedHandIn
from puzzlelib.classroom.homework.score import score_tests
from puzzlelib.classroom.model.task import Task
from puzzlelib.core.wording import join_with_spaces, plural


def summary(
    tasks: list[Task[Any]], everyone: list[MarkedHandIn], skipped: list[tuple[str, str]]
) -> str:
    lines = []
    for task in tasks:
        marks = {
            marked.hand_in.name: mark
            for marked in everyone
            for mark in marked.marks
            if mark.outcome.task is task
        }
        if marks:
            lines += [*exercise_summary(task, marks), ""]
    if skipped:
        lines.append("Skipped:")
        lines += [f"  {printable(name)}: {printable(reason)}." for name, reason in sorted(skipped)]
        lines.append("")
    return "".join(f"{line}\n" for line in lines)


def exercise_summary(task: Task[Any], marks: dict[str, Mark]) -> list[str]:
    faults = defaultdict(list)
    for file, mark in marks.items():
        if not (report := Report(mark.outcome)):
            faults[report.mistake or report.verdict].append(file)
    lines = [f"{task.name}: {len(marks) - sum(map(len, faults.values()))} of {len(marks)} passed."]
    for name, files in sorted(faults.items(), key=lambda pair: -len(pair[1])):
        mistake = marks[files[0]].outcome.mistake
        about = (
            mistake.hint if mistake else f"{MEANINGS[marks[files[0]].outcome.verdict].headline}."
        )
        heading = f"{name}, {plural(len(files), 'hand-in')}. {about}"
        lines.append(fill(heading, 100, initial_indent="  ", subsequent_indent="  "))
        lines += [f"    {printable(file)}{warning(marks[file])}" for file in files]
        if mistake or name == "wrong-answer":
            lines += to_project(task, [marks[file] for file in files])
    return lines


def warning(mark: Mark) -> str:
    if mark.passed_once:
        return " (look at it: another attempt in this file passes)"
    return " (look at it: it has no score)" if mark.score is None else ""


def to_project(task: Task[Any], marks: list[Mark]) -> list[str]:
    """The first of the score's tests that the most of these hand-ins get wrong."""
    tests = score_tests(task)
    wrong = [0] * len(tests)
    for mark in marks:
        for i, result in enumerate(mark.tests):
            if not task.accepts(tests[i], result.answer):
                wrong[i] += 1
    if not any(wrong):
        return []
    input = tests[wrong.index(max(wrong))]
    who = f" {max(wrong)} of them got it wrong." if max(wrong) < len(marks) else ""
    if task.arguments(input) is not input:  # A part of the puzzle has no contest text.
        call = f"{task.name}({', '.join(map(repr, task.arguments(input)))})"
        return [f"    Ask about {call}. The answer is {task.answer_text(task.solve(input))}.{who}"]
    answer = join_with_spaces(task.solve(input)) or "nobody"
    return [
        f"    Put this in Paste text. The answer is {answer}.{who}",
        indent(task.write(input).rstrip(), " " * 6),
    ]


def printable(name: str) -> str:
    """A file's name must not move a terminal's cursor, or start a new line."""
    return "".join(letter if letter.isprintable() else "?" for letter in name)
