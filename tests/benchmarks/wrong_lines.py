"""`python -m tests.benchmarks.wrong_lines` prints the counts of docs/checker.md."""

from collections import Counter

from tests.classroom.checker.beginners import label_of_blamed_line, solutions

if __name__ == "__main__":
    labels = Counter(label_of_blamed_line(*case) for case in solutions("beginners.json").items())
    for label, count in labels.most_common():
        print(f"{count:3} {label}")
