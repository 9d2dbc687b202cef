"""Literature Club's events, retold as captions, scenes and questions."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from puzzlelib.core.contract import Options
from puzzlelib.core.events import outcome
from puzzlelib.core.steps import Choice, Question, Step, follow, step_at, undrawn
from puzzlelib.core.wording import clip, listing, plural
from puzzlelib.poem import algorithm as club
from puzzlelib.poem.algorithm import GIRLS, Girls
from puzzlelib.poem.text import Input, bare, typed

MOST_WORDS_DRAWN, MOST_TRIGGERS_DRAWN = 400, 50
Mark = Literal["hit", "repeat", "nobody's"]


@dataclass(frozen=True)
class Scene:
    triggers: tuple[tuple[str, ...], ...]  # For each girl, without repeats.
    words: tuple[str, ...]
    lists: tuple[tuple[str, ...], ...]  # The triggers and the words again, as they were typed.
    lines: tuple[tuple[str, ...], ...]
    marks: tuple[Mark, ...] = ()  # One for each word judged so far.
    scores: tuple[int, ...] = (0,) * len(GIRLS)
    current: int | None = None  # It has no mark yet while a question is open.
    winners: tuple[str, ...] | None = None


def record(input: Input, _: Options) -> Iterator[Step[Scene]]:
    triggers, lines = input
    longest = max(map(len, triggers.values()))
    if sum(map(len, lines)) > MOST_WORDS_DRAWN or longest > MOST_TRIGGERS_DRAWN:
        limit = f"{MOST_WORDS_DRAWN} words, and {MOST_TRIGGERS_DRAWN} trigger words each"
        yield undrawn(limit, outcome(club.winners(triggers, lines)))
        return
    owners = club.owners_of(triggers)
    lists = tuple(tuple(dict.fromkeys(words)) for words in triggers.values())
    scene = Scene(
        lists,
        tuple(word for line in lines for word in line),
        tuple(tuple(bare(typed(word)) for word in own) for own in lists),
        tuple(tuple(map(typed, line)) for line in lines if line),
    )
    for event, spot in follow(club.winners(triggers, lines)):
        match event:
            case club.Ready():
                caption = "Each girl scores a point for every different word of hers in the poem."
                yield step_at(spot, caption, scene)
            case club.Hit(word) | club.Repeat(word) | club.Nobodys(word):
                girls, hit = owners.get(word, []), isinstance(event, club.Hit)
                mark: Mark = "hit" if hit else "repeat" if girls else "nobody's"
                scene = replace(scene, current=len(scene.marks))
                caption = judged(word, mark, girls)
                question = whose_bar(scene, word, mark, girls)
                scores = (n + (hit and GIRLS[i] in girls) for i, n in enumerate(scene.scores))
                scene = replace(scene, marks=(*scene.marks, mark), scores=tuple(scores))
                yield step_at(spot, caption, scene, question=question)
            case club.Judged(girls):
                scene = replace(scene, current=None)
                caption, question = result(girls, max(scene.scores)), who_wins(scene, girls)
                scene = replace(scene, winners=tuple(girls))
                yield step_at(spot, caption, scene, question=question, answer=scene.winners)


def quote(word: str) -> str:
    return f"“{clip(bare(typed(word)), 32)}”"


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


def whose_bar(scene: Scene, word: str, mark: Mark, girls: Girls) -> Question[Scene]:
    shown = quote(word)

    def wrong(label: str) -> str:
        if label == "Nobody":
            return f"{shown} is on a list, and it has not come up before."
        if label in GIRLS and label not in girls:
            near = [own for own in scene.triggers[GIRLS.index(label)] if own in word or word in own]
            but = f": {quote(near[0])} is, but only whole words match" if near else ""
            return f"{shown} is not on {label}'s list{but}."
        if label not in GIRLS and len(girls) < 2:
            return f"{shown} is not on two lists."
        if mark == "repeat":
            return f"{shown} has already scored for {label if label in GIRLS else 'them'}."
        return f"{label} does score. Have you looked at every list?"

    right = {"hit": "A new word scores for every owner.", "repeat": "A repeat scores nothing."}
    options = choices(girls if mark == "hit" else [], right.get(mark, "No list has it."), wrong)
    return Question(f"The next word is {shown}: whose bar moves?", options, scene)


def who_wins(scene: Scene, girls: Girls) -> Question[Scene]:
    def wrong(label: str) -> str:
        if not girls:
            return (
                f"{label} has no points." if label in GIRLS else "A tie needs points to be a win."
            )
        if label == "Nobody":
            return "The top score is above 0, so somebody wins."
        if label in girls:
            return f"{label} has the top score. Have you looked at every bar?"
        return f"Somebody has more points than {label}." if label in GIRLS else "It is not a tie."

    return Question(
        "Who wins?", choices(girls, "The top score wins, unless it is 0.", wrong), scene
    )
