"""An input that is far too large is refused before most of its words are read."""

import unicodedata

import pytest

from puzzlelib import InputError, poem
from puzzlelib.poem.algorithm import GIRLS
from puzzlelib_classroom.poem.walkthrough.form import Controls

LISTS = "1\nsun\ntea\nink\npen\n"
TRIGGERS = {girl: ["sun"] for girl in GIRLS}
MANY = 300_000


def read_form(poem_text, sayori="sun"):
    form = Controls()
    form.restore([sayori, "tea", "ink", "pen", poem_text])
    return form.read()


TOO_LARGE = {
    r"Line 7: 'A A A .*' goes past the limit of 100,000 words in a poem":
        lambda: poem.run(f"1 3\n{LISTS}" + "A " * MANY),
    r"Line 7: 'a,a,.*' goes past the limit of 100,000 words in a poem":
        lambda: poem.run(f"1 1\n{LISTS}" + "a," * MANY),
    r"Line 7: '! ! .*' goes past the limit of 100,000 lone punctuation marks in a poem":
        lambda: poem.run(f"1 3\n{LISTS}" + "! " * MANY),
    r"Line 7: '\.\.\..*' has 0 words, but K on line 1 is 3":
        lambda: poem.run(f"1 3\n{LISTS}" + "...-" * MANY),
    r"Line 107: 'a,a,.*' goes past the limit of 100,000 words in a poem":
        lambda: poem.run(f"300 1\n{LISTS}" + ("a," * 1000 + "\n") * 300),
    r"Line 3: 'A A .*' goes past the limit of 10,000 words in a list":
        lambda: poem.run("1 1\n3\n" + "A " * MANY),
    r"lines\[0\]: 'a,a,.*' goes past the limit of 100,000 words in a poem":
        lambda: poem.solve(TRIGGERS, [["a," * MANY]]),
    r"lines\[0\]: \['A', .*\] goes past the limit of 100,000 words and marks in a list":
        lambda: poem.solve(TRIGGERS, [["A"] * MANY]),
    r"lines\[100\]: '!' goes past the limit of 100,000 lone punctuation marks in a poem":
        lambda: poem.solve(TRIGGERS, [["!"] * 1000] * 300),
    r"lines: \[\['A'\], .*\] goes past the limit of 100,000 lines":
        lambda: poem.solve(TRIGGERS, [["A"]] * MANY),
    r"triggers\['Yuri'\]: 'a,a,.*' goes past the limit of 10,000 words in a list":
        lambda: poem.solve(TRIGGERS | {"Yuri": ["a," * MANY]}, [["sun"]]),
    r"Poem, line 2: 'A A .*' goes past the limit of 100,000 words in a poem":
        lambda: read_form("sun\n" + "A " * MANY),
    r"Poem: 'A\\nA\\n.*' goes past the limit of 100,000 lines":
        lambda: read_form("A\n" * MANY),
    r"Sayori: 'A A .*' goes past the limit of 10,000 words in a list":
        lambda: read_form("sun", sayori="A " * MANY),
}  # fmt: skip


@pytest.fixture
def normalized(monkeypatch):
    """Every text that is passed to `normalize`, which is how the costly work is counted."""
    texts = []

    def recording_normalize(form, text):
        texts.append(text)
        return unicodedata.normalize(form, text)

    monkeypatch.setattr("puzzlelib.poem.words.normalize", recording_normalize)
    return texts


@pytest.mark.parametrize("message", TOO_LARGE)
def test_reading_stops_at_the_limit(message, normalized):
    with pytest.raises(InputError) as caught:
        TOO_LARGE[message]()
    assert len(normalized) < 2 * 101_000  # Reading one word or mark normalizes it twice.
    assert caught.match(f"^{message}")
    assert len(str(caught.value)) < 200


def test_an_input_at_the_limits_is_solved():
    words = "sun " * 100_000
    assert poem.run(f"1 100000\n{LISTS}{words} & !") == "Sayori\n"
    assert poem.solve(TRIGGERS | {"Yuri": ["ink"] * 10_000}, [["ink"]] * 100_000) == ["Yuri"]
    input, _ = read_form("ink\n" * 100_000, sayori="sun " * 10_000)
    assert poem.solve(*input) == ["Yuri"]
