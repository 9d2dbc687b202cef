import io
import re
import sys
from contextlib import suppress

import numpy
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlelib import InputError, duo, entrance, poem
from puzzlelib.core import reader
from puzzlelib.poem.algorithm import GIRLS
from puzzlelib_classroom import files
from tests.samples import CASES, MODULES, SAMPLES

SAVED = {
    "UTF-8 with a BOM": lambda t: t.encode("utf-8-sig"),
    "UTF-16 LE": lambda t: ("\ufeff" + t.replace("\n", "\r\n")).encode("utf-16-le"),
    "UTF-16 BE": lambda t: ("\ufeff" + t).encode("utf-16-be"),
    "UTF-32": lambda t: t.encode("utf-32"),
    "Windows-1252": lambda t: t.replace(" ", "\xa0").encode("cp1252"),
    "CRLF": lambda t: t.replace("\n", "\r\n").encode(),
    "CR": lambda t: t.replace("\n", "\r").encode(),
    "no final newline": lambda t: t.rstrip().encode(),
    "blank lines": lambda t: ("\n \n" + t.replace("\n", "\n\n")).encode(),
    "tabs": lambda t: t.replace(" ", "\t").encode(),
    "non-breaking spaces": lambda t: t.replace(" ", "\xa0").encode(),
    "trailing spaces": lambda t: t.replace("\n", "  \n ").encode(),
    "zero-width spaces": lambda t: t.replace(" ", " \u200b").encode(),
    "Input:": lambda t: f"Input:\n{t}".encode(),
    "Input: on the line": lambda t: f"Input: {t}".encode(),
    "INPUT #1": lambda t: f"INPUT #1\n{t}".encode(),
    "Sample Input 2": lambda t: f"Sample Input 2\n\n{t}".encode(),
    "lower case": lambda t: t.lower().encode(),
    "capitals": lambda t: t.upper().encode(),
    "commas": lambda t: t.replace(" ", ", ").encode(),
    "spreadsheet": lambda t: (t.replace(" ", ";").replace("\n", ";;\n") + ";;;\n").encode(),
    "brackets": lambda t: re.sub(r"(?m)^(.+ .+)$", r"[\1]", t.replace(" ", ", ")).encode(),
    "end-of-file mark": lambda t: t.encode() + b"\x1a",
}


@pytest.mark.parametrize("way", SAVED)
def test_however_it_was_saved_it_gives_the_clean_answer(way, tmp_path):
    for name, text, output in CASES:
        (tmp_path / "input").write_bytes(SAVED[way](text))
        assert MODULES[name].run(files.read(str(tmp_path / "input"))) == output


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_poem_as_typed(encoding):
    text = "1 4\n1\nCafé\ndon't\nend\nsun\n“CAFÉ,” — Don’t (end…) Sunday!\n"
    assert poem.run(files.decode(text.encode(encoding))) == "Sayori\nNatsuki\nYuri\n"


def test_composed_and_decomposed_accents_match():
    assert poem.run("1 2\n1\ncafé\ncafe\nx\ny\ncafe\u0301 z") == "Sayori\n"


@pytest.mark.parametrize(
    ("text", "output"),
    [
        ("0\n\n2\n1 2\n1", "2\n"),
        ("0\n2\n12\n1", "2\n"),
        ("0\n[]\n1\n5\n1", "5\n"),
        ("2\n00\n0\n2", "0 0\n"),
        ("0\n0\n0", "\n"),
    ],
)
def test_empty_lists_and_leading_zeros(text, output):
    assert entrance.run(text) == output


