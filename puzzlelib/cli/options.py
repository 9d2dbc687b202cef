"""The command line's options and help."""

from argparse import ArgumentParser, Namespace

from puzzlelib.cli.registry import NAMES

LESSONS, HOMEWORK = "puzzle-lessons", "puzzle-homework"


def parser() -> ArgumentParser:
    top = ArgumentParser(prog="puzzlelib", description="Lessons on programming puzzles.")
    actions = top.add_subparsers(dest="action", required=True)

    def action(name: str, purpose: str, usage: str | None = None) -> ArgumentParser:
        command = actions.add_parser(name, help=purpose, description=purpose, usage=usage)
        if name not in ("lab", "site"):
            command.add_argument("puzzle", choices=NAMES)
        return command

    lab = action("lab", "copy the notebooks to a folder and open JupyterLab")
    lab.add_argument("folder", nargs="?", help=f"default: {LESSONS}, or {HOMEWORK}")
    lab.add_argument("--homework", action="store_true", help="copy the student editions instead")
    lab.epilog = "Other options, such as --no-browser or --port 8890, go to JupyterLab."

    site = action("site", "build a web site, where students need to install nothing")
    site.add_argument("-o", "--output", required=True, metavar="DIR", help="where it goes")
    site.add_argument("--homework", action="store_true", help="hold only the student editions")
    site.add_argument("--pyodide", metavar="DIR", help="a copy of Pyodide to put into the site")

    solve = action("solve", "print the contest's output for an input")
    solve.add_argument("file", nargs="?", help="default: standard input")

    usage = "puzzlelib check PUZZLE -- COMMAND..."
    check = action("check", "test a program that reads standard input", usage)
    check.epilog = "For example: puzzlelib check duo -- python my_duo.py"

    export = action("export", "save a walkthrough as .html, .gif or .pdf")
    export.add_argument("file", nargs="?", help="an input, or - to read one; default: the presets")
    export.add_argument("-o", "--output", required=True, help="its suffix chooses the format")
    export.add_argument("--no-code", action="store_true", help="leave the source out of a page")

    homework = action("homework", "save a lesson's student edition, which holds no solution")
    homework.add_argument("-o", "--output", required=True, metavar="FILE.ipynb")

    mark = action("mark", "run and score every notebook and .py file in a folder or zip")
    mark.add_argument("folder")
    mark.add_argument("-o", "--output", required=True, metavar="FILE", help=".csv or .xlsx")
    mark.add_argument("--feedback", metavar="DIR", help="also write a page for each hand-in")
    mark.add_argument(
        "--seconds", type=int, default=90, help="the time limit for one hand-in; default: 90"
    )
    mark.epilog = "This runs the students' code with your rights. It is no sandbox."

    sheets = action("worksheet", "save worksheets.pdf and key.pdf")
    sheets.add_argument("-o", "--output", required=True, metavar="DIR", help="where they go")
    sheets.add_argument("--students", type=int, default=30, help="default: %(default)s")
    sheets.add_argument("--seed", type=int, default=0, help="the same seed, the same problems")
    sheets.add_argument("--paper", type=str.lower, choices=["a4", "letter"], default="a4")

    for command in (site, export, homework, mark, sheets):
        command.add_argument("--force", action="store_true", help="replace existing files")
    return top


def parse_options(arguments: list[str]) -> Namespace:
    top = parser()
    match arguments:
        case ["lab", *rest] if not {"-h", "--help"} & set(rest):
            return lab_options(rest)
        case ["check", name, *rest] if name in NAMES and rest[:1] not in (["-h"], ["--help"]):
            command = rest[1:] if rest[:1] == ["--"] else rest
            if not command:
                top.error(f"name your program: puzzlelib check {name} -- python solution.py")
            return Namespace(action="check", puzzle=name, command=command)
    given, extra = top.parse_known_args(arguments)
    if given.action == "export" and given.file is None and len(extra) == 1 and extra[0][:1] != "-":
        given.file = extra.pop()  # Before Python 3.12, argparse loses a FILE that follows -o.
    if extra:
        top.error(f"unrecognized arguments: {' '.join(extra)}")
    return given


def lab_options(words: list[str]) -> Namespace:
    """Tell the folder from JupyterLab's options: it is the bare word that is no option's value."""
    homework = "--homework" in words
    words = [word for word in words if word != "--homework"]
    folder = HOMEWORK if homework else LESSONS
    for i, word in enumerate(words):
        free = i == 0 or "=" in words[i - 1] or words[i - 1] in ("--no-browser", "--allow-root")
        if not word.startswith("-") and (free or not words[i - 1].startswith("-")):
            folder = words.pop(i)
            break
    return Namespace(action="lab", folder=folder, passed_on=words, homework=homework)
