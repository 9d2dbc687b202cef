import re
from pathlib import Path

import pytest
from pypdf import PdfReader

from puzzlelib import InputError, poem
from puzzlelib.cli import main
from puzzlelib.poem.algorithm import GIRLS
from puzzlelib_classroom.export.worksheet import (
    key_pages,
    problem_sets,
    sheet_page,
    wrong_answers,
)
from puzzlelib_classroom.figures.painting import paint
from puzzlelib_classroom.puzzles import PUZZLES
from tests.classroom.figures.looking import faults, layout_faults, words_on
from tests.samples import MODULES


def printed_problems(name, figure):
    """Read the three problems back off a page, as a student does."""
    pages = [[]]
    for artist in figure.artists:
        if artist.get_label() == "level":
            pages.append([])
        pages[-1].append(artist)
    for artists in pages[1:]:

        def read(tag, artists=artists):
            return [a.get_text() for a in artists if a.get_label() == tag]

        if name == "duo":
            yield read("face up"), read("hand")
        elif name == "entrance":
            lists = (list(map(int, read(tag))) for tag in ("ID", "Enrolment"))
            yield *lists, int(read("P")[0].removeprefix("P = "))
        else:
            yield {g: read(g)[0].split() for g in GIRLS}, [line.split() for line in read("poem")]


@pytest.mark.slow
@pytest.mark.parametrize("name", MODULES)
def test_every_answer_in_the_key_is_solve_s(name, tmp_path):
    assert main(["worksheet", name, "--students", "30", "--seed", "7", "-o", str(tmp_path)]) == 0
    pages = PdfReader(tmp_path / "worksheets.pdf").pages
    assert len(pages) == 30
    assert "Sheet 30" in pages[-1].extract_text()
    expected = [
        " ".join(map(str, MODULES[name].solve(*input))) or "nobody"
        for problems in problem_sets(PUZZLES[name], 30, 7)
        for input in printed_problems(name, paint(sheet_page(PUZZLES[name], problems, "", "a4")))
    ]
    pieces = []
    for page in PdfReader(tmp_path / "key.pdf").pages:
        page.extract_text(visitor_text=lambda text, *_: pieces.append(text.strip()))
    found = [m[1] for piece in pieces if (m := re.fullmatch(r"[123]\. (.+)", piece))]
    assert found == expected


@pytest.mark.parametrize("name", MODULES)
def test_problems_differ_are_seeded_and_end_in_a_trap(name):
    puzzle = PUZZLES[name]
    sets = problem_sets(puzzle, 30, 7)
    assert sets[:5] == problem_sets(puzzle, 5, 7) != problem_sets(puzzle, 5, 8)
    assert len({repr(input) for problems in sets for input in problems}) == 90
    mistake_names = set(puzzle.worksheet.mistake_names)
    for easy, _, hard in sets:
        assert not mistake_names & exposed_mistakes(puzzle.task, easy)
        assert mistake_names & exposed_mistakes(puzzle.task, hard)


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", MODULES)
def test_pages_are_legible(name, paper):
    puzzle = PUZZLES[name]
    sets = problem_sets(PUZZLES[name], 12, 7)
    pages = [sheet_page(puzzle, problems, "Sheet 1", paper) for problems in sets]
    pages += key_pages(puzzle, sets, 7, paper)
    assert [fault for page in pages for fault in layout_faults(page, smallest=9)] == []
    assert faults(paint(pages[0]), smallest=9) == faults(paint(pages[12]), smallest=9) == []
    assert any(
        mistake_name in " ".join(words_on(pages[12], "wrong"))
        for mistake_name in PUZZLES[name].worksheet.mistake_names
    )


@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, 7, 8])
@pytest.mark.parametrize("name", MODULES)
def test_a_class_set_exposes_every_mistake_that_can_be_made_on_paper(name, seed):
    task = PUZZLES[name].task
    exposed = set()
    for problems in problem_sets(PUZZLES[name], 25, seed):
        for input in problems:
            exposed |= exposed_mistakes(task, input)
    assert exposed == {mistake.name for mistake in task.mistakes if mistake.on_paper}


def test_the_key_shows_the_working_in_words_for_paper():
    assert PUZZLES["duo"].worksheet.solution_lines(MODULES["duo"].parse("R1X B4T\nR1O")) == [
        "Pile 1: R1X R1O",
        "Pile 2: B4T",
    ]
    assert PUZZLES["entrance"].worksheet.solution_lines(
        MODULES["entrance"].parse("[2,6] [5] 2")
    ) == [
        "1 + 1: 6 and 5 make 65",
        "2 + 0: 26 and nothing make 26",
    ]
    working = PUZZLES["poem"].worksheet.solution_lines(
        poem.presets()["A repeated word counts once"]
    )
    assert working == ["Sayori 1: sun", "Natsuki 1: tea", "Yuri 0", "Monika 0"]
    for name, puzzle in PUZZLES.items():
        sets = problem_sets(puzzle, 1, 7)
        (page,) = key_pages(PUZZLES[name], sets, 7, "a4")
        assert words_on(page, "working") == [
            line for x in sets[0] for line in puzzle.worksheet.solution_lines(x)
        ]
        assert not any("?" in text for text in words_on(page))  # The hints for programs all ask.


def test_an_open_key_leaves_both_files_as_they_were(tmp_path, monkeypatch):
    def replace(source, target):
        if "key.pdf" in (source.name, target.name):
            raise PermissionError(13, "Access is denied")
        return really(source, target)

    old = {path.name: path.read_bytes() for path in poem.worksheet(tmp_path, students=1)}
    really = Path.replace
    monkeypatch.setattr(Path, "replace", replace)
    with pytest.raises(InputError, match=r"Cannot write .*key\.pdf: Access is denied"):
        poem.worksheet(tmp_path, students=1, seed=1, force=True)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == old


def test_neither_file_is_written_if_one_exists(tmp_path):
    (tmp_path / "key.pdf").write_text("mine")
    with pytest.raises(InputError, match=r"key\.pdf already exists"):
        poem.worksheet(tmp_path, students=1)
    assert [path.name for path in tmp_path.iterdir()] == ["key.pdf"]
    first = [path.read_bytes() for path in poem.worksheet(tmp_path, students=1, force=True)]
    assert first == [path.read_bytes() for path in poem.worksheet(tmp_path, students=1, force=True)]


def exposed_mistakes(task, input):
    return {name for names in wrong_answers(task, input).values() for name in names}
