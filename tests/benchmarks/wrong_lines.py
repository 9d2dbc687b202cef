"""`python -m tests.benchmarks.wrong_lines` prints the counts of docs/checker.md and the README."""

from collections import Counter

from tests.classroom.checker.beginners import label_of_blamed_line, label_of_step, solutions
from tests.classroom.checker.slips import label_of_slip, slips


def print_row(file, labels):
    counts = Counter(labels)
    numbers = [counts.total(), counts["bug"], counts["other"], counts["none"]]
    print(f"| `{file}` |", " | ".join(str(number) for number in numbers), "|", flush=True)


if __name__ == "__main__":
    print("| file | cases | a line of the mistake | another line | no line |")
    for file in ("slips.json", "new_slips.json"):
        print_row(file, [label_of_slip(case) for case in slips(file)])
    for file in ("own_steps.json", "new_steps.json"):
        print_row(file, [label_of_step(case) for case in solutions(file)])
    file = "beginners.json"
    print_row(file, [label_of_blamed_line(*case) for case in solutions(file).items()])
