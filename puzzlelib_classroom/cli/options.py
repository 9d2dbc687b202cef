"""The command line's options and help."""

from argparse import ArgumentParser, Namespace

from puzzlelib import __version__
from puzzlelib_classroom.solvers import SOLVERS

NAMES = tuple(SOLVERS)
LESSONS_FOLDER = "puzzle-lessons"
HOMEWORK_FOLDER = "puzzle-homework"
LESSON_HELP = f"your own notebook, or one of ours: {', '.join(NAMES)}"
HELP = ("-h", "--help")
LAB_OPTIONS_WITH_NO_VALUE = ("--no-browser", "--allow-root", "--debug", "-y")


def make_parser() -> ArgumentParser:
    parser = ArgumentParser(prog="puzzlelib", description="Lessons on programming puzzles.")
    parser.add_argument("--version", action="version", version=f"puzzlelib {__version__}")
    commands = parser.add_subparsers(dest="action", required=True)

    def add_command(name: str, purpose: str, usage: str | None = None) -> ArgumentParser:
        command = commands.add_parser(name, help=purpose, description=purpose, usage=usage)
        if name not in ("lab", "site", "homework"):
            command.add_argument("puzzle", choices=NAMES)
        return command

    lab = add_command("lab", "copy the notebooks to a folder and open JupyterLab")
    lab.add_argument("folder", nargs="?", help=f"default: {LESSONS_FOLDER}, or {HOMEWORK_FOLDER}")
    lab.add_argument("--homework", action="store_true", help="copy the student editions instead")
    lab.epilog = "Other options, such as --no-browser or --port 8890, go to JupyterLab."

    site = add_command("site", "build a web site, where students need to install nothing")
    site.add_argument("lessons", nargs="*", metavar="LESSON", help=f"{LESSON_HELP}; default: all")
    site.add_argument("-o", "--output", required=True, metavar="DIR", help="where it goes")
    site.add_argument("--homework", action="store_true", help="hold only the student editions")
    site.add_argument("--pyodide", metavar="DIR", help="a copy of Pyodide to put into the site")

    solve = add_command("solve", "print the contest's output for an input")
    solve.add_argument("file", nargs="?", help="default: standard input")

    usage = "puzzlelib check PUZZLE -- COMMAND..."
    check = add_command("check", "test a program that reads standard input", usage)
    check.epilog = "For example: puzzlelib check duo -- python my_duo.py"

    export = add_command("export", "save a walkthrough as .html, .gif or .pdf")
    export.add_argument("file", nargs="?", help="an input, or - to read one; default: the presets")
    export.add_argument("-o", "--output", required=True, help="its suffix chooses the format")
    export.add_argument("--no-code", action="store_true", help="leave the source out of a page")

    homework = add_command("homework", "save a lesson's student edition, which holds no solution")
    homework.add_argument("lesson", metavar="LESSON", help=LESSON_HELP)
    homework.add_argument("-o", "--output", required=True, metavar="FILE.ipynb")

    mark = add_command("mark", "run and score every notebook and .py file in a folder or zip")
    mark.add_argument("folder")
    mark.add_argument("-o", "--output", required=True, metavar="FILE", help=".csv or .xlsx")
    mark.add_argument("--feedback", metavar="DIR", help="also write a page for each hand-in")
    mark.add_argument(
        "--seconds",
        type=int,
        default=90,
        help="processor time for one exercise of one hand-in; default: %(default)s",
    )
    mark.epilog = "Each hand-in is kept in a temporary folder. That protects you from accidents."

    worksheet = add_command("worksheet", "save worksheets.pdf and key.pdf")
    worksheet.add_argument("-o", "--output", required=True, metavar="DIR", help="where they go")
    worksheet.add_argument("--students", type=int, default=30, help="default: %(default)s")
    worksheet.add_argument("--seed", type=int, default=0, help="the same seed, the same problems")
    worksheet.add_argument("--paper", type=str.lower, choices=["a4", "letter"], default="a4")

    for command in (site, export, homework, mark, worksheet):
        command.add_argument("--force", action="store_true", help="replace existing files")
    return parser


def parse_options(arguments: list[str]) -> Namespace:
    parser = make_parser()
    # `lab` and `check` pass words on to another program, so argparse must not read those words.
    match arguments:
        case ["lab", *words] if not any(word in HELP for word in words):
            return lab_options(words)
        case ["check", _] | ["check", _, "--"]:
            pass
        case ["check", name, *command] if name in NAMES and command[0] not in HELP:
            if command[0] == "--":
                del command[0]
            return Namespace(action="check", puzzle=name, command=command)

    options, extra = parser.parse_known_args(arguments)
    if options.action == "check":  # One with a program has been dealt with above.
        parser.error(f"name your program: puzzlelib check {options.puzzle} -- python solution.py")
    # Before Python 3.12, argparse does not recognise a FILE that comes after -o.
    may_have_lost_file = options.action == "export" and options.file is None
    if may_have_lost_file and len(extra) == 1 and not extra[0].startswith("-"):
        options.file = extra.pop()
    if extra:
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    return options


def lab_options(words: list[str]) -> Namespace:
    """The folder is the first word that is not an option, and not an option's value."""
    homework = "--homework" in words
    words = [word for word in words if word != "--homework"]
    folder = HOMEWORK_FOLDER if homework else LESSONS_FOLDER
    for i, word in enumerate(words):
        is_value = i > 0 and needs_a_value(words[i - 1])
        if not word.startswith("-") and not is_value:
            folder = words.pop(i)
            break
    return Namespace(action="lab", folder=folder, passed_on=words, homework=homework)


def needs_a_value(word: str) -> bool:
    """Is this word an option like --port, whose value is the next word?"""
    return word.startswith("-") and "=" not in word and word not in LAB_OPTIONS_WITH_NO_VALUE
