"""The two questions that practice asks: who gets a point, and who wins?"""

from collections.abc import Callable

from puzzlelib.classroom.model.steps import Choice, Question
from puzzlelib.core.wording import shorten
from puzzlelib.poem.algorithm import GIRLS, Girls
from puzzlelib.poem.walkthrough.scenes import Scene, WordKind
from puzzlelib.poem.words import as_typed, strip_marks

SEVERAL = "More than one"
NOBODY = "Nobody"
ZERO_CANNOT_WIN = "A score of 0 cannot win."
WHY_RIGHT = {
    "hit": "It is new in the poem, so each girl who has it gets a point.",
    "repeat": "A word counts only once.",
    "nobody's": "No list has it.",
}


def in_quotes(word: str) -> str:
    """A word as a caption or a question shows it."""
    return f"“{shorten(strip_marks(as_typed(word)), 32)}”"


def label_for(girls: Girls) -> str:
    if not girls:
        return NOBODY
    if len(girls) == 1:
        return girls[0]
    return SEVERAL


def choices(answer: Girls, why_right: str, why_wrong: Callable[[str], str]) -> tuple[Choice, ...]:
    """The same six choices for every question, so that they give no hint of the answer."""
    right_label = label_for(answer)
    result = []
    for label in (*GIRLS, SEVERAL, NOBODY):
        right = label == right_label
        result.append(Choice(label, right, why_right if right else why_wrong(label)))
    return tuple(result)


def who_scores(scene: Scene, kind: WordKind, owners: Girls) -> Question[Scene]:
    """The question about the current word. `owners` are the girls who have it on their lists."""
    shown = in_quotes(scene.current_word)

    def why_wrong(label: str) -> str:
        if label == NOBODY:
            return f"{shown} is on a list, and it is new in the poem."
        if label in GIRLS and label not in owners:
            return f"{shown} is not on {label}'s list.{similar_word_hint(scene, label)}"
        if label == SEVERAL and len(owners) < 2:
            return f"{shown} is not on two lists."
        if kind == "repeat":
            return f"{shown} was in the poem before."
        return f"{label} does get a point. But look at the other lists too."

    answer = owners if kind == "hit" else []
    prompt = f"The next word is {shown}. Who gets a point?"
    return Question(prompt, choices(answer, WHY_RIGHT[kind], why_wrong), scene)


def similar_word_hint(scene: Scene, girl: str) -> str:
    """One more sentence if her word is in the current word, as "pen" is in "open", or holds it."""
    word = scene.current_word
    for trigger in scene.triggers[GIRLS.index(girl)]:
        if trigger in word or word in trigger:
            return f" She has {in_quotes(trigger)}, but the whole word must be the same."
    return ""


def who_wins(scene: Scene, winners: Girls) -> Question[Scene]:
    def why_wrong(label: str) -> str:
        if label == NOBODY:
            return "The top score is above 0, so somebody wins."
        if label == SEVERAL:
            return "Only one girl has the top score." if winners else ZERO_CANNOT_WIN
        if not winners:
            return f"{label} has no points."
        if label in winners:
            return f"{label} has the top score. But look at the other scores too."
        return f"Somebody has more points than {label}."

    why_right = "That is the top score." if winners else ZERO_CANNOT_WIN
    return Question("Who wins?", choices(winners, why_right, why_wrong), scene)
