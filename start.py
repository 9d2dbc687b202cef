"""`python start.py` opens the lessons, and `python start.py test` runs the tests.

Both first set up a private environment in .venv, unless this Python already has the project.
Further options go to JupyterLab or to pytest.
"""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
HAS_PROJECT = """
import importlib.util as u, pathlib, sys
here = pathlib.Path(u.find_spec("puzzlelib").origin).resolve().parents[1]
sys.exit(str(here) != sys.argv[1] or not all(map(u.find_spec, sys.argv[2:])))
"""
CAUSES = {  # What a failed set-up says, and what to do about it.
    "ensurepip|python3?[.0-9]*-venv": "Install venv, with: sudo apt install python3-venv",
    "Long Path|WinError 206|too long": "Move this folder to a shorter path, such as C:\\lessons",
    "Connection|Proxy|SSL|timed out": "Check the internet connection",
}


def advice(output: str) -> str:
    found = [fix for sign, fix in CAUSES.items() if re.search(sign, output)]
    return [*found, "Mend what the lines above complain of"][0]


def set_up(*command: object) -> None:
    """Run a step of the set-up, showing its output. If it fails, say why and stop."""
    words, output = [*map(str, command)], ""
    with subprocess.Popen(
        words, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as step:
        for line in step.stdout or ():
            text = line.decode("ascii", "ignore")
            output += text
            print(text.rstrip(), flush=True)
    if step.returncode:
        sys.exit(f"Set-up did not finish. {advice(output)}\nThen run this again.")


def environment(testing: bool) -> str:
    """A Python that has the project installed."""
    needs = ["jupyterlab", "anywidget", *["nbval", "hypothesis", "playwright", "xdist"] * testing]
    probe = [sys.executable, "-I", "-c", HAS_PROJECT, str(ROOT), *needs]
    if Path(sys.prefix) != VENV and subprocess.run(probe, capture_output=True).returncode == 0:
        return sys.executable
    python = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp = VENV / ("ready-to-test" if testing else "ready")
    wanted = bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    if not (python.exists() and stamp.exists() and stamp.read_bytes() == wanted):
        print("Setting up in .venv. This needs the internet, and a few minutes.", flush=True)
        if not (python.exists() and any(python.parent.glob("pip*"))):
            set_up(sys.executable, "-m", "venv", "--clear", VENV)
        project = ".[test]" if testing else "."
        set_up(python, "-m", "pip", "install", "-e", project)
        for done in {stamp, VENV / "ready"}:
            done.write_bytes(wanted)
    return str(python)


def main(*options: str) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this script is what an old Python meets first)
        sys.exit("The lessons need Python 3.11 or newer; this is " + sys.version.split()[0] + ".")
    testing = options[:1] == ("test",)
    try:
        python = environment(testing)
    except KeyboardInterrupt:
        sys.exit("Set-up was stopped. Run this again to finish it.")
    tests = ["pytest", "-n", "auto", "--maxprocesses=4", "--dist=loadfile", *options[1:]]
    task = tests if testing else ["puzzlelib", "lab", "notebooks", *options]
    os.chdir(ROOT)
    if os.name != "nt":
        os.execv(python, [python, "-m", *task])
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for JupyterLab to handle.
    return subprocess.call([python, "-m", *task])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
