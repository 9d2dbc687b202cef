"""Literature Club's solution in plain Python.

Four girls each have a list of trigger words. A girl gets a point for each of her words that is in
the poem. Start with `solve`. It scores one girl at a time, and then finds the winners. `words_in`
is only for `suspect`, which is wrong on purpose.

algorithm.py gives the same answers, and reports each step. It scores all four girls at once, so it
reads the poem only once.
"""

from collections.abc import Iterable, Mapping

Girls = list[str]
Poem = list[list[str]]  # The words of each line.
Triggers = dict[str, list[str]]  # For each girl, the words on her list.


def words_in(lines: Poem) -> set[str]:
    """The poem's different words."""
    words = set()
    for line in lines:
        for word in line:
            words.add(word)
    return words


def score(own: Iterable[str], words: Iterable[str]) -> int:
    """How many of her words are in the poem?"""
    own = set(own)  # A set is quick to search.
    found = set()
    for word in words:
        if word in own:
            found.add(word)  # A set ignores a repeat.
    return len(found)


def winners(scores: Mapping[str, float]) -> Girls:
    """Every girl with the top score, unless it is 0."""
    top = max(scores.values())
    girls = []
    for girl in scores:
        if scores[girl] == top and top > 0:
            girls.append(girl)
    return girls


def solve(triggers: Triggers, lines: Poem) -> Girls:
    """Score each girl, and then find the winners."""
    words = []
    for line in lines:
        words.extend(line)
    scores = {}
    for girl in triggers:
        scores[girl] = score(triggers[girl], words)
    return winners(scores)


def suspect(triggers: Triggers, lines: Poem) -> Girls:
    """A wrong version of `solve`. It has one bug."""
    text = " ".join(sorted(words_in(lines)))
    scores = {}
    for girl in triggers:
        scores[girl] = len({word for word in triggers[girl] if word in text})
    return winners(scores)
