"""Literature Club in plain loops and returns, as the lesson teaches it."""

from puzzlelib.poem.algorithm import Girls, Poem, Triggers, Words


def words_in(lines: Poem) -> set[str]:
    """The poem's different words."""
    words = set()
    for line in lines:
        for word in line:
            words.add(word)
    return words


def score(own: Words, words: set[str]) -> int:
    """How many of her words are in the poem?"""
    points = 0
    for word in own:
        if word in words:
            points += 1
    return points


def winners(scores: dict[str, int]) -> Girls:
    """Every girl with the top score, unless it is 0."""
    top = max(scores.values())
    girls = []
    for girl in scores:
        if scores[girl] == top and top > 0:
            girls.append(girl)
    return girls


def solve(triggers: Triggers, lines: Poem) -> Girls:
    """Score each girl, and then compare."""
    words = words_in(lines)
    scores = {}
    for girl in triggers:
        scores[girl] = score(triggers[girl], words)
    return winners(scores)


def suspect(triggers: Triggers, lines: Poem) -> Girls:
    """The bug hunt's quarry."""
    text = " ".join(sorted(words_in(lines)))
    scores = {}
    for girl in triggers:
        scores[girl] = len({word for word in triggers[girl] if word in text})
    return winners(scores)
