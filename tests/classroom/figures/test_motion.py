"""What moves on each step is what its caption names."""

import re
from itertools import pairwise
from random import Random

import pytest

from puzzlelib_classroom.puzzles import PUZZLES
from tests.classroom.figures.looking import canvas_of, moves
from tests.samples import LARGEST, MODULES


def steps_and_moves(name, inputs=None):
    surprises = [PUZZLES[name].examples.random_input(Random(seed)) for seed in range(10)]
    for input in inputs or [*MODULES[name].presets().values(), *surprises]:
        for before, step in pairwise(MODULES[name].trace(*input)):
            yield step, moves(canvas_of(name, before.scene), canvas_of(name, step.scene))


def test_uno_duo():
    for step, moved in steps_and_moves("duo"):
        expected = []
        if played := re.match(r"(\w+) goes on (pile \d)", step.caption):
            expected = [(f"hand {played[1]}", f"{played[2]} {played[1]}")]
        elif "the full hand again" in step.caption:
            expected = [(f"pile 1 {card}", f"hand {card}") for card in step.scene.piles[0][1:]]
        assert sorted((start.key, group.key) for group, start in moved) == sorted(expected)


ENTRANCE = {  # How a caption names digits, the rows that they may leave, and the row they enter.
    r"^Add the (\d)": ("ID|Enrolment", "stack"),
    r"^Remove the (\d)": ("stack", "stack"),
    r"uses the whole .*we keep (.*)": ("ID|Enrolment", "stack"),
    r"(?:^Now we merge|the merge uses only) (.*)": ("ID|Enrolment", "rest"),
    r"^Take the (\d)": ("rest", "merged"),
    r"the largest code is (.*)": ("ID|Enrolment|merged", "candidate"),
    r"^(.*) is larger than .* the new best": ("candidate", "best"),
    r"^Our first code is (.*), so": ("candidate", "best"),
}


def named_in(step):
    if "from the end" in step.caption:
        return [str(digit) for digit in step.scene.detail.gone], "stack", "stack"
    for pattern, rows in ENTRANCE.items():
        if found := re.search(pattern, step.caption):
            return re.findall(r"\d", found[1]), *rows
    return [], None, None


def test_the_entrance_code():
    for step, moved in steps_and_moves("entrance"):
        digits, leaves, enters = named_in(step)
        assert [group.piece.name for group, _ in moved] == digits, step.caption
        for group, start in moved:
            assert re.match(leaves, start.key)
            assert re.match(enters, group.key)
            if enters == "best":
                assert start.key.startswith(f"candidate {step.scene.split} ")


def test_nothing_slides_when_a_long_row_turns_its_page():
    for step, moved in steps_and_moves("entrance", [LARGEST["entrance"]]):
        digits, _, enters = named_in(step)
        assert all(group.key.startswith(enters) for group, _ in moved)
        assert len(digits) != 1 or len(moved) <= 1


@pytest.mark.parametrize("inputs", [None, [LARGEST["poem"]]])
def test_the_poem(inputs):
    for step, moved in steps_and_moves("poem", inputs):
        expected = set()
        if step.caption.endswith(("she gets a point.", "each of them gets a point.")):
            word = step.scene.words[step.scene.current]
            for girl in re.findall("Sayori|Natsuki|Yuri|Monika", step.caption):
                expected |= {f"bar {girl}", f"{girl} {word}"}
        keys = {group.key for group, _ in moved}
        if inputs:  # A word cannot fly from a page that was not on show.
            assert keys <= expected
        else:
            assert keys == expected
