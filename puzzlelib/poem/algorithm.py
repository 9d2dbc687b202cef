"""The method of plain.py, for all four girls at once. It reports each step for the walkthrough."""

from collections import Counter
from typing import NamedTuple

from puzzlelib.core.events import Events

GIRLS = ("Sayori", "Natsuki", "Yuri", "Monika")

Words = list[str]
Girls = list[str]
Poem = list[Words]
Triggers = dict[str, Words]  # Each girl's words.
Owners = dict[str, Girls]  # Each word's girls.
Scores = Counter[str]  # A dictionary in which every count starts at 0.


class Ready(NamedTuple): ...


class Nobodys(NamedTuple):
    word: str


class Repeat(NamedTuple):
    word: str


class Hit(NamedTuple):
    word: str


class Judged(NamedTuple):
    girls: Girls


def owners_of(triggers: Triggers) -> Owners:
    """Turn the lists round: for each word, who owns it?"""
    owners: Owners = {}
    for girl, words in triggers.items():
        for word in set(words):
            owners.setdefault(word, []).append(girl)
    return owners


def score(owners: Owners, words: Words) -> Events[Scores]:
    scores, seen = Scores(), set()
    for word in words:
        if word not in owners:
            yield Nobodys(word)
        elif word in seen:
            yield Repeat(word)
        else:
            seen.add(word)
            scores.update(owners[word])  # A point each.
            yield Hit(word)
    return scores


def winners(triggers: Triggers, lines: Poem) -> Events[Girls]:
    """Every girl with the top score, unless it is 0."""
    words = [word for line in lines for word in line]
    yield Ready()
    scores = yield from score(owners_of(triggers), words)
    top = max(scores[girl] for girl in GIRLS)
    girls = [g for g in GIRLS if scores[g] == top and top > 0]
    yield Judged(girls)
    return girls
