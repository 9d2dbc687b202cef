"""What nbval does not check about the notebooks."""

import ast
import re

import nbformat
import pytest

from tests.checker.cells import remember
from tests.samples import ROOT

NOTEBOOKS = {path.stem: nbformat.read(path, 4) for path in (ROOT / "notebooks").glob("*.ipynb")}
STUDENTS_NAMES = """build_pile pick merge score count fits leftmost solve splits winners source
plot outcome experiment poem words lines triggers hand cards digits best pile work tests Random DECK
GIRLS sum max min list all id input str""".split()  # noqa: SIM905


def code_cells(name):
    return {cell.id: cell for cell in NOTEBOOKS[name].cells if cell.cell_type == "code"}


def run(source, names):
    """Run a cell, and give the value of its last statement."""
    *body, last = (tree := ast.parse(source)).body
    file = remember(source)
    tree.body = body
    exec(compile(tree, file, "exec"), names)
    return eval(compile(ast.Expression(last.value), file, "eval"), names)


def after_imports(name):
    names = {"__name__": "lesson"}
    exec(code_cells(name)["imports"].source, names)
    return names


@pytest.mark.parametrize("name", sorted(NOTEBOOKS))
def test_stored_outputs_show_pictures_and_nothing_of_one_machine(name):
    stored = nbformat.writes(NOTEBOOKS[name])
    assert not re.search(r"widget-view|widget-state|/tmp/|/home/|site-packages|\.execute_", stored)
    for id in (
        "walkthrough",
        "practice",
        "code-walkthrough",
        "hunt",
        "what-if",
        "draw",
        "cost",
        "experiment",
    ):
        assert "image/png" in code_cells(name)[id].outputs[-1].data
    assert "Not written yet" in code_cells(name)["your-turn"].outputs[0].data["text/plain"]


@pytest.mark.parametrize("name", sorted(NOTEBOOKS))
def test_each_cell_is_short_and_a_student_s_names_break_none(name):
    """Each needs only the imports, and none takes a name that a student might be using."""
    names, reached = after_imports(name), False
    for id, cell in list(code_cells(name).items())[1:]:
        assert len(cell.source.splitlines()) <= 20
        reached |= id.startswith("your-")
        theirs = dict.fromkeys(STUDENTS_NAMES * reached, 0)
        shown = run(cell.source, own := names | theirs)
        assert all(own[name] == 0 for name in theirs)
        if id == "hunt" or id.startswith(("watch", "what-if")):
            assert "which is right" in repr(shown)
        assert shown is not None


@pytest.mark.parametrize("name", sorted(NOTEBOOKS))
def test_the_folded_solutions_pass_and_come_before_the_reveal(name):
    names, cells, solved = after_imports(name), NOTEBOOKS[name].cells, 0
    for i, exercise in enumerate(cells):
        if exercise.cell_type == "code" and exercise.id.startswith("your-"):
            folded = re.search(r"(?s)A solution</summary>\s*```python(.*?)```", cells[i + 1].source)
            assert run(f"{folded[1]}\n{exercise.source.splitlines()[-1]}", names).passed
            assert not any("source(" in cell.source for cell in cells[:i])
            solved += 1
    assert solved == (3 if "entrance" in name else 1)


@pytest.mark.parametrize("name", sorted(NOTEBOOKS))
def test_the_bug_hunt_spoils_nothing(name):
    ids = [cell.id for cell in NOTEBOOKS[name].cells]
    assert ids.index("hunt") == ids.index("your-turn") + 3
    assert "def " not in code_cells(name)["hunt"].source
    assert not any("yield" in cell.source for cell in NOTEBOOKS[name].cells[: ids.index("closing")])


@pytest.mark.parametrize(
    ("name", "rule", "changed", "sentence"),
    [
        ("01_uno_duo", "== 2", ">= 1", "One small change to line 8 "),
        ("02_entrance_code", "< digit", "<= digit", "One small change to line 5 "),
        ("03_literature_club", "and word not in seen", "", r"Line 8 counts 2 for \w+"),
    ],
)
def test_what_if_parts_from_the_real_rule_where_the_text_says(name, rule, changed, sentence):
    text = next(cell.source for cell in NOTEBOOKS[name].cells if cell.id == "what-if-text")
    assert f"`{rule}`" in text
    watch = run(code_cells(name)["what-if"].source.replace(rule, changed), after_imports(name))
    (wrong,) = (step for step in watch.steps if step.wrong)
    assert re.match(sentence, wrong.caption)


def test_the_entrance_code_s_practice_has_the_cases_that_its_text_warns_of():
    name = "02_entrance_code"
    steps = run(code_cells(name)["practice"].source, after_imports(name)).steps
    asked = " ".join(step.caption for step in steps if step.question)
    for case in ("Keep the", "but there are no drops left", "they are equal", "remainders tie"):
        assert case in asked
