"""What an editor shows for one input, as text and as a still picture too."""

from dataclasses import dataclass, replace
from typing import Any, Generic
from zlib import crc32

from puzzlelib.classroom.model.generics import InputType, Options
from puzzlelib.classroom.model.steps import Step
from puzzlelib.core.wording import plural


@dataclass(frozen=True)
class Walkthrough(Generic[InputType]):
    """An input and its steps. An editor replaces it whole, so its parts always belong together."""

    input: InputType
    options: Options
    steps: tuple[Step[Any], ...]
    message: str  # For the status line.
    look: str = "note"  # The message's colour: a key of MESSAGE_COLOURS.


def summary(title: str, steps: tuple[Step[Any], ...], practice: bool) -> str:
    """A few captions for nbval, which sees no widgets, and a checksum of every sentence."""
    captions = [step.caption for step in steps]
    questions = [repr(step.question) for step in steps if step.question]
    checksum = crc32(repr(captions + questions).encode())
    heading = f"{title} ({plural(len(steps), 'step')}, checksum {checksum:08x})"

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
    if len(chosen) > 3:  # That is too many pictures, so keep an early one and a middle one.
        chosen = [chosen[1], chosen[len(chosen) // 2]]
    chosen.append(len(steps) - 1)
    return [
        replace(steps[i], caption=f"Step {i + 1} of {len(steps)}. {steps[i].caption}")
        for i in chosen
    ]
