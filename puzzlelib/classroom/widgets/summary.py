"""What stands for an editor where widgets are not shown: a text, and the steps of a still."""

from dataclasses import replace
from typing import Any

from puzzlelib.classroom.model.steps import Step
from puzzlelib.core.wording import plural


def summary(title: str, steps: tuple[Step[Any], ...], checksum: str, practice: bool) -> str:
    """A few captions for nbval, which sees no widgets, and the checksum of the player's data."""
    captions = [step.caption for step in steps]
    heading = f"{title} ({plural(len(steps), 'step')}, checksum {checksum})"
    if practice:  # Later captions would give the answers away.
        captions = captions[:1]
    elif len(captions) > 4:
        captions = [*captions[:3], captions[-1]]
    return "\n".join([heading, *captions])


def first_question(steps: tuple[Step[Any], ...]) -> Step[Any]:
    """The first question as a step of its own, or the first step if there are no questions."""
    for step in steps:
        if step.question:
            return Step(step.question.prompt, step.question.scene)
    return steps[0]


def sample_steps(steps: tuple[Step[Any], ...]) -> list[Step[Any]]:
    """A few different decisions and the last step, each with its number in its caption."""
    first_decisions: dict[tuple[str, int], int] = {}  # From a line of the code to a step's index.
    for i, step in enumerate(steps[:-1]):
        if step.question:
            first_decisions.setdefault((step.source, step.line), i)
    chosen = list(first_decisions.values())
    if len(steps) < 10:  # A short walkthrough needs only its last picture.
        chosen = []
    elif len(chosen) > 3:  # That is too many pictures, so keep an early one and a middle one.
        chosen = [chosen[1], chosen[len(chosen) // 2]]
    chosen.append(len(steps) - 1)
    return [
        replace(steps[i], caption=f"Step {i + 1} of {len(steps)}. {steps[i].caption}")
        for i in chosen
    ]