POEM = "1 2\n1\nsun\ntea\nink\npen\nopen tea\n"
BAD_TEXT = [
    (duo, "R40 B3O\nR3X", "Line 1: 'R40' is not a card. Did you mean R4O?"),
    (duo, "R4S\n\nR3X P1T", "Line 3: 'P1T' is not a card. Its colour must be one of R Y G B."),
    (duo, "R4S B3O\nR3X r4s", "Line 2: R4S is repeated"),
    (duo, "R4S B3O B1X\nR3X", "Line 1: 'R4S B3O B1X' is past the limit of 2"),
    (duo, "R4S B3O", "Line 1: the input ends here. Add a line with the hand"),
    (duo, "R4S B3O\nR3X\nB1T", "Line 3: 'B1T' is an extra line"),
    (duo, " \n", "The input is empty: add a line with the face-up cards"),
    (duo, "R4S\nR\x003X", "Line 2: '\\x00' is binary data"),
    (entrance, "3\n2 6\n1\n1\n1", "Line 2: '2 6' has 2 digits, but M on line 1 is 3"),
    (entrance, "3\n10 2\n1\n1\n1", "Line 2: '10' is not a digit"),
    (entrance, "1\n-1\n1\n1\n1", "Line 2: '-1' is not a digit"),
    (entrance, "1\n²\n1\n1\n1", "Line 2: '²' is not a digit"),
    (entrance, "1\n2\n1\n1\n3", "Line 5: P is 3, but the two lists hold only 2 digits"),
    (entrance, "-1\n2\n1\n1\n1", "Line 1: M is '-1', which is not a count"),
    (entrance, "1\n2\none\n1\n1", "Line 3: N is 'one', which is not a count"),
    (entrance, "9" * 9000, "past the limit. Write a whole number from 0 to 5,000"),
    (entrance, "1\n" + "1" * 5001, "Line 2: the list is past the limit of 5,000 digits"),
    (entrance, "1\n2\n1\n1", "Line 4: the input ends here. Add a line with P"),
    (entrance, "2 6 5\n1 5 8 2\n4", "Line 1: expected M alone"),
    (poem, POEM.replace("open tea", "open"), "Line 7: 'open' has 1 word, but K on line 1 is 2"),
    (poem, POEM.replace("ink", "ink well"), "Line 5: 'ink well' has 2 words, but W on line 2"),
    (poem, POEM + "more tea", "Line 8: 'more tea' is an extra line. Remove it, or raise N"),
    (poem, POEM.replace("1 2", "2 2"), "Add a line with line 2 of the poem"),
    (poem, "1000 1000\n1", "past the limit of 100,000 words"),
    (poem, "1 1\n10001", "from 1 to 10,000"),
    (poem, "x" * 5_000_001, "limit of 5 MB"),
    (poem, b"1 1", "is not text"),
]


@pytest.mark.parametrize(("module", "text", "message"), BAD_TEXT, ids=[c[2] for c in BAD_TEXT])
def test_bad_text_names_the_place_the_value_and_the_fix(module, text, message):
    with pytest.raises(InputError, match=re.escape(message)) as caught:
        module.run(text)
    assert len(str(caught.value)) < 200
    assert "\n" not in str(caught.value)


EMPTY = {girl: [] for girl in GIRLS}
BAD_ARGUMENTS = [
    (duo, ("R4S B3O", ["R3X"]), "face_up: 'R4S B3O' is not a list"),
    (duo, (["R4S"], {"R3X"}), "hand: {'R3X'} is not a list"),
    (duo, (["R4S"], []), "hand: there are no cards"),
    (duo, (["R4S"], [None]), "hand: None is not a card"),
    (entrance, (265, [1], 1), "student_id: 265 is not a list"),
    (entrance, ([2], [1, 10], 1), "enrolment[1]: 10 is not allowed"),
    (entrance, ([True], [1], 1), "student_id[0]: True is not allowed"),
    (entrance, ([[1]], [1], 1), "student_id[0]: [1] is not allowed"),
    (entrance, ([2], [1], 1.0), "length: 1.0 is not allowed"),
    (entrance, ([2], [1], 10**5000), "length: "),
    (entrance, ([2], [1], 3), "length: P is 3"),
    (entrance, (range(10**12), [1], 1), "past the limit of 5,000"),
    (poem, ([], []), "triggers: [] is not a dict"),
    (poem, ({"Sayori": []}, []), "triggers: 'Natsuki' is missing"),
    (poem, (EMPTY | {"yuri": []}, []), "triggers: 'yuri' is not in the club"),
    (poem, (EMPTY, ["warm tea"]), "lines[0]: 'warm tea' is not a list"),
    (poem, (EMPTY, [["warm tea"]]), "lines[0]: 'warm tea' is not one word"),
    (poem, (EMPTY | {"Yuri": [3]}, []), "triggers['Yuri']: 3 is not one word"),
    (poem, (EMPTY, [["a"] * 1000] * 101), "past the limit of 100,000"),
]


@pytest.mark.parametrize(
    ("module", "input", "message"), BAD_ARGUMENTS, ids=[case[2] for case in BAD_ARGUMENTS]
)
def test_bad_arguments_are_refused_by_every_function(module, input, message):
    for function in (module.solve, module.trace, module.explore, module.practice):
        with pytest.raises(InputError, match=re.escape(message)):
            function(*input)


def test_numpy_digits_are_digits():
    assert entrance.solve(numpy.array([2, 6]), (1,), numpy.int64(2)) == [6, 1]


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\x81", "R4S\nR3X".encode("utf-16-le")])
def test_binary_input_is_refused(data):
    with pytest.raises(InputError, match="Save the input as plain text"):
        duo.run(files.decode(data))


