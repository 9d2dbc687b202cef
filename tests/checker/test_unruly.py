"""Unruly functions, written in the cells of a real kernel."""

import time

import psutil
import pytest
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import KernelManager

UNRULY = {
    "while True: pass": ("timeout", "endless loop"),
    "while True:\n        try: print('x')\n        except BaseException: pass": ("flood", "print"),
    "x = []\n    while True: x.append(bytearray(b'1') * 10**7)": ("memory", "keeps growing"),
    "return [0] * 10**15": ("memory", "far too large"),
    "return f(face_up, hand)": ("recursion", "Line 2, in f: return f(face_up, hand)"),
    "exit()": ("exit", "Line 2, in f: exit()"),
    "import sys; sys.exit(3)": ("exit", "end normally"),
    "import os; os._exit(3)": ("crash", "exit status 3"),
    "return input('Cards?')": ("input", "use the arguments"),
    "import sys; return list(sys.stdin)": ("input", "use the arguments"),
    "return helper(hand)": ("exception", "Line 2, in helper: return cards[99]"),
    "import random; return random.choice([])": ("exception", "Line 2, in f: import random"),
    "return ' '.join(face_up)": ("wrong-type", "It returned the str"),
    "print(face_up[0])": ("no-return", "printing is not returning"),
    "raise NotImplementedError": ("not-written", "Not written yet"),
    "return [lock]": ("unsendable", "cannot pickle"),
}


class Kernel:
    def __init__(self):
        self.manager = KernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
        self.manager.start_kernel()
        self.client = self.manager.client()
        self.client.start_channels()
        self.client.wait_for_ready(60)

    def run(self, code):
        printed = []
        reply = self.client.execute_interactive(
            code, timeout=60, output_hook=lambda m: printed.append(m["content"].get("text", ""))
        )
        assert reply["content"]["status"] == "ok", reply["content"]
        return "".join(printed)

    def children(self):
        return psutil.Process(self.manager.provisioner.pid).children(recursive=True)


@pytest.fixture(scope="module")
def kernel():
    kernel = Kernel()
    kernel.run("import threading; from puzzlelib import duo; lock = threading.Lock()")
    kernel.run("def helper(cards):\n    return cards[99]")
    yield kernel
    kernel.client.stop_channels()
    kernel.manager.shutdown_kernel(now=True)


@pytest.mark.parametrize("body", UNRULY)
def test_each_gets_its_own_verdict_and_the_kernel_survives(kernel, body):
    kernel.run(f"def f(face_up, hand):\n    {body}")
    verdict, story = kernel.run("r = duo.check(f); print(r.verdict); print(r)").split("\n", 1)
    assert verdict == UNRULY[body][0] and UNRULY[body][1] in story
    assert kernel.children() == []


def test_cached_helpers_classes_and_display_work(kernel):
    kernel.run(
        "import functools\n@functools.cache\ndef depth(n):\n    return n and depth(n - 1)\n"
        "class Pile(list): pass"
    )
    kernel.run("def f(a, b):\n    display(depth(3))\n    return Pile(duo.solve(a, b))")
    assert kernel.run("print(duo.check(f).passed)") == "True\n"


def test_an_interrupt_leaves_no_process_behind(kernel):
    kernel.run(
        "import subprocess, sys\ndef f(a, b):\n"
        "    subprocess.run([sys.executable, '-c', 'import time; time.sleep(60)'])"
    )
    request = kernel.client.execute("duo.check(f)", stop_on_error=False)
    for _ in range(500):
        if len(started := kernel.children()) >= 2:
            break
        time.sleep(0.02)
    kernel.manager.interrupt_kernel()
    reply = kernel.client.get_shell_msg(timeout=30)
    assert reply["parent_header"]["msg_id"] == request
    assert reply["content"]["ename"] == "KeyboardInterrupt" and len(started) >= 2
    _, alive = psutil.wait_procs(started, timeout=3)
    assert [process for process in alive if process.status() != psutil.STATUS_ZOMBIE] == []
    assert kernel.run("print(1 + 1)") == "2\n"
