"""The problems on the worksheets, and the wrong answers that each is likely to get."""

from random import Random
from typing import Any

from puzzlelib.classroom.model.contract import Puzzle
from puzzlelib.classroom.model.generics import InputType
from puzzlelib.classroom.model.task import Task

LEVELS = ("Easy", "Harder", "Be careful")
EASY, HARDER, BE_CAREFUL = range(len(LEVELS))


def wrong_answers(task: Task[InputType], input: InputType) -> dict[tuple[Any, ...], list[str]]:
    """Each wrong answer that a known mistake gives, with the names of the mistakes."""
    found: dict[tuple[Any, ...], list[str]] = {}
    for mistake in task.mistakes:
        if not mistake.on_paper:
            continue
        for version in mistake.versions[: mistake.versions_on_paper]:
            answer = tuple(version(*input))
            if task.accepts(input, list(answer)):
                continue
            names = found.setdefault(answer, [])
            if mistake.name not in names:
                names.append(mistake.name)
    return found


def exposed_mistakes(task: Task[InputType], input: InputType) -> set[str]:
    """The names of the known mistakes that give a wrong answer for this input."""
    exposed = set()
    for names in wrong_answers(task, input).values():
        exposed.update(names)
    return exposed


def suits_level(
    puzzle: Puzzle[InputType, Any], input: InputType, level: int, mistake_name: str
) -> bool:
    """No listed mistake may fail an easy problem, and the named one must fail the last."""
    if level == EASY:
        return exposed_mistakes(puzzle.task, input).isdisjoint(puzzle.worksheet.mistake_names)
    if level == BE_CAREFUL:
        return mistake_name in exposed_mistakes(puzzle.task, input)
    return True


def problem_sets(puzzle: Puzzle[InputType, Any], students: int, seed: int) -> list[list[InputType]]:
    """Three problems for each student, none used twice. More students only add more problems."""
    random = Random(seed)
    used = set()

    def new_problem(level: int, mistake_name: str) -> InputType:
        while True:
            input = puzzle.worksheet.problem(random, level)
            if suits_level(puzzle, input, level, mistake_name) and repr(input) not in used:
                used.add(repr(input))  # An input holds lists, so it cannot go in a set itself.
                return input

    mistake_names = puzzle.worksheet.mistake_names
    on_paper = [mistake.name for mistake in puzzle.task.mistakes if mistake.on_paper]
    for name in mistake_names:  # With any other name, new_problem would never end.
        assert name in on_paper, f"{name} is not a mistake that has `on_paper`."
    sets = []
    for student in range(students):
        mistake_name = mistake_names[student % len(mistake_names)]
        sets.append([new_problem(level, mistake_name) for level in (EASY, HARDER, BE_CAREFUL)])
    return sets
