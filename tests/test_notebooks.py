"""What nbval does not check about the notebooks."""

import ast
import re
import sys
from importlib import import_module

import nbformat
import pytest

from puzzlelib import duo
from puzzlelib.cli import main
from puzzlelib_classroom.duo.exercises.mistakes import longest_chain
from puzzlelib_classroom.figures.painting import paint
from puzzlelib_classroom.model.steps import source_of
from puzzlelib_classroom.puzzles import PUZZLES
from tests.classroom.checker.cells import run
from tests.classroom.figures.looking import faults, tags, texts
from tests.classroom.widgets.controls import control, still_of
from tests.samples import MODULES, ROOT, first_preset

NOTEBOOKS = {
    name: nbformat.read(ROOT / "notebooks" / puzzle.notebook, 4) for name, puzzle in PUZZLES.items()
}
STUDENTS_NAMES = """build_pile pick merge score count fits solve splits winners source
plot outcome experiment poem words lines triggers hand cards digits best pile work tests Random DECK
GIRLS sum max min all id input str""".split()  # noqa: SIM905
PLAIN_NAMES = {"my_pile": "build_pile", "student_id": "a", "enrolment": "b", "length": "p"}
each_lesson = pytest.mark.parametrize("name", NOTEBOOKS)


def cells_of(name):
    return {cell.id: cell for cell in NOTEBOOKS[name].cells}


def after_imports(name):
    names = {"__name__": "lesson", "display": lambda _: None}
    run(cells_of(name)["imports"].source, names)
    return names


def exercises(name):
    """Each exercise's cell, with the code of its last hint and of its solution."""
    cells = NOTEBOOKS[name].cells
    for i, cell in enumerate(cells):
        if cell.cell_type == "code" and cell.id.startswith("your-"):
            check = re.escape(cell.source.splitlines()[-1])  # Each block must end with it.
            yield cell, *re.findall(rf"(?s)```python\n(.*?\n)\n\n{check}\n```", cells[i + 1].source)


def solved(name):
    """The notebook's names after every solution is copied in, and the checks' reports."""
    names, reports = after_imports(name), []
    if "leftmost" in cells_of(name):
        run(cells_of(name)["leftmost"].source, names)
    for cell, _, solution in exercises(name):
        reports.append(run(f"{solution}\n{cell.source.splitlines()[-1]}", names))
    return names, reports


@each_lesson
def test_stored_outputs_show_pictures_and_nothing_of_one_machine(name):
    stored = nbformat.writes(NOTEBOOKS[name])
    assert not re.search(r"widget-view|widget-state|/tmp/|/home/|site-packages|\.execute_", stored)
    plots = {"duo": [], "entrance": ["cost"], "poem": ["experiment"]}[name]
    for id in ("walkthrough", "practice", "hunt", "watch", "what-if", "how-often", *plots):
        assert "image/png" in cells_of(name)[id].outputs[-1].data
    for cell, _, _ in exercises(name):
        assert "Not written yet" in cell.outputs[0].data["text/plain"]


@each_lesson
def test_each_cell_is_short_and_a_student_s_names_break_none(name):
    """Each needs only the imports, and none takes a name that a student might be using."""
    names = after_imports(name)
    if name == "poem":  # Its "How often?" uses the rule of its "What if?".
        run(cells_of(name)["what-if"].source, names)
    for cell in NOTEBOOKS[name].cells[2:]:
        if cell.cell_type == "code":
            assert len(cell.source.splitlines()) <= 28
            theirs = dict.fromkeys(STUDENTS_NAMES, 0)
            shown = run(cell.source, own := names | theirs)
            assert all(own[name] == 0 for name in theirs)
            if cell.id in ("hunt", "watch"):
                assert "which is right" in repr(shown)


@each_lesson
def test_the_folded_solutions_pass(name):
    assert [report.verdict for report in solved(name)[1]] == ["passed"] * 3


@each_lesson
def test_every_solution_is_the_one_in_plain_py(name):
    def tree(source):
        (function,) = ast.parse(source).body
        if ast.get_docstring(function):
            del function.body[0]
        return ast.unparse(function)

    def plain_name(found):
        return PLAIN_NAMES.get(found[0], found[0].removeprefix("my_"))

    plain = import_module(f"puzzlelib.{name}.plain")
    sources = [solution for _, _, solution in exercises(name)]
    if name == "duo":
        sources.append(cells_of(name)["leftmost"].source)
    for source in sources:
        source = re.sub(r"\w+", plain_name, source)
        ours = getattr(plain, ast.parse(source).body[0].name)
        assert tree(source) == tree(source_of(ours))


