"""Literature Club's events, retold as captions, scenes and questions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from puzzlelib.events import outcome
from puzzlelib.poem import algorithm as club
from puzzlelib.poem.algorithm import GIRLS, Girls, Poem, Triggers
from puzzlelib.steps import Choice, Question, Step, follow, step_at, undrawn
from puzzlelib.wording import clip, listing, plural

MOST_WORDS_DRAWN, MOST_TRIGGERS_DRAWN = 400, 50
Mark = Literal["hit", "repeat", "nobody's"]


@dataclass(frozen=True)
class Scene:
    triggers: tuple[tuple[str, ...], ...]  # For each girl, without repeats.
    lines: tuple[tuple[str, ...], ...]
    marks: tuple[Mark, ...] = ()  # One for each word judged so far.
    scores: tuple[int, ...] = (0,) * len(GIRLS)
    current: int | None = None  # It has no mark yet while a question is open.
    winners: tuple[str, ...] | None = None


def record(triggers: Triggers, lines: Poem) -> tuple[Step, ...]:
    longest = max(map(len, triggers.values()))
    if sum(map(len, lines)) > MOST_WORDS_DRAWN or longest > MOST_TRIGGERS_DRAWN:
        limit = f"{MOST_WORDS_DRAWN} words, and {MOST_TRIGGERS_DRAWN} trigger words each"
        return undrawn(limit, outcome(club.winners(triggers, lines)))
    owners, steps = club.owners_of(triggers), []
    lists = tuple(tuple(dict.fromkeys(words)) for words in triggers.values())
    scene = Scene(lists, tuple(tuple(line) for line in lines if line))
    for event, spot in follow(club.winners(triggers, lines)):
        match event:
            case club.Ready():
                caption = "Each girl scores a point for every different word of hers in the poem."
                steps.append(step_at(spot, caption, scene))
            case club.Hit(word) | club.Repeat(word) | club.Nobodys(word):
                girls, hit = owners.get(word, []), isinstance(event, club.Hit)
                mark: Mark = "hit" if hit else "repeat" if girls else "nobody's"
                scene = replace(scene, current=len(scene.marks))
                caption = judged(word, mark, girls)
                question = whose_bar(scene, word, mark, girls)
                scores = (n + (hit and GIRLS[i] in girls) for i, n in enumerate(scene.scores))
                scene = replace(scene, marks=(*scene.marks, mark), scores=tuple(scores))
                steps.append(step_at(spot, caption, scene, question=question))
            case club.Judged(girls):
                scene = replace(scene, current=None)
                caption, question = result(girls, max(scene.scores)), who_wins(scene, girls)
                scene = replace(scene, winners=tuple(girls))
                steps.append(step_at(spot, caption, scene, question=question, answer=scene.winners))
    return tuple(steps)


def quote(word: str) -> str:
    return f"“{clip(word, 24)}”"


def judged(word: str, mark: Mark, girls: Girls) -> str:
    if mark == "nobody's":
        return f"{quote(word)} is on nobody's list, so no bar moves."
    if mark == "repeat":
        return f"{quote(word)} has already scored for {listing(girls)}, and a word counts once."
    gain = "she scores a point" if len(girls) == 1 else "each of them scores a point"
    return f"{quote(word)} belongs to {listing(girls)}, so {gain}."


def result(girls: Girls, top: int) -> str:
    if not girls:
        return "The top score is 0, so nobody wins and nothing is printed."
    if len(girls) == 1:
        return f"{girls[0]} wins with {plural(top, 'point')}."
    return f"{listing(girls)} share the top score of {top}, so each of them wins."


def choices(girls: Sequence[str], right: str, wrong: Callable[[str], str]) -> tuple[Choice, ...]:
    """Always the same six choices, so that the list itself gives nothing away."""
    answer = "Nobody" if not girls else girls[0] if len(girls) == 1 else "More than one"
    return tuple(
        Choice(label, label == answer, right if label == answer else wrong(label))
        for label in (*GIRLS, "More than one", "Nobody")
    )


def whose_bar(scene: Scene, word: str, mark: Mark, girls: Girls) -> Question:
    shown = quote(word)

    def wrong(label: str) -> str:
        if label == "Nobody":
            return f"{shown} is on a list, and it has not come up before."
        if label in GIRLS and label not in girls:
            return f"{shown} is not on {label}'s list: only whole words match."
        if label not in GIRLS and len(girls) < 2:
            return f"{shown} is not on two lists."
        if mark == "repeat":
            return f"{shown} has come up before, and a word counts once."
        return f"{label} does score, but {shown} is on another list too."

    right = {"hit": "A new word scores for every owner.", "repeat": "A repeat scores nothing."}
    options = choices(girls if mark == "hit" else [], right.get(mark, "No list has it."), wrong)
    return Question(f"The next word is {shown}: whose bar moves?", options, scene)


def who_wins(scene: Scene, girls: Girls) -> Question:
    def wrong(label: str) -> str:
        if not girls:
            return "A score of 0 cannot win, even when it is the top score."
        if label == "Nobody":
            return "The top score is above 0, so somebody wins."
        if label in girls:
            return f"{label} does win, but she shares the top score."
        return f"Somebody has more points than {label}." if label in GIRLS else "It is not a tie."

    return Question(
        "Who wins?", choices(girls, "The top score wins, unless it is 0.", wrong), scene
    )
