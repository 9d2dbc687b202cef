"""Literature Club's solution, written so that it reports each step.

Read plain.py first. It gives the same answers, but it reads the poem once for each girl. This file
reads the poem only once, and scores all four girls as it goes.

`score` and `winners` are generators. Each `yield` reports an event, such as `Read("sun", "hit")`.
The answer is the value that they `return`.
"""

from collections import Counter
from typing import Literal, NamedTuple

from puzzlelib.core.events import Events

GIRLS = ("Sayori", "Natsuki", "Yuri", "Monika")

Words = list[str]
Girls = list[str]
Poem = list[Words]  # The words of each line.
Triggers = dict[str, Words]  # For each girl, the words on her list.
Owners = dict[str, Girls]  # For each word, the girls who have it on their lists.
Scores = Counter[str]  # A dictionary in which every count starts at 0.
# A hit gives a point to each girl who has the word. A repeat has scored before, so it gives none.
WordKind = Literal["hit", "repeat", "nobody's"]


class Read(NamedTuple):
    """One word of the poem has been read."""

    word: str
    kind: WordKind


def owners_of(triggers: Triggers) -> Owners:
    """For each trigger word, the girls who have it on their lists."""
    owners: Owners = {}
    for girl, words in triggers.items():
        for word in set(words):  # A word that she lists twice counts once.
            if word not in owners:
                owners[word] = []
            owners[word].append(girl)
    return owners


def score(owners: Owners, words: Words) -> Events[Scores]:
    """All four scores in one pass, where plain.py's `score` gives one. Each word is an event."""
    scores = Scores()
    seen = set()
    for word in words:
        if word not in owners:
            yield Read(word, "nobody's")
        elif word in seen:
            yield Read(word, "repeat")
        else:
            seen.add(word)
            scores.update(owners[word])  # Add 1 for each of these girls.
            yield Read(word, "hit")
    return scores


def winners(triggers: Triggers, lines: Poem) -> Events[Girls]:
    """The whole solution: every girl with the top score, unless it is 0.

    It does the work of both `solve` and `winners` in plain.py.
    """
    words = []
    for line in lines:
        words.extend(line)
    # `yield from` passes on the events of `score`, and then gives the value that it returns.
    scores = yield from score(owners_of(triggers), words)
    top = max(scores[girl] for girl in GIRLS)
    return [girl for girl in GIRLS if scores[girl] == top and top > 0]
