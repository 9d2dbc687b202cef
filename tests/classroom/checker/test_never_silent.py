"""A check's report is seen, wherever in a cell the check stands."""

from tests.kernels import run_cells

START = """from puzzlelib import poem
from puzzlelib.poem.plain import score as right
def wrong(own, words):
    return 0
"""
CELLS = {  # A cell, and how many reports it shows.
    "poem.check_score(wrong)": 1,
    "poem.check_score(wrong)\nprint('done')": 1,
    "poem.check_score(right)\nprint('done')": 1,
    "poem.check_score(wrong);": 1,
    "poem.check_score(wrong)\npoem.check_score(right)": 2,
    "print(poem.check_score(wrong))": 1,
    "assert poem.check_score(wrong)": 1,
    "assert poem.check_score(right)": 0,
    "1 + 1": 0,
}


def text_of(output):
    if "text" in output:
        return output["text"]
    return output.get("data", {}).get("text/plain", "")


def test_in_a_notebook():
    shown = {}
    for cell in run_cells([START, *CELLS])[1:]:
        texts = [text_of(output) for output in cell.outputs]
        reports = [text for text in texts if text.startswith(("Wrong answer", "Passed"))]
        shown[cell.source] = len(reports)
    assert shown == CELLS
