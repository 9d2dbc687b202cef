"""The docs' facts, checked against the library."""

import inspect
import re
from importlib import import_module

import nbformat
import pytest

from puzzlelib import lesson
from puzzlelib.poem.algorithm import GIRLS
from puzzlelib_classroom.checker.results import MEANINGS
from puzzlelib_classroom.places import OUR_PACKAGES
from puzzlelib_classroom.puzzles import PUZZLES
from tests.samples import MODULES, ROOT

API = (ROOT / "docs/api.md").read_text("utf-8")
TEACHING = (ROOT / "docs/teaching.md").read_text("utf-8")
PRESETS = {title: (m, x) for m in MODULES.values() for title, x in m.presets().items()}
PRESET_ANSWERS = re.findall(r"(?m)^\| \*(.*?)\* \|.*\| `(.*)` \|", TEACHING)


def plan_of(name):
    return TEACHING.split(f"## {PUZZLES[name].title}\n")[1].split("\n## ")[0]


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


def names_in_api(heading):
    """The functions that one section of the page names."""
    section = API.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return set(re.findall(r"(?m)^\| `(\w+)\(", section))


@pytest.mark.parametrize("name", MODULES)
def test_a_puzzle_s_public_names_are_those_of_the_api(name):
    documented = names_in_api("Every puzzle") | set(
        re.findall(rf"(?m)^\| `{name}` \| `(check_\w+)\(", API)
    )
    if name == "entrance":
        documented.update(re.findall(r"`(watch_\w+)\(", API))
    assert set(MODULES[name].__all__) == documented
    assert all(callable(getattr(MODULES[name], public)) for public in documented)


def test_the_public_names_for_lessons_are_those_of_the_api():
    assert set(lesson.__all__) == names_in_api("For writing lessons")
    assert all(callable(getattr(lesson, public)) for public in lesson.__all__)


def test_each_algorithm_in_the_api_exists_and_the_lessons_use_no_other():
    listed = set()
    for module, names in re.findall(r"(?m)^\| `(\w+\.(?:plain|algorithm|fast))` \| (.*)", API):
        for name, parameters in re.findall(r"`(\w+)(?:\((.*?)\))?`", names):
            thing = getattr(import_module(f"puzzlelib.{module}"), name)
            if parameters:
                assert ", ".join(inspect.signature(thing).parameters) == parameters
            listed.add(f"{module}.{name}")
    for name, puzzle in PUZZLES.items():
        cells = nbformat.read(ROOT / "notebooks" / puzzle.notebook, 4).cells
        text = "\n".join(cell.source for cell in cells)
        used = re.findall(r"\b(?:plain|algorithm|fast)\.\w+", text)
        assert used
        assert {f"{name}.{part}" for part in used} <= listed


def test_every_verdict_and_mistake_is_documented():
    checker = (ROOT / "docs/checker.md").read_text("utf-8")
    for puzzle in PUZZLES.values():
        for task in puzzle.exercises:
            assert all(f"`{mistake.name}`" in checker for mistake in task.mistakes)
    assert all(f"`{verdict}`" in checker for verdict in MEANINGS)


def test_the_readme_gives_the_size_of_both_packages():
    sizes = {}
    for name, folder in OUR_PACKAGES.items():
        sizes[name] = sum(len(file.read_bytes().splitlines()) for file in folder.rglob("*.py"))
        said = re.search(rf"\[`{name}`\].*?about ([\d,]+)", (ROOT / "README.md").read_text("utf-8"))
        assert int(said[1].replace(",", "")) == pytest.approx(sizes[name], rel=0.03)
    assert sizes["puzzlelib"] <= 2000


def test_the_api_says_which_arguments_of_worksheet_need_their_names():
    parameters = re.search(r"`worksheet\((.*?)\)`", API)[1]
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
    homes = [*OUR_PACKAGES.values(), ROOT / "puzzlelib_classroom/duo", ROOT, ROOT / "tests"]
    for path in re.findall(r"`(\w+/[\w/]*(?:\.py|\.js)?)`", text):
        is_an_example = "anna" in path or "maze" in path
        assert is_an_example or any((home / path).exists() for home in homes), path


@pytest.mark.parametrize("name", MODULES)
def test_a_plan_names_its_notebook_s_own_headings_exercises_and_level(name):
    cells = nbformat.read(ROOT / "notebooks" / PUZZLES[name].notebook, 4).cells
    text = "\n".join(cell.source for cell in cells)
    plan = plan_of(name)
    for heading in re.findall(r"\*\*(.+?)\*\*", plan):
        assert f"\n## {heading}" in text
    assert re.findall(r"`(my_\w+)`", plan) == re.findall(r'def (my_\w+).*\n    """', text)
    assert f"**Level:** {re.search(r'Level: ([a-z]+)', plan)[1]}." in text


def test_the_api_s_interact_example_draws():
    (source,) = re.findall(r"(?s)```python\n(.*?)```", API)
    shown = []
    names = {"display": shown.append}
    exec(source, names)
    names["show_code"](3)
    assert "the answer is 8 6 5." in repr(shown[-1])
