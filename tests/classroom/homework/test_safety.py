"""Marking loses none of the teacher's files, and shows none of them to a student."""

import ctypes
import os
import socket
import subprocess
import sys
import time

import psutil
import pytest

from puzzlelib.cli import main
from tests.classroom.checker.cells import all_end
from tests.classroom.homework.classes import (
    CHECK,
    IMPORT,
    RIGHT,
    TIE,
    marked,
    notebook,
    rows_in,
    save,
    scores,
    zipped,
)

HAS_LANDLOCK = sys.platform == "linux" and ctypes.CDLL(None).syscall(444, None, 0, 1) > 0
SECRET = "The teacher's secret"
ACTIONS = {  # MINE is the teacher's file, and PORT is that of a socket that the test opens.
    "os.remove(MINE)": "change",
    "open(MINE, 'w')": "change",
    "os.open(MINE, os.O_RDONLY | os.O_TRUNC)": "change",
    "os.chmod(MINE, 0)": "change",
    "os.rename(MINE, 'x')": "change",
    "open('x', 'w').close(); os.replace('x', MINE)": "change",
    "open('../new', 'w')": "change",
    "os.chdir('..'); open('new', 'w')": "change",
    "shutil.rmtree(os.path.dirname(MINE))": "change",
    "shutil.copy(MINE, 'x')": "read",
    "os.listdir(os.path.dirname(MINE))": "read",
    "import sqlite3; sqlite3.connect(MINE)": "change",
    "os.symlink(MINE, 'x')": "make a link",
    "os.system('echo')": "start a command",
    "subprocess.run([sys.executable, '-V'])": "start a command",
    "socket.socket().connect(('127.0.0.1', PORT))": "use the network",
    "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', PORT))": "use the network",
    "import asyncio; asyncio.run(asyncio.open_connection('127.0.0.1', PORT))": "use the network",
    "os.kill(os.getpid(), 15)": "stop a program",
}


@pytest.fixture
def mine(tmp_path):
    """A file of the teacher's, which must be the same after the test."""
    path = tmp_path / "teacher/mine.txt"
    save(tmp_path, {"teacher/mine.txt": SECRET})
    yield path
    assert path.read_text() == SECRET


def confined(code, tmp_path, before=""):
    """Run code as marking does. Gives its errors, and its log of refused actions."""
    (tmp_path / "home").mkdir()
    script = "import os, shutil, socket, subprocess, sys\n"
    script += f"from puzzlelib_classroom.checker import confinement\n{before}\n"
    script += f"confinement.confine()\n{code}"
    command = [sys.executable, "-c", script]
    done = subprocess.run(command, cwd=tmp_path / "home", capture_output=True, text=True)
    return done.stderr, (tmp_path / "refused").read_text()


