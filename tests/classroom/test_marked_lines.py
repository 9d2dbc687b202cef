"""The Code panel marks a line of plain.py. Running plain.py must reach it, with the same values."""

import sys
from copy import deepcopy
from random import Random

import pytest

from puzzlelib.duo import algorithm as game
from puzzlelib.duo import plain as duo_plain
from puzzlelib.entrance import plain as entrance_plain
from puzzlelib.poem import plain as poem_plain
from puzzlelib_classroom.entrance.walkthrough.scenes import Merging, Picking
from puzzlelib_classroom.puzzles import PUZZLES
from tests.samples import MODULES


def lines_run(function, *arguments):
    """Each line that runs: its function, its place there, and the variables just after it."""
    found = []

    def on_call(frame, _event, _argument):
        if frame.f_code.co_filename != function.__code__.co_filename:
            return None
        running = []

        def on_line(frame, event, _argument):
            if running:
                found.append((frame.f_code.co_name, running.pop(), deepcopy(dict(frame.f_locals))))
            running.append(frame.f_lineno - frame.f_code.co_firstlineno)
            return on_line

        return on_line

    sys.settrace(on_call)
    try:
        function(*arguments)
    finally:
        sys.settrace(None)
    return found


def assert_reached_in_order(steps, lines, pictured):
    lines = iter(lines)
    for step in steps:
        wanted = pictured(step.scene).items()
        assert any(
            step.source.startswith(f"def {name}(")
            and line == step.line
            and all(values.get(key) == value for key, value in wanted)
            for name, line, values in lines
        ), step.caption


def inputs_of(name):
    surprises = [PUZZLES[name].examples.random_input(Random(seed)) for seed in range(15)]
    return [*MODULES[name].presets().values(), *surprises]


def test_uno_duo():
    def pictured(scene):
        match scene.event:
            case game.Dealt():
                return {"best": []}
            case game.Rejected(card) | game.Found(card):
                return {"card": card, "top": scene.piles[scene.active][-1]}
            case game.Compared(winner):
                return {"best": list(scene.piles[winner])}
        return {"pile": list(scene.piles[scene.active])}

    for input in inputs_of("duo"):
        steps = MODULES["duo"].trace(*input)
        assert_reached_in_order(steps, lines_run(duo_plain.solve, *input), pictured)
        for step in steps:  # A card that fits is tested too, but only then is it returned.
            is_return = step.source.splitlines()[step.line].strip() == "return card"
            assert is_return == isinstance(step.scene.event, game.Found)


def test_the_entrance_code():
    def pictured(scene):
        now = scene.detail
        if isinstance(now, Picking):
            if now.action == "done":
                return {"k": now.keep}
            return {"kept": list(now.kept), "may_remove": now.may_remove + (now.action == "pop")}
        if isinstance(now, Merging):
            return {"merged": list(now.merged)}
        if now.action == "start":
            return {"best": []}
        if now.action == "new":
            return {"code": list(now.candidates[-1]), "best": list(now.old_best), "k": scene.split}
        return {"best": list(now.candidates[now.best])}

    for input in [*inputs_of("entrance"), ([], [], 0), ([4], [4], 1), ([4], [4], 2)]:
        steps = MODULES["entrance"].trace(*input)
        assert_reached_in_order(steps, lines_run(entrance_plain.solve, *input), pictured)


@pytest.mark.parametrize("girl", range(4))
def test_the_poem(girl):
    """The picture shows the four calls of `score` side by side, so each girl's is followed."""

    def pictured(scene):
        if scene.winners is not None:
            return {"girls": list(scene.winners)}
        if scene.current is None:
            return {"scores": {}}
        own, read = set(scene.triggers[girl]), scene.words[: scene.current + 1]
        assert scene.scores[girl] == len(own.intersection(read))
        return {"own": own, "word": read[-1], "found": own.intersection(read)}

    def concerns_her(scene):
        if scene.current is None or scene.kinds[-1] == "nobody's":
            return True
        return scene.words[scene.current] in scene.triggers[girl]

    for input in inputs_of("poem"):
        steps = [step for step in MODULES["poem"].trace(*input) if concerns_her(step.scene)]
        assert_reached_in_order(steps, lines_run(poem_plain.solve, *input), pictured)
