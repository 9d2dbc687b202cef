"""What `mark` prints: how many passed, who made each mistake, and an input to show the class."""

from collections import defaultdict
from textwrap import fill, indent

from puzzlelib.core.wording import join_with_spaces, plural
from puzzlelib_classroom.checker.results import MEANINGS
from puzzlelib_classroom.homework.score import Mark, MarkedHandIn, score_tests
from puzzlelib_classroom.homework.table import printable
from puzzlelib_classroom.model.task import Task


def summary(tasks: list[Task], everyone: list[MarkedHandIn], skipped: dict[str, str]) -> str:
    unscored = [marked for marked in everyone if any(mark.score is None for mark in marked.marks)]
    files = plural(len(everyone) + len(skipped), "file")
    lines = [
        f"{len(unscored) + len(skipped)} of {files} got no mark, or only some of their marks: "
        f"{len(unscored)} for you to look at, and {len(skipped)} skipped.",
        "",
    ]
    by_task: dict[Task, dict[str, Mark]] = {task: {} for task in tasks}
    for marked in everyone:
        for mark in marked.marks:
            by_task[mark.report.task][marked.hand_in.name] = mark
    for task, marks in by_task.items():
        if marks:
            lines += [*exercise_summary(task, marks), ""]
    if skipped:
        lines.append("Skipped:")
        lines += [printable(f"  {name}: {skipped[name]}.") for name in sorted(skipped)]
        lines.append("")
    return "".join(f"{line}\n" for line in lines)


def exercise_summary(task: Task, marks: dict[str, Mark]) -> list[str]:
    """How many passed, and then each problem, the most common first. `marks` is by file name."""
    problems: dict[str, dict[str, Mark]] = defaultdict(dict)
    for file, mark in marks.items():
        problems[mark.report.mistake or mark.report.verdict][file] = mark
    passed = problems.pop("passed", {})
    lines = [f"{task.name}: {len(passed)} of {len(marks)} passed."]
    for problem in sorted(problems, key=lambda problem: len(problems[problem]), reverse=True):
        lines += problem_summary(task, problem, problems[problem])
    return lines


def problem_summary(task: Task, problem: str, marks: dict[str, Mark]) -> list[str]:
    """The lines about the files that have one known mistake, or one verdict."""
    first, *_ = marks.values()
    mistake = first.report.known_mistake
    about = mistake.hint if mistake else f"{MEANINGS[first.report.verdict].headline}."
    heading = f"{problem}, {plural(len(marks), 'hand-in')}. {about}"
    lines = [fill(heading, width=100, initial_indent="  ", subsequent_indent="  ")]
    for file, mark in marks.items():
        warning = " (look at it: it has no score)" if mark.score is None else ""
        lines.append(f"    {printable(file)}{warning}")
    if mistake or problem == "wrong-answer":
        lines += input_to_show(task, list(marks.values()))
    return lines


def input_to_show(task: Task, marks: list[Mark]) -> list[str]:
    """Lines that suggest a test to show the class: the one that these hand-ins fail most often."""
    tests = score_tests(task)
    times_wrong = [0] * len(tests)
    for mark in marks:
        for i, result in enumerate(mark.tests):
            if not task.accepts(tests[i], result.answer):
                times_wrong[i] += 1
    most = max(times_wrong)
    if most == 0:
        return []
    input = tests[times_wrong.index(most)]
    who = f" Of these students, {most} got it wrong." if most < len(marks) else ""
    if task.is_part:  # A smaller exercise has no contest text.
        arguments = task.arguments(input)
        call = f"{task.name}({', '.join(repr(argument) for argument in arguments)})"
        return [f"    Ask about {call}. The answer is {task.answer_text(task.solve(input))}.{who}"]
    answer = join_with_spaces(task.solve(input)) or "nobody"
    return [
        f"    In the notebook, put this in More > Paste text. The answer is {answer}.{who}",
        indent(task.write(input).rstrip(), " " * 6),
    ]
