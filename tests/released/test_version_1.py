"""What commit ca7829b released: its names, arguments, flags, presets and notebooks.

The notebooks lie beside this file without outputs, as .json so that nbval leaves them alone.
presets.jsonl has each preset under the name that it had in 9163b50.
Nothing here may be changed to suit the code.
"""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from matplotlib.figure import Figure
from pypdf import PdfReader

import puzzlelib
from puzzlelib import duo, entrance, lesson, poem
from puzzlelib.cli import main
from tests.kernels import outputs_of

HERE = Path(__file__).parent
PRESETS = [json.loads(line) for line in (HERE / "presets.jsonl").read_text("utf-8").splitlines()]
TRIGGERS = {"Sayori": ["sun"], "Natsuki": ["tea"], "Yuri": ["ink"], "Monika": ["pen"]}
CALLS = {  # The module, a call's arguments by name, their text, and the answer.
    "duo": (duo, {"face_up": ["R1X", "B4T"], "hand": ["R1O"]}, "R1X B4T\nR1O", ["R1X", "R1O"]),
    "entrance": (
        entrance,
        {"student_id": [2, 6], "enrolment": [5], "length": 2},
        "2\n2 6\n1\n5\n2",
        [6, 5],
    ),
    "poem": (
        poem,
        {"triggers": TRIGGERS, "lines": [["tea"]]},
        "1 1\n1\nsun\ntea\nink\npen\nTea!",
        ["Natsuki"],
    ),
}
each_puzzle = pytest.mark.parametrize(
    ("module", "named", "text", "answer"), CALLS.values(), ids=CALLS
)


@each_puzzle
def test_solving_and_tracing(module, named, text, answer):
    assert module.parse(text=text)._asdict() == named
    assert module.run(text=text).split() == list(map(str, answer))
    assert module.solve(**named) == module.solve(*named.values()) == answer
    steps = module.trace(**named)
    assert isinstance(steps, tuple) and steps[-1].answer == tuple(answer)
    assert all(isinstance(step.caption, str) for step in steps)
    assert isinstance(module.draw(step=steps[0]), Figure)
    with pytest.raises(puzzlelib.InputError) as caught:
        module.parse("")
    assert isinstance(caught.value, ValueError)


@each_puzzle
def test_editors(module, named, text, answer):
    first, *rest = named
    for editor in (
        module.explore(*named.values(), code=False),
        module.explore(**named, code=True),
        module.explore(named[first], **{name: named[name] for name in rest}),
        module.practice(*named.values()),
        module.practice(**named),
    ):
        assert (editor.input, editor.answer, editor.error) == (module.parse(text), answer, None)
        assert editor.steps == module.trace(**named)
    assert module.explore().input == module.practice().input == [*module.presets().values()][0]  # noqa: RUF015


@each_puzzle
def test_checks_and_hunts(module, named, text, answer):
    right, wrong = module.check(function=module.solve), module.check(lambda *input: answer)
    assert (right.passed, right.verdict) == (True, "passed")
    assert (right.counterexample, right.mistake) == (None, None)
    assert (wrong.passed, wrong.verdict) == (False, "wrong-answer")
    assert module.solve(*wrong.counterexample) != answer
    assert module.hunt(function=module.solve).broken is False


@pytest.mark.slow
@each_puzzle
def test_files(module, named, text, answer, tmp_path):
    for suffix in ("html", "gif", "pdf"):
        path = tmp_path / f"a.{suffix}"
        assert module.export(str(path), *named.values()) == path and path.stat().st_size
    assert module.export(path=tmp_path / "a.html", force=True, **named) == tmp_path / "a.html"
    paths = module.worksheet(folder=tmp_path, students=2, seed=3, paper="letter", force=True)
    assert paths == [tmp_path / "worksheets.pdf", tmp_path / "key.pdf"]
    assert [page.mediabox.width for page in PdfReader(paths[0]).pages] == [612, 612]


def test_the_entrance_code_s_extras(tmp_path):
    input = [2, 6], [5], 2
    steps = entrance.trace(*input, split=2)
    assert steps != entrance.trace(*input, split=None) == entrance.trace(*input)
    assert entrance.explore(*input, split=2).steps == steps
    assert entrance.practice(*input, split=2).steps == steps
    assert entrance.explore(split=None).steps != entrance.explore(split=1).steps
    assert entrance.export(tmp_path / "a.html", *input, split=2).exists()
    assert entrance.check_pick(function=lambda digits, k: entrance.solve(digits, [], k)).passed
    assert entrance.check_merge(function=lambda a, b: a + b).mistake == "joining"


def test_presets():
    for name, title, input, answer in PRESETS:
        presets = CALLS[name][0].presets()
        assert isinstance(presets, dict) and title in presets
        assert list(presets[title]) == list(presets.get(title)) == input
        assert CALLS[name][0].solve(*presets[title]) == answer


def test_the_lessons_helpers():
    from puzzlelib.duo.algorithm import Found, leftmost

    assert "def leftmost" in lesson.source(leftmost).data
    assert lesson.outcome(events=leftmost(["B2O", "R1O"], "R1X")) == "R1O"
    assert lesson.count(events=leftmost(["B2O", "R1O"], "R1X")) == 2
    assert lesson.count(leftmost(["B2O", "R1O"], "R1X"), Found) == 1
    figure = lesson.plot(measure=lambda n: {"a": n * n}, xs=[1, 2], x="x", y="y", log=True)
    assert list(figure.axes[0].lines[0].get_ydata()) == [1, 4]
    shown = lesson.experiment(measure=lambda n, k: {"a": n * k}, xs=[1, 2], x="x", y="y", k=[3, 4])
    assert "a: 3, 6" in shown._repr_mimebundle_()["text/plain"]


def test_commands(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("in").write_text("R1X B4T\nR1O")
    for line in (
        "solve duo in",
        "export duo in -o a.html",
        "export duo --output a.html --force",
        "worksheet duo -o . --students 1 --seed 2 --paper a4",
        "worksheet duo --output . --students 1 --paper letter --force",
    ):
        assert main(line.split()) == 0
    assert capsys.readouterr().out.startswith("R1X R1O\n")
    assert main(["check", "duo", "--", sys.executable, "-Sc", "pass"]) == 1
    assert main(["solve", "poem", "in"]) == 2
    for line in ("solve duo", "export duo - -o b.html", "lab --help"):
        command = [sys.executable, "-m", "puzzlelib", *line.split()]
        assert subprocess.run(command, input=b"R1X\nR1O", capture_output=True).returncode == 0


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted(HERE.glob("*.json")), ids=lambda path: path.stem)
def test_a_released_notebook_runs(path):
    shown = outputs_of(path)
    for id in ("walkthrough", "practice", "code-walkthrough", "hunt", "cost", "experiment"):
        assert "image/png" in shown[id][-1].data
    assert "Not written yet" in shown["your-turn"][-1].data["text/plain"]
    assert "Not broken yet" in shown["hunt"][-1].data["text/plain"]
