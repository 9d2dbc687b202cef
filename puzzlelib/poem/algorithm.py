"""How to score a poem. The player shows these functions, so their lines are kept short."""

from typing import NamedTuple

from puzzlelib.events import Events

GIRLS = ("Sayori", "Natsuki", "Yuri", "Monika")

Words = list[str]
Girls = list[str]
Poem = list[Words]
Triggers = dict[str, Words]  # Each girl's words.
Owners = dict[str, Girls]  # Each word's girls.
Scores = dict[str, int]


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
    """A point to each owner, the first time a word is read."""
    scores, seen = dict.fromkeys(GIRLS, 0), set()
    for word in words:
        if word not in owners:
            yield Nobodys(word)
        elif word in seen:
            yield Repeat(word)
        else:
            seen.add(word)
            for girl in owners[word]:
                scores[girl] += 1
            yield Hit(word)
    return scores


def winners(triggers: Triggers, lines: Poem) -> Events[Girls]:
    """Every girl with the top score, unless it is 0."""
    words = [word for line in lines for word in line]
    yield Ready()
    scores = yield from score(owners_of(triggers), words)
    top = max(scores.values())
    girls = [g for g in GIRLS if scores[g] == top and top > 0]
    yield Judged(girls)
    return girls
