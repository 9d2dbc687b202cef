import re

import pytest
from puzzlelib.puzzle import Puzzle
from pypdf import PdfReader

from puzzlelib import InputError, poem
from puzzlelib.cli import main
from puzzlelib.paper.problems import problem_sets, wrong_answers
from puzzlelib.paper.worksheet import key, sheet
from puzzlelib.poem.algorithm import GIRLS
from tests.pictures.looking import faults, texts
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


@pytest.mark.parametrize("name", MODULES)
def test_every_answer_in_the_key_is_solve_s(name, tmp_path):
    assert main(["worksheet", name, "--students", "30", "--seed", "7", "-o", str(tmp_path)]) == 0
    pages = PdfReader(tmp_path / "worksheets.pdf").pages
    assert len(pages) == 30 and "Sheet 30" in pages[-1].extract_text()
    expected = [
        " ".join(map(str, MODULES[name].solve(*input))) or "nobody"
        for problems in problem_sets(Puzzle(name), 30, 7)
        for input in printed_problems(name, sheet(Puzzle(name), problems, "", "a4"))
    ]
    pieces = []
    for page in PdfReader(tmp_path / "key.pdf").pages:
        page.extract_text(visitor_text=lambda text, *_: pieces.append(text.strip()))
    assert [m[1] for piece in pieces if (m := re.fullmatch(r"[123]\. (.+)", piece))] == expected


@pytest.mark.parametrize("name", MODULES)
def test_problems_differ_are_seeded_and_end_in_a_trap(name):
    puzzle = Puzzle(name)
    sets = problem_sets(puzzle, 30, 7)
    assert sets[:5] == problem_sets(puzzle, 5, 7) != problem_sets(puzzle, 5, 8)
    assert len({repr(input) for problems in sets for input in problems}) == 90
    traps = set(puzzle.examples.WORKSHEET_TRAPS)
    for easy, _, hard in sets:
        assert not traps & {n for names in wrong_answers(puzzle, easy).values() for n in names}
        assert traps & {n for names in wrong_answers(puzzle, hard).values() for n in names}


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", MODULES)
def test_pages_are_legible(name, paper):
    sets = problem_sets(Puzzle(name), 12, 7)
    keys = list(key(Puzzle(name), sets, 7, paper))
    for figure in (*(sheet(Puzzle(name), one, "Sheet 1", paper) for one in sets), *keys):
        assert faults(figure, smallest=9) == []
    assert any(
        trap in " ".join(texts(keys[0], "wrong")) for trap in Puzzle(name).examples.WORKSHEET_TRAPS
    )


def test_neither_file_is_written_if_one_exists(tmp_path):
    (tmp_path / "key.pdf").write_text("mine")
    with pytest.raises(InputError, match=r"key\.pdf already exists"):
        poem.worksheet(tmp_path, students=1)
    assert [path.name for path in tmp_path.iterdir()] == ["key.pdf"]
    first = [path.read_bytes() for path in poem.worksheet(tmp_path, students=1, force=True)]
    assert first == [path.read_bytes() for path in poem.worksheet(tmp_path, students=1, force=True)]
