"""The docs' facts, checked against the library."""

import inspect
import re
from importlib import import_module

import nbformat
import pytest

from puzzlelib.classroom.checker.results import MEANINGS
from puzzlelib.poem.algorithm import GIRLS
from tests.samples import MODULES, PUZZLES, ROOT

TEACHING = (ROOT / "docs/teaching.md").read_text("utf-8")
PRESETS = {title: (m, x) for m in MODULES.values() for title, x in m.presets().items()}
PRESET_ANSWERS = re.findall(r"(?m)^\| \*(.*?)\* \|.*\| `(.*)` \|", TEACHING)


def plan_of(name):
    return TEACHING.split(f"## {MODULES[name].PUZZLE.title}\n")[1].split("\n## ")[0]


def exit_question(name):
    """The words of each piece of code in the exit question's row. The last piece is the output."""
    row = plan_of(name).split("| exit question |")[1].splitlines()[2]
    return [piece.split() for piece in re.findall(r"`(.*?)`", row)]


@pytest.mark.parametrize(("preset", "answer"), PRESET_ANSWERS)
def test_every_preset_s_answer_in_the_lesson_plans(preset, answer):
    module, input = PRESETS[preset]
    assert (" ".join(map(str, module.solve(*input))) or "nobody") == answer


def test_the_answers_to_the_exit_questions():
    face_up, hand, pile = exit_question("duo")
    assert MODULES["duo"].solve(face_up, hand) == pile

    a, b, (p,), code = ([int(digit) for digit in piece] for piece in exit_question("entrance"))
    assert MODULES["entrance"].solve(a, b, p) == code

    *lists, line, winners = exit_question("poem")
    triggers = dict(zip(GIRLS, lists, strict=True))
    assert MODULES["poem"].solve(triggers, [line]) == winners


def test_the_plans_name_real_presets_and_no_answer_is_missed():
    assert set(re.findall(r"(?<!\*)\*([A-Z][^*\n]+)\*(?!\*)", TEACHING)) <= set(PRESETS)
    assert len(PRESET_ANSWERS) == 12


def test_every_public_name_verdict_and_mistake_is_documented():
    api, checker = ((ROOT / "docs" / f).read_text("utf-8") for f in ("api.md", "checker.md"))
    for name, module in MODULES.items():
        assert all(f"`{public}(" in api for public in module.__all__)
        for task in PUZZLES[name].tasks.values():
            assert all(f"`{mistake.name}`" in checker for mistake in task.mistakes)
    assert all(f"`{verdict}`" in checker for verdict in MEANINGS)


def test_every_name_that_a_notebook_takes_from_an_algorithm_is_in_the_api():
    api = (ROOT / "docs/api.md").read_text("utf-8")
    listed = set()
    for module, names in re.findall(r"(?m)^\| `(\w+\.(?:plain|algorithm|fast))` \| (.*)", api):
        for name, parameters in re.findall(r"`(\w+)(?:\((.*?)\))?`", names):
            thing = getattr(import_module(f"puzzlelib.{module}"), name)
            if parameters:
                assert ", ".join(inspect.signature(thing).parameters) == parameters
            listed.add(f"{module}.{name}")
    used = set()
    for name, puzzle in PUZZLES.items():
        released = (ROOT / "tests/released").rglob(puzzle.notebook.replace(".ipynb", ".json"))
        for path in [ROOT / "notebooks" / puzzle.notebook, *released]:
            text = "\n".join(cell.source for cell in nbformat.read(path, 4).cells)
            for module, names in re.findall(r"from puzzlelib\.(\w+\.\w+) import (.*)", text):
                used.update(f"{module}.{name}" for name in names.split(", "))
            for part in re.findall(r"\b(?:plain|algorithm|fast)\.\w+", text):
                used.add(f"{name}.{part}")
    assert used == listed


def test_the_api_says_which_arguments_of_worksheet_need_their_names():
    api = (ROOT / "docs/api.md").read_text("utf-8")
    parameters = re.search(r"`worksheet\((.*?)\)`", api)[1]
    documented = inspect.signature(eval(f"lambda {parameters}: None")).parameters.values()
    real = inspect.signature(MODULES["duo"].worksheet).parameters.values()
    assert [(p.name, p.kind, p.default) for p in documented] == [
        (p.name, p.kind, p.default) for p in real
    ]


@pytest.mark.parametrize(
    "page",
    [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))],
    ids=lambda page: page.name,
)
def test_every_file_that_a_page_names_exists(page):
    text = page.read_text("utf-8")
    for link in re.findall(r"\]\((?!http|#)([^)#]+)", text):
        assert (page.parent / link).exists()
    for path in re.findall(r"`((?:classroom|cli|core|exercises|walkthrough)/[\w/.]*)`", text):
        homes = MODULES if path.startswith(("exercises", "walkthrough")) else [""]
        for home in homes:
            assert (ROOT / "puzzlelib" / home / path).exists()


@pytest.mark.parametrize("name", MODULES)
def test_a_plan_names_its_notebook_s_own_headings_exercises_and_level(name):
    cells = nbformat.read(ROOT / "notebooks" / PUZZLES[name].notebook, 4).cells
    lesson = "\n".join(cell.source for cell in cells)
    plan = plan_of(name)
    for heading in re.findall(r"\*\*(.+?)\*\*", plan):
        assert f"\n## {heading}" in lesson
    assert re.findall(r"`(my_\w+)`", plan) == re.findall(r'def (my_\w+).*\n    """', lesson)
    assert f"**Level:** {re.search(r'Level: ([a-z]+)', plan)[1]}." in lesson


def test_the_api_s_interact_example_draws():
    (source,) = re.findall(r"(?s)```python\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"))
    shown = []
    names = {"display": shown.append}
    exec(source, names)
    names["show_code"](3)
    assert "the answer is 8 6 5." in repr(shown[-1])