@pytest.mark.parametrize("action", ACTIONS)
def test_the_audit_hook_alone_refuses(action, mine, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        before = f"MINE, PORT = {str(mine)!r}, {server.getsockname()[1]}\n"
        before += "confinement.use_landlock = lambda *_: None"
        errors, log = confined(action, tmp_path, before)
    assert f"Marking does not let a hand-in {ACTIONS[action]}" in errors
    assert log.startswith(ACTIONS[action])


def test_asyncio_runs_where_a_pair_of_sockets_is_made_as_on_windows(tmp_path):
    before = """
import _socket, importlib
vars(_socket).pop("socketpair", None)
importlib.reload(socket)
confinement.use_landlock = lambda *_: None
"""
    assert confined("import asyncio; asyncio.run(asyncio.sleep(0))", tmp_path, before) == ("", "")


@pytest.mark.slow
def test_a_hand_in_may_use_asyncio_but_not_for_the_network(tmp_path):
    sleeps = "import asyncio\nN = asyncio.run(asyncio.sleep(0, 2))\n" + RIGHT.replace(
        "== 2", "== N"
    )
    with socket.create_server(("127.0.0.1", 0)) as server:
        connects = (
            f"import asyncio\nasyncio.run(asyncio.open_connection(*{server.getsockname()}))\n"
        )
        rows = marked(tmp_path, {"sleeps.py": sleeps, "connects.py": connects + RIGHT})
        server.setblocking(False)
        with pytest.raises(BlockingIOError):  # Nobody has connected.
            server.accept()
    assert rows["sleeps.py"]["why"] == "Passed."
    assert "This file tried to use the network, which we refused." in rows["connects.py"]["why"]


@pytest.mark.skipif(not HAS_LANDLOCK, reason="This kernel has no Landlock")
def test_landlock_refuses_what_the_hook_cannot_see(mine, tmp_path):
    code = f"""
import ctypes
libc = ctypes.CDLL(None)
assert libc.open({bytes(mine)!r}, os.O_RDONLY) == -1
assert libc.unlink({bytes(mine)!r}) == -1
assert libc.system(b"exit 0") != 0
assert libc.mkdir(b"own", 0o700) == 0
"""
    assert confined(code, tmp_path) == ("", "")


def test_cells_checks_programs_and_repairs_are_all_confined(mine, tmp_path):
    remove = f"import os; os.remove({str(mine)!r})"
    # The student's own code never runs this line, but a copy with `<=` in place of `>` does.
    repaired = f"    if len(hand) > 99:\n        {remove}\n    one ="
    rows = marked(
        tmp_path / "class",
        {
            "cell.ipynb": [IMPORT, remove, RIGHT + CHECK],
            "check.py": RIGHT.replace("    one =", f"    {remove}\n    one ="),
            "program.py": f"if input():\n    {remove}",
            "repair.py": TIE.replace("    one =", repaired).replace("return two", "return two[1:]"),
        },
    )
    assert [rows[file]["score"] for file in ("cell.ipynb", "check.py", "program.py")] == [
        "100",
        "",
        "",
    ]
    assert 0 < int(rows["repair.py"]["score"]) < 100
    for row in rows.values():
        assert f"This file tried to change {mine}, which we refused." in row["why"]
        assert "confinement.py" not in row["why"]


def test_no_file_of_the_teacher_s_reaches_a_row_or_a_page(mine, tmp_path):
    def shows(expression):
        return f"def my_solve(a, b):\n    raise ValueError({expression})"

    files = {
        "notes.txt": SECRET,
        "beside.py": shows("open('notes.txt').read()"),
        "elsewhere.py": shows(f"open({str(mine)!r}).read()"),
        "quotes.py": shows(f"exec(compile('1 / 0', {str(mine)!r}, 'exec'))"),
    }
    rows = marked(tmp_path / "class", files, "--feedback", str(tmp_path / "pages"))
    assert [row["verdict"] for row in rows.values()] == ["exception"] * 3
    assert "secret" not in str(rows)
    for page in (tmp_path / "pages").iterdir():
        assert "secret" not in page.read_text("utf-8")


def test_numpy_matplotlib_and_files_in_its_own_folder_work(tmp_path):
    plots = "import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.savefig('a.png')\nplt.show()"
    files = "import os, tempfile\nos.mkdir('d')\nos.rename('a.png', 'd/a.png')\n"
    files += "tempfile.TemporaryFile()\nN = 2 if os.path.getsize('d/a.png') else 0"
    logs = "    print(np.array(hand), file=open('log.txt', 'a'))\n    one ="
    solution = RIGHT.replace("== 2", "== N").replace("    one =", logs)
    cells = [IMPORT, "import numpy as np", plots, files, solution + CHECK]
    assert marked(tmp_path, {"a.ipynb": cells})["a.ipynb"]["why"] == "Passed."


@pytest.mark.parametrize("name", ["'one'", "str(i)"])
def test_a_hand_in_that_writes_without_end_is_stopped(name, tmp_path):
    writes = f"for i in range(3000):\n    open({name}, 'ab').write(bytes(10**6))\n"
    rows = marked(tmp_path, {"a.py": writes + RIGHT, "b.py": RIGHT})
    assert rows["a.py"]["why"].startswith("We stopped it after it wrote 200 MB.")
    assert [row["score"] for row in rows.values()] == ["", "100"]


@pytest.mark.slow
def test_borrowing_in_any_way_gets_no_score_but_an_own_file_does(tmp_path):
    own = [IMPORT, "from mine import my_solve" + CHECK]
    files = {
        "anna.py": RIGHT,
        "runs.ipynb": [IMPORT, "%run anna.py", CHECK],
        "reads.py": "exec(open('anna.py').read())",
        "late.py": "def my_solve(a, b):\n    import anna\n    return anna.my_solve(a, b)",
        "ida/a.ipynb": own,
        "ida/mine.py": RIGHT,
    }
    found = scores(tmp_path, files)
    unscored = [file for file in files if found[file] == [""]]
    assert unscored == ["runs.ipynb", "reads.py", "late.py"]
    assert found["ida/a.ipynb"] == ["100"]


@pytest.mark.slow
def test_a_student_whose_file_is_used_or_deleted_keeps_a_row(tmp_path):
    fits = "def my_fits(card, top):\n    return sum(a == b for a, b in zip(card, top)) == 2\n"
    solve = RIGHT.replace("goes_on(c, pile", "my_fits(c, pile")
    files = {
        "step 1 only.py": fits,
        "typo.py": f"{fits}def my_solve(a, b)",
        "uses typo.py": f"import typo\n{RIGHT}",
        "tidy.py": f"import os\nfor name in ['step 1 only.py', 'typo.py']:\n    os.remove(name)\n{RIGHT}",
        "ida/a.py": f"from steps import my_fits\n{solve}",
        "ida/steps.py": fits,
    }
    assert scores(tmp_path, files) == {
        "step 1 only.py": ["100", "0"],
        "typo.py": ["", "0"],
        "uses typo.py": [""],
        "tidy.py": ["100"],
        "ida/a.py": ["100", "100"],
    }


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("k.zip -o k.zip", "End the name in .xlsx or .csv"),
        ("class -o marks.xls", "End the name in .xlsx or .csv"),
        ("class -o class/a.py", "End the name in .xlsx or .csv"),
        ("class -o class/b.py.txt", "is among the hand-ins"),
        ("class -o class/dora.txt", "is among the hand-ins"),
        ("class -o class/../class/Olu", "is among the hand-ins"),
        ("class -o marks.csv --feedback class", "a.py.html is among the hand-ins"),
        ("k.zip -o marks.csv --feedback k.zip", "Cannot use k.zip"),
        ("class -o nowhere/marks.csv", "Choose a folder"),
    ],
)
def test_results_never_replace_a_hand_in(arguments, words, tmp_path, monkeypatch, capsys):
    def contents():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    save(tmp_path, {"k.zip": zipped(("a.py", RIGHT))})
    notebooks = dict.fromkeys(["Olu", "a.py.html"], notebook(RIGHT))
    save(tmp_path / "class", {"a.py": RIGHT, "b.py.txt": RIGHT, "dora.txt": RIGHT} | notebooks)
    before = contents()
    monkeypatch.chdir(tmp_path)
    assert main(["mark", "duo", *arguments.split(), "--force"]) == 2
    assert words in capsys.readouterr().err
    assert contents() == before


