"""The docs' facts, checked against the library."""

import re

import nbformat
import pytest

from puzzlelib.classroom.checker.verdicts import MEANINGS
from tests.samples import KITS, MODULES, ROOT

TEACHING = (ROOT / "docs/teaching.md").read_text("utf-8")
PRESETS = {title: (m, x) for m in MODULES.values() for title, x in m.presets().items()}
ANSWERS = re.findall(r"(?m)^\| ([*`].*?[*`]) \|.* `(.*)`: ", TEACHING)


@pytest.mark.parametrize(("shown", "answer"), ANSWERS)
def test_every_answer_in_the_lesson_plans(shown, answer):
    if shown.startswith("`"):
        found = eval(shown.strip("`"), dict(MODULES))
    else:
        module, input = PRESETS[shown.strip("*")]
        found = module.solve(*input)
    assert (" ".join(map(str, found)) or "nobody") == answer


def test_the_plans_name_real_presets_and_no_answer_is_missed():
    assert set(re.findall(r"(?<!\*)\*([A-Z][^*\n]+)\*(?!\*)", TEACHING)) <= set(PRESETS)
    assert len(ANSWERS) == 15


def test_every_public_name_verdict_and_mistake_is_documented():
    api, checker = ((ROOT / "docs" / f).read_text("utf-8") for f in ("api.md", "checker.md"))
    for name, module in MODULES.items():
        assert all(f"`{public}(" in api for public in module.__all__)
        for task in (*KITS[name].parts, KITS[name].task):
            assert all(f"`{mistake.name}`" in checker for mistake in task.mistakes)
    assert all(f"`{verdict}`" in checker for verdict in MEANINGS)


@pytest.mark.parametrize("name", MODULES)
def test_a_plan_names_its_notebook_s_own_headings_exercises_and_level(name):
    cells = nbformat.read(ROOT / "notebooks" / KITS[name].notebook, 4).cells
    lesson = "\n".join(cell.source for cell in cells)
    plan = TEACHING.split(f"## {MODULES[name].PUZZLE.title}\n")[1].split("\n## ")[0]
    for heading in re.findall(r"\*\*(.+?)\*\*", plan):
        assert f"\n## {heading}" in lesson
    assert re.findall(r"`(my_\w+)`", plan) == re.findall(r'def (my_\w+).*\n    """', lesson)
    assert f"**Level:** {re.search(r'Level: ([a-z]+)', plan)[1]}." in lesson
