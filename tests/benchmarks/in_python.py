"""The benchmarks that need no browser."""

import gc
import shutil
import subprocess
import sys
import sysconfig
import time
import tracemalloc
from contextlib import suppress
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from statistics import geometric_mean, median
from string import ascii_lowercase
from tempfile import TemporaryDirectory
from unittest.mock import patch

import nbformat
import psutil
from ipywidgets.widgets.widget import _instances

from puzzlelib import duo, entrance, poem
from puzzlelib_classroom.model.rules import options_of
from puzzlelib_classroom.puzzles import PUZZLES
from puzzlelib_classroom.widgets.comparison import Tally
from tests.benchmarks.rows import memory_row, ms, time_row
from tests.classroom.checker import students
from tests.classroom.checker.bugs import BUGS, STYLES
from tests.classroom.checker.cells import cell
from tests.classroom.test_compare import sampled
from tests.classroom.widgets.controls import control
from tests.samples import LARGEST, MODULES, ROOT, SAMPLES
from tests.test_notebooks import after_imports, cells_of

PATTERNS = {
    "random": lambda n, random: random.choices(range(10), k=n),
    "binary": lambda n, random: random.choices(range(2), k=n),
    "all-equal": lambda n, random: [7] * n,
    "periodic": lambda n, random: [i % 10 for i in range(n)],
    "descending": lambda n, random: [9 - 10 * i // n for i in range(n)],
}


def race(*functions, rounds=7):
    """Each function's median time. They are timed in turns, so that they meet the same noise."""
    times = [[] for _ in functions]
    for _ in range(rounds):
        for function, own in zip(functions, times, strict=True):
            start = time.perf_counter()
            function()
            own.append(time.perf_counter() - start)
    return [median(own) for own in times]


def textbook(a, b, p):
    """Pick and merge afresh for every split, comparing remainders as bytes."""

    def pick(digits, k):
        stack, drops = [], len(digits) - k
        for digit in digits:
            while drops and stack and stack[-1] < digit:
                stack.pop()
                drops -= 1
            stack.append(digit)
        return bytes(stack[:k])

    def merge(x, y):
        merged = bytearray()
        while x and y:
            if x > y:
                merged.append(x[0])
                x = x[1:]
            else:
                merged.append(y[0])
                y = y[1:]
        return merged + x + y

    shares = range(max(0, p - len(b)), min(p, len(a)) + 1)
    return list(max(merge(pick(a, k), pick(b, p - k)) for k in shares))


def lists(pattern, n):
    random = Random(1)
    return PATTERNS[pattern](n, random), PATTERNS[pattern](n, random)


def peak_memory(function):
    tracemalloc.start()
    function()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def highest_ratio(figures):
    """The case in which our figure is largest, compared with its baseline."""
    return max(figures, key=lambda case: figures[case][0] / figures[case][1])


def solver():
    times = {}
    growth = {}
    peaks = {}
    for pattern, p in product(PATTERNS, (50, 500, 950)):
        input = (*lists(pattern, 500), p)
        assert entrance.solve(*input) == textbook(*input)
        small = partial(entrance.solve, *input)
        big = partial(entrance.solve, *lists(pattern, 5000), 10 * p)
        times[f"{pattern}, P = {p}"] = race(small, partial(textbook, *input))
        growth[f"{pattern}, P = {10 * p}"] = race(big, small, rounds=3)
        peaks[pattern, p] = peak_memory(big), peak_memory(small)
    means = [geometric_mean(column) for column in zip(*times.values(), strict=True)]
    yield time_row("`entrance.solve`, 500 + 500 digits", "the usual method", *means)
    case = highest_ratio(times)
    yield time_row(f"its highest ratio ({case})", "the usual method", *times[case])
    case = highest_ratio(growth)
    yield time_row(f"5,000 + 5,000 digits, highest growth ({case})", "500 + 500", *growth[case])
    case = highest_ratio(peaks)
    yield memory_row("5,000 + 5,000 digits, highest growth of memory", "500 + 500", *peaks[case])


def poems():
    def text(lines):
        random = Random(1)
        words = ["".join(letters) for letters in product(ascii_lowercase, repeat=3)]
        rows = [random.choices(words, k=25 if i < 4 else 10) for i in range(4 + lines)]
        return f"{lines} 10\n25\n" + "\n".join(map(" ".join, rows))

    times = race(partial(poem.run, text(10_000)), partial(poem.run, text(1000)), rounds=15)
    yield time_row("`poem.run`, 100,000 words", "10,000 words", *times)


def start_up():
    script = shutil.which("puzzlelib", path=sysconfig.get_path("scripts"))
    text = next(text for name, text, _ in SAMPLES if name == "duo")
    run = partial(subprocess.run, input=text.encode(), capture_output=True, check=True)
    ours = partial(run, [script, "solve", "duo"])
    baseline = partial(run, [sys.executable, "-c", "pass"])
    times = race(ours, baseline, rounds=21)
    yield time_row("`puzzlelib solve duo`", "`python -c pass`", *times)


def expect_check(module, function, passes):
    assert module.check(function).passed == passes


def checks():
    for name, right, wrong in (
        ("duo", students.duo_solver(), students.duo_solver("one pass")),
        ("entrance", students.code_solver(), students.code_solver(students.ties_left)),
        ("poem", students.poem_solver(), students.poem_solver("repeats")),
    ):
        passing, failing, watching = race(
            partial(expect_check, MODULES[name], right, passes=True),
            partial(expect_check, MODULES[name], wrong, passes=False),
            partial(MODULES[name].watch, wrong),
            rounds=3,
        )
        yield time_row(f"`{name}.check`, a wrong solution", "a right one", failing, passing)
        yield time_row(f"`{name}.watch` of that solution", "its check", watching, failing)


def bare_loop(plain, inputs, keyword, function):
    """How many answers of plain.py change when the function is put into it."""
    answers = [plain.solve(*input) for input in inputs]
    with patch.object(plain, keyword, function):
        return sum(plain.solve(*x) != answer for x, answer in zip(inputs, answers, strict=True))


def comparing():
    for name, keyword, cell_id, function_name in (
        ("duo", "fits", "what-if", "one_is_enough"),
        ("duo", "leftmost", "how-often", "plan_ahead"),
        ("entrance", "pick", "what-if", "first_digits"),
        ("entrance", "merge", "how-often", "simple_merge"),
        ("poem", "score", "what-if", "count_repeats"),
    ):
        puzzle = PUZZLES[name]
        names = after_imports(name)
        exec(cells_of(name)[cell_id].source, names)
        function = names[function_name]
        inputs = [input for inputs in sampled(name) for input in inputs]
        ours, baseline, whole = race(
            partial(Tally, puzzle, puzzle.sampling, options_of(**{keyword: function})),
            partial(bare_loop, MODULES[name].plain, inputs, keyword, function),
            partial(MODULES[name].compare, **{keyword: function}),
        )
        what = f"`{name}.compare` of `{function_name}` ({ms(whole)} with drawing)"
        yield time_row(what, "a loop over `plain.py`", ours, baseline)


def marking():
    """The baseline runs the same checks one by one, in a process that is already running."""
    sources = list(STYLES["duo"].values())
    for style, old, new in BUGS:
        if style.startswith("duo"):
            sources.append(STYLES["duo"][style[4:]].replace(old, new))
    sources = (sources * 2)[:30]
    homework = (ROOT / "tests/released/version_2/homework_duo.json").read_text("utf-8")
    with TemporaryDirectory() as folder:
        for number, source in enumerate(sources):
            notebook = nbformat.reads(homework, 4)
            (exercise,) = (one for one in notebook.cells if one.id == "your-turn")
            exercise.source = f"{source}\nduo.check(my_solve)"
            nbformat.write(notebook, Path(folder, f"{number}.ipynb"))
        command = [sys.executable, "-m", "puzzlelib", "mark", "duo", folder]
        command += ["-o", f"{folder}/a.csv", "--force"]
        ours = partial(subprocess.run, command, capture_output=True, check=True)
        times = race(ours, lambda: [duo.check(cell(source)).passed for source in sources], rounds=1)
    yield time_row("`puzzlelib mark`, 30 notebooks", "30 checks", *times)


def gif_memory(digits):
    """The peak megabytes of a process that exports a GIF."""
    input = LARGEST["entrance"][0][:digits], LARGEST["entrance"][1][:digits], digits
    script = f"from puzzlelib import entrance; entrance.export('a.gif', *{input})"
    peak = 0
    with TemporaryDirectory() as folder:
        process = psutil.Popen([sys.executable, "-c", script], cwd=folder)
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, process.memory_info().rss / 1e6)
            time.sleep(0.02)
    assert process.returncode == 0
    return peak


def memory():
    yield memory_row("a GIF of 40 + 40 digits", "10 + 10", gif_memory(40), gif_memory(10))
    for name, module in MODULES.items():
        editor = module.explore()
        sizes = []
        widgets = []
        for _ in range(3):
            for _ in range(100):
                control(editor, "Random").click()
            gc.collect()
            sizes.append(psutil.Process().memory_info().rss / 1e6)
            widgets.append(len(_instances))
        assert widgets[2] == widgets[0]
        yield memory_row(f"{name}: an editor after 300 edits", "after 100", sizes[2], sizes[0])


PARTS = solver, poems, start_up, checks, comparing, marking, memory
