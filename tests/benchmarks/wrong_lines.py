"""`python -m tests.benchmarks.wrong_lines` prints the counts of docs/checker.md."""

from collections import Counter

from tests.classroom.checker.beginners import label_of_blamed_line, solutions
from tests.classroom.checker.slips import label_of_slip, slips

if __name__ == "__main__":
    for file in ("slips.json", "new_slips.json"):
        print(file, dict(Counter(label_of_slip(case) for case in slips(file))))
    cases = solutions("beginners.json").items()
    print("beginners.json", dict(Counter(label_of_blamed_line(*case) for case in cases)))