@each_lesson
def test_the_last_hint_is_the_solution_with_gaps(name):
    for _, hint, solution in exercises(name):
        assert "..." in hint
        left = iter(solution.splitlines())
        for line in hint.splitlines():
            if code := line.partition("#")[0].rstrip():
                pattern = re.escape(code).replace(re.escape("..."), ".+")
                assert any(re.fullmatch(pattern, other) for other in left), line


@pytest.mark.parametrize(
    ("name", "boxes"),
    [
        ("duo", {"Face up": "G2T G3X", "Hand": "Y1S G4S B4S G2S R1T G2X Y2T"}),
        ("entrance", {"ID": "1", "Enrolment": "9 8 7 6"}),
        ("poem", {"Poem": "open"}),
    ],
)
def test_the_bug_hunt_s_folded_answer_breaks_it(name, boxes):
    hunt = run(cells_of(name)["hunt"].source, after_imports(name))
    assert cells_of(name)["hunt-answer"].source.startswith("<details>")
    assert not hunt.broken
    for label, text in boxes.items():
        assert f"`{text}`" in cells_of(name)["hunt-answer"].source
        control(hunt, label).value = text
    assert hunt.broken


def test_removing_equal_digits_goes_wrong_on_the_input_that_is_watched():
    names = after_imports("entrance")
    _, _, pick = next(exercises("entrance"))
    run(pick.replace("< digit", "<= digit"), names)
    watch = run(cells_of("entrance")["watch"].source.replace("plain.pick", "my_pick"), names)
    (wrong,) = (step for step in watch.steps if step.wrong)
    assert wrong.caption.startswith("One small change to line 5 ")


@each_lesson
def test_a_lesson_ends_with_two_questions_and_asks_for_a_guess_first(name):
    *_, what_if, _, how_often, _, _closing = NOTEBOOKS[name].cells
    assert what_if.source.startswith("## What if?")
    assert how_often.source.startswith("## How often?")
    assert "**Guess first:**" in what_if.source and "**Guess first:**" in how_often.source


def test_plan_ahead_finds_the_longest_pile_and_the_challenge_s_hand_is_not_in_the_best_order():
    names = after_imports("duo")
    run(cells_of("duo")["how-often"].source, names)
    for deal in duo.presets().values():
        planned = duo.solve(*deal, leftmost=names["plan_ahead"])
        assert len(planned) == len(longest_chain(*deal))
    challenge = cells_of("duo")["closing"].source.split("**Challenge.**")[1]
    face_up, hand = (cards.split() for cards in re.findall("`(.*?)`", challenge))
    assert "has only 3 cards" in challenge
    assert (len(duo.solve(face_up, hand)), len(longest_chain(face_up, hand))) == (3, 8)


def test_the_entrance_code_s_practice_has_the_cases_that_its_text_warns_of():
    steps = run(cells_of("entrance")["practice"].source, after_imports("entrance")).steps
    asked = " ".join(step.caption for step in steps if step.question)
    for case in ("we cannot remove any more", "the digits are equal", "both lists have"):
        assert case in asked


@each_lesson
def test_a_viewer_gets_captioned_frames_and_the_watched_code(name):
    editor = MODULES[name].explore()
    figure = paint(still_of(editor))
    shown = re.findall(r"Step (\d+) of \d+\. (.*?)(?= Step |$)", " ".join(texts(figure, "caption")))
    assert len(shown) == 3
    assert all(editor.steps[int(number) - 1].caption == text for number, text in shown)
    assert faults(figure, 13) == []

    plain = import_module(f"puzzlelib.{name}.plain")
    figure = paint(still_of(MODULES[name].watch(plain.solve, *first_preset(name))))
    assert "marked line" in tags(figure)
    assert any("def " in line for line in texts(figure, "code"))
    assert not any("->" in line for line in texts(figure, "code"))
    assert faults(figure, 13) == []


@pytest.mark.slow
@each_lesson
def test_the_contest_s_lines_make_a_program_that_passes(name, tmp_path):
    text = cells_of(name)["contest"].source
    parts = [solution for _, _, solution in exercises(name)]
    if name == "duo":
        parts.append(cells_of(name)["leftmost"].source)
    parts += re.findall(r"(?s)```python\n(.*?)```", text)
    (tmp_path / "mine.py").write_text("\n".join(parts))
    assert main(["check", name, "--", sys.executable, "-S", str(tmp_path / "mine.py")]) == 0
    given, printed = re.search(r"\| (`.*`) \| (`.*`) \|", text.replace("<br>", "\r")).groups()
    assert MODULES[name].run(given.replace("`", "")).split() == printed.replace("`", "").split()
