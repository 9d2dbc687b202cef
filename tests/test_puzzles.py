"""What holds for every puzzle."""

import re
import subprocess
import sys
from copy import deepcopy
from dataclasses import FrozenInstanceError
from importlib import import_module
from inspect import getsource, signature

import pytest

from puzzlelib import InputError, poem
from puzzlelib.duo.algorithm import DECK
from puzzlelib_classroom.checker.failure_search import inputs_to_try
from puzzlelib_classroom.puzzles import PUZZLES
from tests.classroom.figures.looking import texts
from tests.samples import CASES, LARGEST, MODULES, ROOT, big_poem, first_preset

TOO_LARGE = {
    "duo": (DECK[:2], DECK[2:]),
    "entrance": ([1, 2] * 2500, [3] * 5000, 5000),
    "poem": big_poem(side=40),
}


@pytest.mark.parametrize(("name", "text", "output"), CASES)
def test_samples_and_traps_give_their_answers_and_are_presets(name, text, output):
    module = MODULES[name]
    assert module.run(text) == output
    assert module.parse(text) in module.presets().values()


@pytest.mark.parametrize("name", MODULES)
def test_arguments_may_be_named_and_are_never_changed(name):
    module, input = MODULES[name], first_preset(name)
    before = deepcopy(input)
    assert module.solve(**input._asdict()) == list(module.trace(**input._asdict())[-1].answer)
    assert input == before


@pytest.mark.parametrize("name", MODULES)
def test_steps_are_immutable_sentences_with_plain_source(name):
    for input in (*MODULES[name].presets().values(), LARGEST[name]):
        for step in MODULES[name].trace(*input):
            assert re.fullmatch(r"[A-Z0-9“][^.]*\.( [^.]*\.)?", step.caption)
            assert len(step.caption) < 150
            lines = step.source.splitlines()
            assert not re.search(r"yield|->|\w: \w+ =|^def .*: \w", step.source)
            assert len(lines) <= 12
            assert max(map(len, lines)) <= 63  # What the player has room for.
            hash(step)
    with pytest.raises(FrozenInstanceError):
        step.caption = ""


@pytest.mark.parametrize("name", MODULES)
def test_too_large_to_draw_gives_the_answer_and_says_why(name):
    module = MODULES[name]
    (step,) = module.trace(*TOO_LARGE[name])
    assert list(step.answer) == module.solve(*TOO_LARGE[name])
    assert "too large to draw" in texts(module.draw(step))[0]


@pytest.mark.parametrize("name", MODULES)
def test_every_public_function_shows_its_real_parameters(name):
    module, fields = MODULES[name], list(first_preset(name)._fields)
    for public in module.__all__:
        kinds = {p.kind.name for p in signature(getattr(module, public)).parameters.values()}
        assert not kinds & {"VAR_POSITIONAL", "VAR_KEYWORD"}
        assert getattr(module, public).__doc__
    for public in ("solve", "trace", "explore", "practice", "watch", "export"):
        assert [p for p in signature(getattr(module, public)).parameters if p in fields] == fields
    with pytest.raises(InputError, match=f"^{fields[-1]} is missing"):
        module.explore(*first_preset(name)[:-1])


@pytest.mark.parametrize("name", MODULES)
def test_the_plain_solution_is_the_solver_in_plain_python(name):
    puzzle, plain = PUZZLES[name], import_module(f"puzzlelib.{name}.plain")
    for input in inputs_to_try(puzzle, puzzle.task, None):
        assert plain.solve(*input) == puzzle.solver.answer(input)
    assert not re.search("yield|:=|lambda", getsource(plain))
    assert MODULES[name].check(plain.suspect).mistake


def test_the_upsetting_preset_can_be_left_out():
    left_out = poem.presets().keys() - PUZZLES["poem"].presets(include_upsetting=False).keys()
    assert left_out == set(PUZZLES["poem"].examples.upsetting)
    assert len(left_out) == 1


@pytest.mark.parametrize("name", MODULES)
def test_a_copy_of_plain_py_runs_without_the_package(name, tmp_path):
    input = first_preset(name)
    source = (ROOT / "puzzlelib" / name / "plain.py").read_text("utf-8")
    (tmp_path / "mine.py").write_text(f"{source}\nprint(solve(*{tuple(input)}))", "utf-8")
    printed = subprocess.check_output([sys.executable, "-IS", tmp_path / "mine.py"], text=True)
    assert printed.strip() == str(MODULES[name].solve(*input))
