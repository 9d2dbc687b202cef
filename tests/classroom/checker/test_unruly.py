"""Unruly functions, written in the cells of a real kernel."""

import time

import psutil
import pytest
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import KernelManager

from tests.classroom.checker.cells import all_end

UNRULY = {
    "while True: pass": ("timeout", " 2, in f,"),  # The sentence depends on the Python version.
    "while True:\n        try: print('x')\n        except BaseException: pass": ("flood", "print"),
    "x = []\n    while True: x.append(bytearray(b'1') * 10**7)": ("memory", "keeps growing"),
    "return [0] * 10**15": ("memory", "far too large"),
    "return f(face_up, hand)": ("recursion", "Line 2, in f: return f(face_up, hand)"),
    "exit()": ("exit", "Line 2, in f: exit()"),
    "import sys; sys.exit(3)": ("exit", "end normally"),
    "import os; os._exit(3)": ("crash", "exit status 3"),
    "return input('Cards?')": ("input", "use the arguments"),
    "import sys; return list(sys.stdin)": ("input", "use the arguments"),
    "return stdin.readline()": ("input", "use the arguments"),
    "return helper(hand)": (
        "exception",
        "cards[99]\nCalled from line 2, in f: return helper(hand)",
    ),
    "import random; return random.choice([])": ("exception", "Line 2, in f: import random"),
    "return ' '.join(face_up)": ("wrong-type", "Its type is str"),
    "print(face_up[0])": ("no-return", "Use return in place of print"),
    "raise NotImplementedError": ("not-written", "Not written yet"),
    "return [lock]": ("unsendable", "f uses lock, a lock."),
    "%time pile = duo.solve(face_up, hand)": ("unsendable", "starts with % or !"),
    "stdout.write('hello'); return face_up": ("wrong-answer", "it printed:\n    hello"),
    "import time; time.sleep(999)": ("timeout", "Line 2, in f, was running when it stopped"),
    "return [c for c in hand if fits(c, face_up)]": ("exception", "Line 2, in "),
}


class Kernel:
    def __init__(self):
        self.manager = KernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
        self.manager.start_kernel()
        self.client = self.manager.client()
        self.client.start_channels()
        self.client.wait_for_ready(60)
        self.process = psutil.Process(int(self.run("import os; print(os.getpid())")))

    def run(self, code):
        printed = []
        reply = self.client.execute_interactive(
            code, timeout=60, output_hook=lambda m: printed.append(m["content"].get("text", ""))
        )
        assert reply["content"]["status"] == "ok", reply["content"]
        return "".join(printed)

    def children(self):
        """Not those of the process that we started: on Windows that is only a launcher."""
        return self.process.children(recursive=True)


@pytest.fixture(scope="module")
def kernel():
    kernel = Kernel()
    kernel.run("import threading; from puzzlelib import duo; lock = threading.Lock()")
    kernel.run("from sys import stdin, stdout; from puzzlelib.duo.algorithm import fits")
    # Some machines take longer than the time limit to fill a gigabyte.
    kernel.run(
        "import puzzlelib_classroom.checker.processes as processes; processes.MEMORY = 200_000_000"
    )
    kernel.run("def helper(cards):\n    return cards[99]")
    yield kernel
    kernel.client.stop_channels()
    kernel.manager.shutdown_kernel(now=True)


@pytest.mark.slow
@pytest.mark.parametrize("body", UNRULY)
def test_each_gets_its_own_verdict_and_the_kernel_survives(kernel, body):
    kernel.run(f"def f(face_up, hand):\n    {body}")
    verdict, report = kernel.run("r = duo.check(f); print(r.verdict); print(r)").split("\n", 1)
    expected_verdict, expected_words = UNRULY[body]
    assert verdict == expected_verdict
    assert expected_words in report
    assert kernel.children() == []
    assert "card[i]" not in report


def test_cached_helpers_classes_and_display_work(kernel):
    kernel.run(
        "import functools\n@functools.cache\ndef depth(n):\n    return n and depth(n - 1)\n"
        "class Pile(list):\n    @functools.cached_property\n    def top(self): return self[-1]"
    )
    kernel.run("def f(a, b):\n    display(depth(3), Pile(a).top)\n    return Pile(duo.solve(a, b))")
    assert kernel.run("print(duo.check(f).passed)") == "True\n"


def test_an_interrupt_leaves_no_process_behind(kernel):
    kernel.run(
        "import subprocess, sys\ndef f(a, b):\n"
        "    subprocess.run([sys.executable, '-c', 'import time; time.sleep(60)'])"
    )
    request = kernel.client.execute("duo.check(f)", stop_on_error=False)
    for _ in range(500):
        if len(started := kernel.children()) >= 3:
            break
        time.sleep(0.02)
    kernel.manager.interrupt_kernel()
    reply = kernel.client.get_shell_msg(timeout=30)
    assert reply["parent_header"]["msg_id"] == request
    assert reply["content"]["ename"] == "KeyboardInterrupt"
    assert len(started) >= 3
    assert reply["content"]["traceback"] == ["Stopped. Run the cell to start again."]
    assert all_end(started)
    assert kernel.run("print(1 + 1)") == "2\n"


def test_a_long_check_shows_progress_and_then_clears_it(kernel):
    kernel.run("import time\ndef f(a, b):\n    time.sleep(0.0015)\n    return duo.solve(a, b)")
    messages = []
    kernel.client.execute_interactive("r = duo.check(f)", timeout=60, output_hook=messages.append)
    shown = [m["content"]["data"] for m in messages if m["msg_type"] == "update_display_data"]
    assert shown[0]["text/plain"].startswith("Testing: ")
    assert shown[-1] == {}


def test_watch_shows_that_it_is_working_before_its_first_run_ends(kernel):
    kernel.run("def f(a, b):\n    return a[:1]")
    messages = []
    call = "w = duo.watch(f, ['R1X'], ['B2O'])"
    kernel.client.execute_interactive(call, timeout=60, output_hook=messages.append)
    shown = [m["content"]["data"] for m in messages if m["msg_type"] == "update_display_data"]
    assert shown == [{"text/plain": "Running your code..."}, {}]


def test_a_missing_argument_is_one_line_that_names_it(kernel):
    reply = kernel.client.execute_interactive('duo.explore(["R4S"])', timeout=60, output_hook=id)
    (line,) = reply["content"]["traceback"]
    assert line.startswith("InputError: hand is missing. Give face_up and hand")


def test_line_numbers_count_a_cell_s_first_blank_lines(kernel):
    kernel.run(
        "\n \ndef deep(cards):\n    def inner():\n        return cards[99]\n    return inner()"
    )
    kernel.run("\ndef f(face_up, hand):\n    return deep(hand)\n")
    report = kernel.run("print(duo.check(f))")
    assert "Line 5, in inner: return cards[99]" in report
    assert "line 3, in f: return deep(hand)" in report
    kernel.run("\n\n\ndef g(card, top):\n    return sum(a == b for a, b in zip(card, top)) == 1")
    assert "One small change to line 5 makes" in kernel.run("print(duo.check_fits(g))")
