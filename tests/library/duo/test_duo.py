from itertools import permutations
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from puzzlelib import duo
from puzzlelib.duo.algorithm import DECK
from puzzlelib_classroom.duo.walkthrough.presets import cards_played, random_input
from tests.classroom.figures.looking import tags, texts

PRESETS = duo.presets()


def playable(pile, hand):
    """The unplayed cards that differ from the top card in exactly one part, from the left."""
    cards = []
    for card in hand:
        different = [i for i in range(3) if card[i] != pile[-1][i]]
        if len(different) == 1 and card not in pile:
            cards.append(card)
    return cards


def follows_the_rules(pile, hand):
    """Was each card the first that could be played, and can no more be played?"""
    for i in range(1, len(pile)):
        if playable(pile[:i], hand)[:1] != [pile[i]]:
            return False
    return not playable(pile, hand)


def brute_force(face_up, hand):
    """Of every sequence of cards, keep the one in which no rule is broken."""
    piles = []
    for first in face_up:
        legal = []
        for length in range(len(hand) + 1):
            for cards in permutations(hand, length):
                if follows_the_rules([first, *cards], hand):
                    legal.append([first, *cards])
        assert len(legal) == 1
        piles.append(legal[0])
    return piles[-1] if len(piles[-1]) > len(piles[0]) else piles[0]


@given(st.permutations(DECK[:24]), st.integers(1, 2), st.integers(1, 6))
def test_solve_and_trace_equal_brute_force(cards, piles, held):
    deal = cards[:piles], cards[piles : piles + held]
    assert duo.solve(*deal) == brute_force(*deal) == list(duo.trace(*deal)[-1].answer)


def test_random_deals_are_interesting():
    for seed in range(50):
        fewer, more = sorted(cards_played(random_input(Random(seed))))
        assert fewer >= 1
        assert more >= 3


def test_a_rejected_card_gets_its_reason():
    step = duo.trace(["R4S"], ["R3X", "R4T"])[2]
    figure = duo.draw(step)
    assert step.caption == "R3X does not fit on R4S: only the colour is the same."
    assert texts(figure, "tested") + texts(figure, "top") == ["R3X", "R4S"]
    assert [texts(figure, part)[0] for part in ("colour", "number", "symbol")] == ["=", "≠", "≠"]
    assert texts(figure, "reason R3X") == ["✗ 1 of 3"]
    assert {"glow R3X", "cross", "triangle", "square"} <= set(tags(figure))


def test_the_hand_comes_back_for_pile_2():
    steps = duo.trace(*PRESETS["Each pile starts from the full hand"])
    at = next(i for i, step in enumerate(steps) if "full hand again" in step.caption)
    before, after = duo.draw(steps[at - 1]), duo.draw(steps[at])
    assert texts(before, "pile 1") == ["G1X", "G1O", "G2O"]
    assert set(texts(after, "hand")) - set(texts(before, "hand")) == {"G1O", "G2O"}
    assert texts(after, "reason G1O") == ["back"]


def test_the_last_step_explains_a_tie():
    step = duo.trace(*PRESETS["Pile 1 wins if the piles are equal"])[-1]
    assert "Both piles have 2 cards. So pile 1 wins" in step.caption
    assert texts(duo.draw(step), "sign") == ["="]
    assert "glow pile 1" in tags(duo.draw(step))


def test_each_wrong_card_has_its_own_reason():
    steps = duo.trace(["G3S"], ["R3S", "G1O", "G3T"])
    question = next(step.question for step in steps if step.question)
    assert {choice.label: choice.reason for choice in question.choices if not choice.right} == {
        "G1O": "G1O does not fit on G3S: only the colour is the same.",
        "G3T": "G3T fits, but a card to its left fits too.",
        "None": "There is a card that fits on G3S. Start from the left.",
    }
