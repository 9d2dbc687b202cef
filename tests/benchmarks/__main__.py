"""`python -m tests.benchmarks` prints the table of docs/performance.md."""

import os
import platform
import sys

from tests.benchmarks import in_browser, in_python, in_site

print(f"Python {platform.python_version()}, {platform.system()}, {os.cpu_count()} cores")
print("| what | puzzlelib | baseline | its figure | ratio |\n|---|--:|---|--:|--:|")
for part in (*in_python.PARTS, *in_browser.PARTS, *in_site.PARTS):
    if not sys.argv[1:] or part.__name__ in sys.argv[1:]:
        for row in part():
            print(f"| {' | '.join(row)} |", flush=True)
