"""What nbval does not check about the notebooks."""

import re

import nbformat
import pytest

from tests.samples import ROOT

NOTEBOOKS = {path.stem: nbformat.read(path, 4) for path in (ROOT / "notebooks").glob("*.ipynb")}


def code_cells(name):
    return {cell.id: cell for cell in NOTEBOOKS[name].cells if cell.cell_type == "code"}


def run(source, names):
    """Run a cell, and give the value of its last line."""
    *body, last = source.splitlines()
    exec("\n".join(body), names)
    return eval(last, names)


def after_imports(name):
    names = {"__name__": "lesson"}
    exec(code_cells(name)["imports"].source, names)
    return names


@pytest.mark.parametrize("name", sorted(NOTEBOOKS))
def test_stored_outputs_show_pictures_and_nothing_of_one_machine(name):
    stored = nbformat.writes(NOTEBOOKS[name])
    assert not re.search(r"widget-view|widget-state|/tmp/|/home/|site-packages|\.execute_", stored)
    for id in ("walkthrough", "practice", "code-walkthrough", "hunt", "cost", "experiment"):
        assert "image/png" in code_cells(name)[id].outputs[-1].data
    assert "Not written yet" in code_cells(name)["your-turn"].outputs[0].data["text/plain"]


@pytest.mark.parametrize("name", sorted(NOTEBOOKS))
def test_each_cell_is_short_and_needs_only_the_imports(name):
    for id, cell in code_cells(name).items():
        assert len(cell.source.splitlines()) <= 15
        if id != "imports":
            assert run(cell.source, after_imports(name)) is not None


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
def test_the_bug_hunt_can_be_won(name):
    source, names = code_cells(name)["hunt"].source, after_imports(name)
    assert not run(source, names).broken
    assert run(source.replace(".hunt(", ".check("), names).mistake