def test_a_huge_input_is_not_read_whole(monkeypatch):
    stream = io.BytesIO(b"1" * 20_000_000)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(stream))
    with pytest.raises(InputError, match="5 MB"):
        files.read(None)
    assert stream.tell() == reader.MAX_SIZE + 1


@st.composite
def damaged(draw):
    text = draw(st.sampled_from(SAMPLES))[1]
    start = draw(st.integers(0, len(text)))
    junk = draw(st.text(max_size=4) | st.text("0123456789 \n,-[", max_size=4))
    return text[:start] + junk + text[start + draw(st.integers(0, 4)) :]


@settings(max_examples=600)
@given(damaged() | st.text() | st.binary())
def test_any_text_gives_an_answer_or_an_input_error(text):
    for module in MODULES.values():
        with suppress(InputError):
            assert isinstance(
                module.run(text if isinstance(text, str) else files.decode(text)), str
            )


@pytest.mark.parametrize(
    "text",
    [
        "nums1 = [2,7], nums2 = [5], k = 2",
        "Input: nums1 = [2,7], nums2 = [5], k = 2\r\n",
        "nums1 =\u00a0[2,7]\nnums2 = [5]\nk = 2",
        "nums1 =\n[2,7]\nnums2 =\n[5]\nk =\n2",
        "[2,7]\n[5]\n2\n",
        "[2, 7], [5], 2",
        "[2,7],[5],p = 2",
    ],
)
def test_leetcode_s_forms(text):
    assert entrance.run(text) == "7 5\n"


@pytest.mark.parametrize(
    "text",
    [
        "nums1 = [2,7], nums2 = [5], k = 2\nOutput: [7,5]",
        "nums1 = [2,7]\nnums2 = [5]",
        "[2,7], [5], length = 2",
    ],
)
def test_what_is_nearly_leetcode_s_form_is_shown_that_form(text):
    with pytest.raises(InputError, match=r"Line 1: .* nothing after them: nums1 = \[2,7\]"):
        entrance.run(text)


def test_an_error_in_leetcode_s_form_names_its_line():
    assert entrance.parse("[]\n[5]\n1") == ([], [5], 1)
    with pytest.raises(InputError, match="Line 3: '15' is not a digit"):
        entrance.run("[2,7]\n\n[3,15]\n2")
    with pytest.raises(InputError, match="Line 1: '15' is not a digit"):
        entrance.run("nums1 = [15], nums2 = [5], k = 2")


@pytest.mark.parametrize(
    "text",
    [
        '"R4S B3O" "R4X B1T"',
        "'R4S B3O', 'R4X B1T'",
        "“R4S B3O”, “R4X B1T”",
        '["R4S", "B3O"], ["R4X", "B1T"]',
    ],
)
def test_a_deal_on_one_line(text):
    assert duo.parse(text) == (["R4S", "B3O"], ["R4X", "B1T"])


@pytest.mark.parametrize(
    ("module", "text"),
    [(duo, "R4S B3O R3X B1T"), (duo, "R4S"), (duo, "R4S\nR3X\nB1T"), (entrance, "2 6 5\n1 5\n4"),
     (entrance, "3\n2 6\n1\n1\n1"), (entrance, ""), (poem, "Soft rain falls"), (poem, "1 2\n1\nsun")],
)  # fmt: skip
def test_a_layout_error_shows_an_example_that_works(module, text):
    with pytest.raises(InputError, match="Example") as caught:
        module.parse(text)
    assert module.run(str(caught.value).split("new line): ")[1].replace(" / ", "\n"))


@pytest.mark.parametrize(
    "typed",
    [
        "sun--and",
        "and–sun",
        "ink2/sun",
        "*sun*",
        "_sun_",
        "**Sun**!",
        "and—sun",
        "`sun`",
        "so…sun",
        "（sun）",
        "a，sun",
    ],
)
def test_marks_round_a_word_do_not_hide_it(typed):
    assert poem.run(f"1 2\n1\nsun\ntea\nink\npen\n{typed} moss") == "Sayori\n"
    assert poem.solve(EMPTY | {"Yuri": [typed]}, [["sun"]]) == ["Yuri"]
    assert poem.solve(EMPTY | {"Yuri": ["sun"]}, [[typed]]) == ["Yuri"]


def test_a_hyphen_joins_and_counts_go_by_spaces():
    assert poem.run("1 1\n1\nsun\nsun-lit\nink\npen\nsun-lit") == "Natsuki\n"
    for k in (2, 3):
        assert poem.run(f"1 {k}\n1\nsun\ntea\nink\npen\ntea & ink/paper") == "Natsuki\nYuri\n"
