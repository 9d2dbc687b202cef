"""The benchmarks that need no browser."""

import gc
import io
import os
import shutil
import subprocess
import sys
import sysconfig
import time
import tracemalloc
from collections import Counter
from contextlib import ExitStack, suppress
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from statistics import fmean, geometric_mean, median
from string import ascii_lowercase
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import nbformat
import psutil
from ipywidgets.widgets.widget import _instances
from matplotlib.figure import Figure

from puzzlelib import duo, entrance, poem
from tests.benchmarks.rows import faster, judged, ms, within
from tests.classroom.checker import students
from tests.classroom.checker.beginners import CHECKS, label_of_blamed_line, solutions
from tests.classroom.checker.bugs import BUGS, STYLES
from tests.classroom.checker.cells import cell
from tests.classroom.widgets.controls import control
from tests.samples import LARGEST, MODULES, ROOT, SAMPLES

CHECKER = """
import sys
from puzzlelib import duo, entrance, poem
from tests.classroom.checker import students
from tests.classroom.checker.cells import cell
for call in sys.stdin:
    print(eval(call).passed, flush=True)
"""
PATTERNS = {
    "random": lambda n, random: random.choices(range(10), k=n),
    "binary": lambda n, random: random.choices(range(2), k=n),
    "all-equal": lambda n, random: [7] * n,
    "periodic": lambda n, random: [i % 10 for i in range(n)],
    "descending": lambda n, random: [9 - 10 * i // n for i in range(n)],
}


def race(*functions, rounds=7, summary=min):
    """Time functions turn and turn about, so that they meet the same noise."""
    times = [[] for _ in functions]
    for _ in range(rounds):
        for function, own in zip(functions, times, strict=True):
            start = time.perf_counter()
            function()
            own.append(time.perf_counter() - start)
    return [summary(own) for own in times]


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


def solver():
    times = {}
    for pattern in PATTERNS:
        for p in (50, 500, 950):
            input = (*lists(pattern, 500), p)
            assert entrance.solve(*input) == textbook(*input)
            both = (partial(solve, *input) for solve in (entrance.solve, textbook))
            times[f"{pattern}, P = {p}"] = race(*both)
    means = map(geometric_mean, zip(*times.values(), strict=True))
    yield faster("`entrance.solve`, 500 + 500, geometric mean of 15 cases", *means, 15)
    worst = max(times, key=lambda case: times[case][0] / times[case][1])
    yield faster(f"its weakest case ({worst})", *times[worst], 1)

    growth, peak = {}, 0
    for pattern in PATTERNS:
        for p in (50, 500, 950):
            big = partial(entrance.solve, *lists(pattern, 5000), 10 * p)
            small = partial(entrance.solve, *lists(pattern, 500), p)
            growth[f"{pattern}, P = {10 * p}"] = race(big, small, rounds=3)
            tracemalloc.start()
            big()
            peak = max(peak, tracemalloc.get_traced_memory()[1] / 1e6)
            tracemalloc.stop()
    worst = max(growth, key=lambda case: growth[case][0] / growth[case][1])
    yield within(f"5,000 + 5,000 against 500 + 500, worst growth ({worst})", *growth[worst], 100)
    yield (
        "5,000 + 5,000, highest peak memory",
        f"{peak:.0f} MB",
        "",
        "",
        judged("200 MB", peak < 200),
    )


def poems():
    def text(lines):
        random, words = Random(1), [f"{a}{b}{c}" for a, b, c in product(ascii_lowercase, repeat=3)]
        rows = [random.choices(words, k=25 if i < 4 else 10) for i in range(4 + lines)]
        return f"{lines} 10\n25\n" + "\n".join(map(" ".join, rows))

    times = race(*(partial(poem.run, text(n)) for n in (10_000, 1000)), rounds=15)
    yield within("`poem.run`, 100,000 words against 10,000", *times, 12)


def start_up():
    script = shutil.which("puzzlelib", path=sysconfig.get_path("scripts"))
    for name, text in {name: text for name, text, _ in SAMPLES}.items():
        run = partial(subprocess.run, input=text.encode(), capture_output=True, check=True)
        both = partial(run, [script, "solve", name]), partial(run, [sys.executable, "-c", "pass"])
        times = race(*both, rounds=21, summary=median)
        yield within(f"`puzzlelib solve {name}` against `python -c pass`", *times, 4)


def checks():
    for name, right, wrong in (
        ("duo", students.duo_solver(), students.duo_solver("one pass")),
        ("entrance", students.code_solver(), students.code_solver(students.ties_left)),
        ("poem", students.poem_solver(), students.poem_solver("repeats")),
    ):
        both = (partial(MODULES[name].check, function) for function in (right, wrong))
        times = race(*both, rounds=3, summary=median)
        what = f"`{name}.check`, a right and a wrong solution"
        yield what, ", ".join(map(ms, times)), "", "", judged("about 2 s", max(times) < 2.2)
        times = race(
            *(partial(f, wrong) for f in (MODULES[name].watch, MODULES[name].check)),
            rounds=5,
            summary=median,
        )
        yield within(f"`{name}.watch` on the wrong one, against its check", *times, 1.5)

    def endless(triggers, lines):
        while True:
            pass

    (took,) = race(partial(poem.check, endless), rounds=1)
    yield "an endless loop is reported", ms(took), "", "", judged("10 s", took < 10)


def unpack_commit(commit, folder):
    archive = subprocess.check_output(["git", "archive", "--format=zip", commit], cwd=ROOT)
    ZipFile(io.BytesIO(archive)).extractall(folder)


def failed_checks():
    """Each version is a process of its own that stays running, and they take turns."""

    def check_in(process, call):
        print(call, file=process.stdin, flush=True)
        assert process.stdout.readline() == "False\n"

    def both(call, rounds):
        return race(*(partial(check_in, p, call) for p in processes), rounds=rounds, summary=median)

    with TemporaryDirectory() as old, ExitStack() as stack:
        unpack_commit("bd07cb9", old)
        processes = []
        for home in (str(ROOT), old):
            options = {"cwd": home, "env": os.environ | {"PYTHONPATH": home}, "text": True}
            process = subprocess.Popen(
                [sys.executable, "-c", CHECKER],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                **options,
            )
            processes.append(stack.enter_context(process))
        for call in (
            "duo.check(students.duo_solver('one pass'))",
            "entrance.check(students.code_solver(students.ties_left))",
            "poem.check(students.poem_solver('repeats'))",
        ):
            what = f"a failed `{call.partition('(')[0]}`, against version 2"
            yield within(what, *both(call, 5), 2)
        times = []
        for name, lines in solutions("beginners.json").items():
            puzzle = name.split("_")[0]
            part = puzzle in ("pick", "merge")
            check = f"entrance.check_{puzzle}" if part else f"{puzzle}.check"
            source, function = "\n".join(lines), CHECKS[puzzle][1]
            times.append(both(f"{check}(cell({source!r}, {function!r}))", 1))
    means = map(fmean, zip(*times, strict=True))
    yield within(f"the same, mean of {len(times)} beginners' solutions", *means, 2)
    ours, theirs = max(times, key=lambda pair: pair[0] / pair[1])
    yield (
        "the one of those with the highest ratio",
        ms(ours),
        ms(theirs),
        f"{ours / theirs:.2f}x",
        "",
    )


def wrong_lines():
    labels = Counter(label_of_blamed_line(*case) for case in solutions("beginners.json").items())
    for label, count in labels.most_common():
        yield f"beginners' solutions in which the line named is: {label}", str(count), "", "", ""


def marking():
    """The baseline is as kind as can be: the same checks one by one, in a process that is warm."""
    styles = [
        *STYLES["duo"].values(),
        *(STYLES["duo"][s[4:]].replace(a, b) for s, a, b, _ in BUGS if s[:3] == "duo"),
    ]
    sources = (styles * 2)[:30]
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
        times = race(ours, lambda: [duo.check(cell(x)) for x in sources], rounds=3, summary=median)
    yield within("`puzzlelib mark`, 30 homework notebooks against 30 checks", *times, 1)


def exports():
    def export(suffix, digits, home=ROOT):
        """Seconds and peak megabytes for the whole command."""
        input = LARGEST["entrance"][0][:digits], LARGEST["entrance"][1][:digits], digits
        script = (
            f"from puzzlelib import entrance; entrance.export('{suffix}', *{input}, force=True)"
        )
        start, peak = time.perf_counter(), 0
        process = psutil.Popen(
            [sys.executable, "-c", script], cwd=folder, env=os.environ | {"PYTHONPATH": str(home)}
        )
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, process.memory_info().rss / 1e6)
            time.sleep(0.02)
        assert process.returncode == 0
        return time.perf_counter() - start, peak

    with TemporaryDirectory() as folder:
        unpack_commit("ca7829b", old := Path(folder, "old"))
        (old / "tqdm.py").write_text("tqdm = None")  # It imports this, but only a terminal uses it.
        times = export("a.html", 100)[0], export("a.html", 100, old)[0]
        yield faster("`.html` export of 100 + 100 digits, against commit ca7829b", *times, 15)
        (took, long), (_, short) = export("a.gif", 100), export("a.gif", 20)
    what = f"peak memory for a GIF of 100 + 100 digits ({took:.0f} s), against 20 + 20"
    yield (
        what,
        f"{long:.0f} MB",
        f"{short:.0f} MB",
        f"{long / short:.2f}x",
        judged("level", long < 1.25 * short),
    )


def memory():
    def census():
        gc.collect()
        figures = sum(isinstance(thing, Figure) for thing in gc.get_objects())
        return len(_instances), figures, psutil.Process().memory_info().rss / 1e6

    for name, module in MODULES.items():
        editor, counts = module.explore(), []
        for _ in range(3):
            for _ in range(100):
                control(editor, "Random").click()
            counts.append(census())
        first, _, last = counts
        shown = (f"{w} widgets, {f} figures, {size:.0f} MB" for w, f, size in (last, first))
        level = last[:2] == first[:2] and last[2] < 1.05 * first[2]
        what = f"{name}, third against first round of 100 edits"
        yield what, *shown, f"{last[2] / first[2]:.2f}x", judged("no growth", level)


PARTS = solver, poems, start_up, checks, failed_checks, wrong_lines, marking, exports, memory
