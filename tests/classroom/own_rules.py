"""Rules that a teacher might try, each with its puzzle and its keyword."""

from puzzlelib.duo import plain


def one_is_enough(card, top):
    return card[0] == top[0] or card[1] == top[1] or card[2] == top[2]


def rightmost(hand, top):
    for card in reversed(hand):
        if plain.fits(card, top):
            return card


def largest_digits(digits, k):
    return sorted(digits, reverse=True)[:k]


def front_digits(a, b):
    merged = []
    while a and b:
        merged.append(a.pop(0) if a[0] >= b[0] else b.pop(0))
    return merged + a + b


def count_repeats(own, words):
    return len([word for word in words if word in own])


def lowest(scores):
    return [girl for girl in scores if scores[girl] == min(scores.values())]


def shorter(piles):
    return min(piles, key=len)


def stubborn(card, top):
    while True:
        try:
            while True:
                print(card)
        except:  # noqa: E722
            pass


RULES = [
    ("duo", "fits", one_is_enough),
    ("duo", "leftmost", rightmost),
    ("duo", "best", shorter),
    ("entrance", "best", min),
    ("entrance", "pick", largest_digits),
    ("entrance", "merge", front_digits),
    ("poem", "score", count_repeats),
    ("poem", "winners", lowest),
]
