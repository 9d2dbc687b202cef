"""`python start.py` opens the lessons, and `python start.py test` runs the tests.

Both first set up a private environment in .venv, unless this Python already has the project.
Further options go to JupyterLab or to pytest.
"""

import os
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


def environment(testing: bool) -> str:
    """A Python that has the project installed."""
    needs = ["jupyterlab", "anywidget", *["nbval", "hypothesis", "playwright"] * testing]
    probe = [sys.executable, "-I", "-c", HAS_PROJECT, str(ROOT), *needs]
    if Path(sys.prefix) != VENV and subprocess.run(probe, capture_output=True).returncode == 0:
        return sys.executable
    python = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp = VENV / ("ready-to-test" if testing else "ready")
    wanted = bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    if not (python.exists() and stamp.exists() and stamp.read_bytes() == wanted):
        print("Setting up in .venv. This needs the internet, and a few minutes.", flush=True)
        if not (python.exists() and any(python.parent.glob("pip*"))):
            subprocess.run([sys.executable, "-m", "venv", "--clear", VENV], check=True)
        project = ".[test]" if testing else "."
        subprocess.run([python, "-m", "pip", "install", "-e", project], cwd=ROOT, check=True)
        for done in {stamp, VENV / "ready"}:
            done.write_bytes(wanted)
    return str(python)


def main(options: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this script is what an old Python meets first)
        sys.exit("The lessons need Python 3.11 or newer; this is " + sys.version.split()[0] + ".")
    testing = options[:1] == ["test"]
    try:
        python = environment(testing)
    except (subprocess.CalledProcessError, KeyboardInterrupt):
        sys.exit("Set-up did not finish (see above). Check the connection, and run this again.")
    task = ["pytest", *options[1:]] if testing else ["puzzlelib", "lab", "notebooks", *options]
    os.chdir(ROOT)
    if os.name != "nt":
        os.execv(python, [python, "-m", *task])
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for JupyterLab to handle.
    return subprocess.call([python, "-m", *task])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