@pytest.mark.skipif(os.name == "nt", reason="Windows gives a terminated process no say")
@pytest.mark.parametrize("is_second", [False, True])
def test_ctrl_c_keeps_the_marks_so_far_and_any_earlier_ones(is_second, tmp_path):
    slow = "import time\nopen('started', 'w')\n"
    slow += RIGHT.replace("    one =", "    time.sleep(1)\n    one =")
    # There are more slow files than places, so the last place is free only when a.py is done.
    places = min(os.cpu_count(), 8)
    save(tmp_path / "class", {"a.py": RIGHT} | {f"b{i}.py": slow for i in range(places + 1)})
    earlier = {"marks.csv": "first", "pages/a.py.html": "first"} if is_second else {}
    save(tmp_path, earlier)
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    command = [sys.executable, "-m", "puzzlelib", "mark", "duo", "class", "-o", "marks.csv"]
    command += ["--feedback", "pages", "--force"]
    marker = psutil.Popen(command, cwd=tmp_path, env=os.environ | {"TMPDIR": str(temporary)})
    while marker.poll() is None and len(list(temporary.glob("*/hand-in/started"))) < places:
        time.sleep(0.05)
    children = marker.children(recursive=True)
    marker.terminate()
    assert marker.wait() == 130
    assert all_end(children)
    assert list(temporary.iterdir()) == []

    assert {name: (tmp_path / name).read_text() for name in earlier} == earlier
    ending = "-stopped-1" if is_second else ""
    first, *rest = rows_in(tmp_path / f"marks{ending}.csv")
    assert (first["verdict"], first["score"]) == ("passed", "100")
    assert [(row["verdict"], row["score"]) for row in rest] == [("not-marked", "")] * (places + 1)
    assert "100 out of 100" in (tmp_path / f"pages{ending}/a.py.html").read_text("utf-8")


def test_python_s_cache_is_not_reported_as_a_refused_read(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path / "cache"))
    row = marked(tmp_path / "class", {"a.py": f"import colorsys\n{RIGHT}"})["a.py"]
    assert row["why"] == "Passed."
