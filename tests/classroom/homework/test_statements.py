"""Finding code in any text, and removing what a teacher has marked."""

import pytest

from puzzlelib import InputError
from puzzlelib_classroom.homework.solutions import without_solutions
from puzzlelib_classroom.homework.statements import definitions, fingerprint

FITS = "def my_fits(card, top):\n    same = 0\n\n    for i in range(3):\n        same += card[i] == top[i]\n    return 1 < same"
GAPS = FITS.replace("1 < same", "...  # How many?")


def each_line(mark, code):
    return "\n".join((mark + line).rstrip() for line in code.splitlines())


WAYS = {
    "plain": lambda code: code,
    "tabs": lambda code: code.replace("    ", "\t"),
    "fenced": lambda code: f"Look:\n```python\n{code}\n```\nAnd so on...",
    "indented": lambda code: each_line("    ", code) + "\n\nAnd so on...",
    "quoted": lambda code: each_line("> ", f"```\n{code}\n```\nMore..."),
    "quoted twice": lambda code: each_line("> > ", code),
    "comment": lambda code: each_line("# ", code) + "\n# More...\nx = 1",
    "prompt": lambda code: ">>> " + each_line("... ", code)[4:] + "\n>>> my_fits(...)",
    "html": lambda code: f"<pre><code>{code.replace('<', '&lt;')}</code></pre> More...",
    "breaks": lambda code: code.replace("    ", "&nbsp;" * 4).replace("\n", "<br>"),
    "hidden": lambda code: f"<!-- {code} --> More...",
    "backticks": lambda code: f"Try `{code}` or...",
    "string": lambda code: f'print("""{code}\n""")',
}


@pytest.mark.parametrize("way", WAYS.values(), ids=WAYS)
def test_a_def_is_found_whatever_comes_before_it(way):
    (whole,) = definitions(way(FITS))
    (gaps,) = definitions(way(GAPS))
    assert (whole.name, whole.is_filled_in, gaps.is_filled_in) == ("my_fits", True, False)


@pytest.mark.parametrize(
    ("text", "is_filled_in"),
    [
        ("def f(a, b): return a == b", True),
        ("def f(\n    a: str,\n    b: str,\n) -> bool:\n    return a == b", True),
        ('def f(a, b):\n    """And so on..."""\n    print("...")  # ...\n    return a', True),
        ("def f(a, b):\n# Count.\n    return a", True),
        ("def f(a, b)\n    return a", True),
        ('def f(a, b):\n    """Return `True`.\n\n    Or not."""\n    pass  # Here.', False),
        ("def f(a, b):\n    # YOUR CODE HERE\n    raise NotImplementedError()", False),
        ("def f(\n    a,\n):\n    pass", False),
        ("1. Start with `def f(a, b):` and then\n   return the answer.", False),
        ("# Write def f(a, b): it must return True.", False),
        ('print("def f(a, b):\\n    return a")', True),
        ("# def f(\n# I do not know\nx = 1", False),
    ],
)
def test_filled_in_means_code_and_no_gap(text, is_filled_in):
    assert [one.is_filled_in for one in definitions(text)] == [is_filled_in]


def test_a_school_class_is_not_a_definition():
    assert definitions("For class 9B: bring it to class tomorrow (Monday). In class today:") == []
    assert [one.name for one in definitions("class Pile(list):\n    pass")] == ["Pile"]


def test_a_fingerprint_changes_only_with_the_code():
    assert fingerprint(FITS) == fingerprint(FITS.replace("= 0", "=0  # Mine.\n") + "\n")
    assert fingerprint(FITS) != fingerprint(FITS.replace("    return", "        return"))
    assert fingerprint(FITS) == fingerprint(FITS.replace(":\n", ':\n    """Hard!"""\n', 1))
    assert fingerprint("x = '#1'") != fingerprint("x = '#2'")


def removed(*cells):
    return without_solutions({f"cell {i}": cell for i, cell in enumerate(cells, 1)})


@pytest.mark.parametrize(
    ("hers", "theirs"),
    [
        (["def f():\n    ### BEGIN SOLUTION\n    x\n    ### END SOLUTION\nf()"], ["def f():\n    ...\nf()"]),
        (["def f():\n# BEGIN SOLUTION\n    x\n# END SOLUTION"], ["def f():\n    ..."]),
        (["# BEGIN SOLUTION NO PROMPT\nx\n# END SOLUTION\ny"], ["\ny"]),
        (["y\n### BEGIN HIDDEN TESTS\nassert x\n### END HIDDEN TESTS"], ["y\n"]),
        (["Why?\n=== BEGIN SOLUTION ===\nBecause.\n=== END SOLUTION ==="], ["Why?\n..."]),
        (["x = 2  # SOLUTION\na, b = 1, 2 #SOLUTION"], ["x = ...\na, b = ..."]),
        (["    return x == 2  # SOLUTION\n    n += 1  # SOLUTION"], ["    ...\n    ..."]),
        (["x == 2  # SOLUTION\nx = 2  # SOLUTION NO PROMPT"], ["...\n"]),
        (["A<details><summary>Solution</summary>", "x", "</details>B"], ["A", "", "B"]),
        (["# BEGIN SOLUTION", "x = 2 # SOLUTION", "Because.", "# END SOLUTION"], ["", "x = ...", "", ""]),
    ],
)  # fmt: skip
def test_what_is_marked_is_removed(hers, theirs):
    sources, changes = removed(*hers)
    assert sources == theirs
    assert changes


@pytest.mark.parametrize(
    "text",
    [
        "<details><summary>Screen resolution</summary>1280</details>",
        "<details><summary>Hint</summary>It is never closed.",
        "## Solution\nWrite yours below.",
        "End solutions with a `return` line.",
        "x = 2  # My solution needs this.",
    ],
)
def test_other_text_stays_and_is_not_called_removed(text):
    assert removed(text) == ([text], [])


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        (["", "<details><summary>Solution</summary>x", "y"], "In cell 2, “Solution” is never closed"),
        (["### BEGIN SOLUTION\nx", "y"], "In cell 1, “### BEGIN SOLUTION” is never closed"),
        (["### BEGIN HIDDEN TESTS\nx"], "is never closed"),
        (["### BEGN SOLUTION\nx\n### END SOLUTION"], "what “### END SOLUTION” hides"),
        (["", "# SOLUTION\nx = 2"], "In cell 2, we cannot tell what “# SOLUTION” hides"),
        (["def f(x):  # SOLUTION\n    return x"], "cannot tell what “def f"),
        (["x = [\n    1,\n]  # SOLUTION"], "cannot tell"),
        (["x = 64  # SOLUTION: 4 * 4 * 4"], "cannot tell"),
        (["**SOLUTION:** 9"], "cannot tell"),
    ],
)  # fmt: skip
def test_a_marker_that_would_leave_the_answer_is_refused(cells, words):
    with pytest.raises(InputError, match=words):
        removed(*cells)
