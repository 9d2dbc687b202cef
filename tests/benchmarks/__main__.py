"""`python -m tests.benchmarks` prints the table of docs/performance.md."""

import compileall
import os
import platform
import sys

from puzzlelib_classroom.places import OUR_PACKAGES
from tests.benchmarks import in_browser, in_python, in_site

for folder in OUR_PACKAGES.values():  # As pip does, even if PYTHONDONTWRITEBYTECODE is set.
    compileall.compile_dir(folder, quiet=1)
print(f"Python {platform.python_version()}, {platform.system()}, {os.cpu_count()} cores")
print("| what | puzzlelib | baseline | its figure | ratio |\n|---|--:|---|--:|--:|")
for part in (*in_python.PARTS, *in_browser.PARTS, *in_site.PARTS):
    if not sys.argv[1:] or part.__name__ in sys.argv[1:]:
        for row in part():
            print(f"| {' | '.join(row)} |", flush=True)
