"""Literature Club's events, retold as captions, scenes and questions."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from puzzlelib.classroom.model.generics import Options
from puzzlelib.classroom.model.steps import Choice, Question, Step, step_at, too_large_to_draw
from puzzlelib.core.events import outcome
from puzzlelib.core.wording import join_with_and, plural, shorten
from puzzlelib.poem import algorithm, plain
from puzzlelib.poem.algorithm import GIRLS, Girls
from puzzlelib.poem.text import Input, bare, parts, rows_of, typed, words

MOST_WORDS_DRAWN, MOST_TRIGGERS_DRAWN = 400, 50
Mark = Literal["hit", "repeat", "nobody's"]


class Token(NamedTuple):
    """A part of a line, as it was typed."""

    text: str
    is_word: bool = True  # If not, it is only marks, or it is empty for a blank line.
    joined: bool = False  # No space was typed before it, as for the ink of Rain/ink.


@dataclass(frozen=True)
class Scene:
    triggers: tuple[tuple[str, ...], ...]  # For each girl, without repeats.
    words: tuple[str, ...]
    lists: tuple[tuple[str, ...], ...]  # The triggers again, as they were typed.
    lines: tuple[tuple[Token, ...], ...]
    marks: tuple[Mark, ...] = ()  # One for each word judged so far.
    scores: tuple[int, ...] = (0,) * len(GIRLS)
    current: int | None = None  # It has no mark yet while a question is open.
    winners: tuple[str, ...] | None = None


def record(input: Input, _: Options) -> Iterator[Step[Scene]]:
    triggers, lines = input
    longest = max(map(len, triggers.values()))
    if sum(map(len, lines)) > MOST_WORDS_DRAWN or longest > MOST_TRIGGERS_DRAWN:
        limit = f"{MOST_WORDS_DRAWN} words, and {MOST_TRIGGERS_DRAWN} trigger words each"
        yield too_large_to_draw(limit, outcome(algorithm.winners(triggers, lines)))
        return
    owners = algorithm.owners_of(triggers)
    lists = tuple(tuple(dict.fromkeys(words)) for words in triggers.values())
    scene = Scene(
        lists,
        tuple(word for line in lines for word in line),
        tuple(tuple(bare(typed(word)) for word in own) for own in lists),
        tokens_of(rows_of(lines)),
    )
    for event in algorithm.winners(triggers, lines):
        match event:
            case algorithm.Ready():
                caption = (
                    "We read the poem. Each word on a girl's list can give her one point, once."
                )
                yield step_at((plain.solve, "scores = {}"), caption, scene)
            case algorithm.Hit(word) | algorithm.Repeat(word) | algorithm.Nobodys(word):
                girls, hit = owners.get(word, []), isinstance(event, algorithm.Hit)
                mark: Mark = "hit" if hit else "repeat" if girls else "nobody's"
                scene = replace(scene, current=len(scene.marks))
                caption = judged(word, mark, girls)
                question = who_scores(scene, word, mark, girls)
                scores = (n + (hit and GIRLS[i] in girls) for i, n in enumerate(scene.scores))
                scene = replace(scene, marks=(*scene.marks, mark), scores=tuple(scores))
                spot = plain.score, "found.add" if girls else "if word in own"
                yield step_at(spot, caption, scene, question=question)
            case algorithm.Judged(girls):
                scene = replace(scene, current=None)
                caption, question = result(girls, max(scene.scores)), who_wins(scene, girls)
                scene = replace(scene, winners=tuple(girls))
                end = plain.winners, "return girls"
                yield step_at(end, caption, scene, question=question, answer=scene.winners)


def tokens_of(rows: list[list[str]]) -> tuple[tuple[Token, ...], ...]:
    """Blank lines between the verses are kept, but not those at the start or the end."""
    lines = []
    for row in rows:
        line = []
        for item in row:
            for i, part in enumerate(parts(item)):
                line.append(Token(part, is_word=bool(words(part)), joined=i > 0))
        lines.append(tuple(line))
    filled = [i for i, line in enumerate(lines) if line]
    if not filled:
        return ()
    blank = (Token("", is_word=False),)
    return tuple(line or blank for line in lines[filled[0] : filled[-1] + 1])


def quote(word: str) -> str:
    return f"“{shorten(bare(typed(word)), 32)}”"


def judged(word: str, mark: Mark, girls: Girls) -> str:
    if mark == "nobody's":
        return f"{quote(word)} is on no list, so nobody gets a point."
    if mark == "repeat":
        return f"{quote(word)} was in the poem before, so it gives no more points."
    if len(girls) == 1:
        return f"{quote(word)} is on {girls[0]}'s list, so she gets a point."
    return f"{quote(word)} is on the lists of {join_with_and(girls)}, so each of them gets a point."


def result(girls: Girls, top: int) -> str:
    if not girls:
        return "The top score is 0, so nobody wins."
    if len(girls) == 1:
        return f"{girls[0]} wins with {plural(top, 'point')}."
    return f"{join_with_and(girls)} have the top score, {top}, so each of them wins."


def choices(girls: Sequence[str], right: str, wrong: Callable[[str], str]) -> tuple[Choice, ...]:
    """Always the same six choices, so that the list itself gives nothing away."""
    answer = "Nobody" if not girls else girls[0] if len(girls) == 1 else "More than one"
    return tuple(
        Choice(label, label == answer, right if label == answer else wrong(label))
        for label in (*GIRLS, "More than one", "Nobody")
    )


def who_scores(scene: Scene, word: str, mark: Mark, girls: Girls) -> Question[Scene]:
    shown = quote(word)

    def wrong(label: str) -> str:
        if label == "Nobody":
            return f"{shown} is on a list, and it is new in the poem."
        if label in GIRLS and label not in girls:
            near = [own for own in scene.triggers[GIRLS.index(label)] if own in word or word in own]
            but = f". She has {quote(near[0])}, but the whole word must be the same" if near else ""
            return f"{shown} is not on {label}'s list{but}."
        if label not in GIRLS and len(girls) < 2:
            return f"{shown} is not on two lists."
        if mark == "repeat":
            return f"{shown} was in the poem before."
        return f"{label} does get a point. But look at the other lists too."

    right = {
        "hit": "It is new in the poem, so each girl who has it gets a point.",
        "repeat": "A word counts only once.",
    }
    options = choices(girls if mark == "hit" else [], right.get(mark, "No list has it."), wrong)
    return Question(f"The next word is {shown}. Who gets a point?", options, scene)


def who_wins(scene: Scene, girls: Girls) -> Question[Scene]:
    def wrong(label: str) -> str:
        if not girls:
            return f"{label} has no points." if label in GIRLS else "A score of 0 cannot win."
        if label == "Nobody":
            return "The top score is above 0, so somebody wins."
        if label in girls:
            return f"{label} has the top score. But look at the other scores too."
        return (
            f"Somebody has more points than {label}."
            if label in GIRLS
            else "Only one girl has the top score."
        )

    right = "That is the top score." if girls else "A score of 0 cannot win."
    return Question("Who wins?", choices(girls, right, wrong), scene)
