"""Set up a private environment in .venv, unless this Python already has the project. Then:

python start.py              opens the lessons
python start.py --homework   opens the student editions, which hold no solutions
python start.py test         runs the quick tests; with --all, the slow ones too
python start.py test PATH    tests your own notebook, or a folder of them
python start.py site -o DIR  runs `puzzlelib site`, and likewise for `mark` and the others

Further options go to JupyterLab, to pytest or to the command.
"""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
# A script that succeeds if puzzlelib is installed from a folder, and some modules are installed.
HAS_PROJECT = """
import sys
from importlib.util import find_spec
from pathlib import Path

folder, *modules = sys.argv[1:]
installed_from = Path(find_spec("puzzlelib").origin).resolve().parents[1]
if str(installed_from) != folder or not all(find_spec(module) for module in modules):
    sys.exit(1)
"""
EXTRAS = {  # For each action: what to install, and some modules that show it is installed.
    "site": (".[site]", ["jupyterlite_pyodide_kernel"]),
    "test": (".[site,test]", ["jupyterlite_pyodide_kernel", "nbval", "playwright", "xdist"]),
}
CAUSES = {  # What a failed set-up says, and what to do about it.
    "ensurepip|python3?[.0-9]*-venv": "Install venv, with: sudo apt install python3-venv",
    "Long Path|WinError 206|too long": "Move this folder to a shorter path, such as C:\\lessons",
    "Connection|Proxy|SSL|timed out": "Check the internet connection",
    "No matching distribution|ResolutionImpossible|resolution-too-deep": (
        "A library is not available for this Python.\n"
        "Install Python 3.14 (64-bit), and delete the folder .venv"
    ),
}


def advice(output: str) -> str:
    for pattern, fix in CAUSES.items():
        if re.search(pattern, output):
            return fix
    return "Correct the problem that the lines above describe"


def set_up(*command: object) -> None:
    """Run a step of the set-up, showing its output. If it fails, say why and stop."""
    words = [str(word) for word in command]
    output = ""
    with subprocess.Popen(
        words, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as step:
        assert step.stdout
        for line in step.stdout:
            text = line.decode("ascii", "ignore")
            output += text
            print(text.rstrip(), flush=True)
    if step.returncode:
        sys.exit(f"Set-up did not finish. {advice(output)}\nThen run this again.")


def environment(action: str) -> str:
    """A Python that has the project installed."""
    project, modules = EXTRAS.get(action, (".", []))
    needs = ["jupyterlab", "anywidget", *modules]
    probe = [sys.executable, "-I", "-c", HAS_PROJECT, str(ROOT), *needs]
    if Path(sys.prefix) != VENV and subprocess.run(probe, capture_output=True).returncode == 0:
        return sys.executable
    python = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    # This file records a finished set-up. Moving the folder or changing the project needs another.
    stamp = VENV / ("ready-to-" + action if action in EXTRAS else "ready")
    wanted = bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    if not (python.exists() and stamp.exists() and stamp.read_bytes() == wanted):
        print("Setting up in .venv. This needs the internet, and a few minutes.", flush=True)
        if not (python.exists() and any(python.parent.glob("pip*"))):
            set_up(sys.executable, "-m", "venv", "--clear", VENV)
        # With wheels only, no C compiler is needed. pip still installs our own folder.
        set_up(python, "-m", "pip", "install", "--only-binary", ":all:", "-e", project)
        # Python 3.11 on Windows misreads an accent in this file. A relative path has none.
        for file in VENV.rglob("*puzzlelib_lessons.pth"):
            file.write_text(os.path.relpath(ROOT, file.parent), "ascii")
        for done in {stamp, VENV / "ready"}:
            done.write_bytes(wanted)
    return str(python)


def test_command(options: "tuple[str, ...]") -> "list[str]":
    """A path starts from the user's own folder. With no path, our own tests are run."""
    words = [option.partition("::")[0] for option in options if not option.startswith("-")]
    for word in words:
        if word.endswith(".ipynb") and not Path(word).exists():
            sys.exit(f"There is no file {word} in {Path.cwd()}. Check the name and the folder.")
    if not any(Path(word).exists() for word in words):
        os.chdir(ROOT)
    task = ["pytest", "--nbval", "--nbval-current-env"]
    task += ["-n", "auto", "--maxprocesses=4", "--dist=loadfile"]
    if "--all" not in options:
        task += ["-m", "not slow"]
    return task + [option for option in options if option != "--all"]


def main(*options: str) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this script is what an old Python meets first)
        sys.exit("The lessons need Python 3.11 or newer; this is " + sys.version.split()[0] + ".")
    action = options[0] if options else ""
    try:
        python = environment(action)
    except KeyboardInterrupt:
        sys.exit("Set-up was stopped. Run this again to finish it.")
    # Python skips a hidden .pth file, as in an iCloud folder. This finds the package without it.
    folders = [str(ROOT), os.environ.get("PYTHONPATH", "")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, folders))
    if action.isalpha() and action != "test":
        task = ["puzzlelib", *options]  # Its paths start from the user's own folder.
    elif action == "test":
        task = test_command(options[1:])
    else:
        os.chdir(ROOT)
        folder = "homework" if "--homework" in options else "notebooks"
        task = ["puzzlelib", "lab", folder, *options]
    if os.name != "nt":
        os.execv(python, [python, "-m", *task])
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for the new process to handle.
    return subprocess.call([python, "-m", *task])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
