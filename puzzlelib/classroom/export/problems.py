"""The problems on the worksheets, and the wrong answers that each is likely to get."""

from random import Random
from typing import Any

from puzzlelib.classroom.model.contract import Kit
from puzzlelib.classroom.model.generics import InputType
from puzzlelib.classroom.model.task import Task

LEVELS = ("Easy", "Harder", "Be careful")


def wrong_answers(task: Task[InputType], input: InputType) -> dict[tuple[Any, ...], list[str]]:
    """Each wrong answer that a known mistake gives, with the names of the mistakes."""
    found: dict[tuple[Any, ...], list[str]] = {}
    for mistake in task.mistakes:
        versions = mistake.versions[: mistake.versions_on_paper] if mistake.on_paper else ()
        for answer in dict.fromkeys(tuple(version(*input)) for version in versions):
            if not task.accepts(input, list(answer)):
                found.setdefault(answer, []).append(mistake.name)
    return found


def problem_sets(kit: Kit[InputType, Any], students: int, seed: int) -> list[list[InputType]]:
    """Three problems each, none used twice. A larger class keeps the smaller one's problems."""
    random, used, traps = Random(seed), set(), kit.sheet.traps

    def problem(level: int, trap: str) -> InputType:
        while True:
            input = kit.sheet.problem(random, level)
            sprung = {name for names in wrong_answers(kit.task, input).values() for name in names}
            suits = (sprung.isdisjoint(traps), True, trap in sprung)[level]
            if suits and repr(input) not in used:
                used.add(repr(input))
                return input

    levels = range(len(LEVELS))
    return [[problem(level, traps[i % len(traps)]) for level in levels] for i in range(students)]
