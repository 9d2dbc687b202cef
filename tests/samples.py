"""Inputs that many tests share."""

import json
from pathlib import Path
from random import Random
from string import ascii_lowercase

from puzzlelib import duo, entrance, poem
from puzzlelib.poem.algorithm import GIRLS
from puzzlelib_classroom.puzzles import PUZZLES

ROOT = Path(__file__).parents[1]
MODULES = {"duo": duo, "entrance": entrance, "poem": poem}


def cases(file):
    found = json.loads((ROOT / "tests/cases" / file).read_text("utf-8"))
    return [(name, case["input"], case["output"]) for name in found for case in found[name]]


SAMPLES = cases("samples.json")
CASES = SAMPLES + cases("traps.json")
AWKWARD_WORDS = ["</script>", "<b>", "$a_$", "$x$", "café", "月光"]
AWKWARD = (
    dict(zip(GIRLS, [AWKWARD_WORDS[i::4] for i in range(4)], strict=True)),
    [AWKWARD_WORDS],
)


def big_poem(longest=10, side=10, each=25):
    random = Random(1)

    def word():
        return "".join(random.choices(ascii_lowercase, k=random.randint(3, longest)))

    triggers = {girl: [word() for _ in range(each)] for girl in GIRLS}
    pool = [w for own in triggers.values() for w in own] + [word() for _ in range(40)]
    return triggers, [random.choices(pool, k=side) for _ in range(side)]


LARGEST = {  # That the contest allows.
    "duo": (["R1X", "R1O"], ["R4T", "R4S", "R3S", "R3T", "R2T", "R2S", "R1S"]),
    "entrance": (Random(1).choices(range(10), k=100), Random(2).choices(range(10), k=100), 100),
    "poem": big_poem(),
}


def first_preset(name):
    return next(iter(MODULES[name].presets().values()))


def puzzle_of(module):
    return PUZZLES[module.__name__.removeprefix("puzzlelib.")]
