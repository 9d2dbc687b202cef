from copy import deepcopy
from random import Random

import pytest

from puzzlelib import InputError, duo, entrance, poem
from puzzlelib_classroom.checker.failure_search import FailureSearch, inputs_to_try
from puzzlelib_classroom.checker.function_runner import FunctionRunner
from puzzlelib_classroom.checker.packing import pack
from puzzlelib_classroom.checker.program_runner import SAMPLE_SIZE
from puzzlelib_classroom.checker.results import RunResult
from puzzlelib_classroom.puzzles import PUZZLES
from tests.classroom.checker import students
from tests.samples import MODULES, puzzle_of

# The puzzle, a student's version, its name, and the size of the smallest input that breaks it.
KNOWN = [
    (duo, students.duo_solver("one pass"), "one-pass", 2),
    (duo, students.duo_longest, "longest-chain", 0),
    (duo, students.duo_solver("shared"), "shared-hand", 1),
    (duo, students.duo_solver("tie"), "tie-to-pile-2", 0),
    (duo, students.duo_solver("any"), "any-trait", 0),
    (duo, students.duo_solver("nothing"), "nothing-when-stuck", 0),
    (entrance, lambda a, b, p: students.pick(a + b, p), "join-then-pick", 2),
    (entrance, lambda a, b, p: students.pick(students.merge(a, b), p), "merge-then-pick", 3),
    (entrance, lambda a, b, p: sorted(a + b)[::-1][:p], "sorting", 3),
    (entrance, students.code_solver(students.ties_left), "first-digit-ties", 3),
    (entrance, students.code_solver(students.ties_right), "first-digit-ties", 3),
    (entrance, students.code_solver(students.padding), "padded-remainder", 5),
    (entrance, students.code_solver(edge=1), "never-all-from-one", 2),
    (entrance, students.code_stops_short, "never-all-from-one", 2),
    (entrance, students.code_one_path, "one-greedy-path", 3),
    (poem, students.poem_solver("repeats"), "repeats-counted", 7),
    (poem, students.poem_solver("zero"), "everyone-at-zero", 5),
    (poem, students.poem_solver("first winner"), "first-winner-only", 5),
    (poem, students.poem_solver("first owner"), "first-owner-only", 5),
    (poem, students.poem_solver("parts"), "parts-of-words", 5),
]
UNLISTED = [
    *((duo, students.duo_solver(slip)) for slip in ("rightmost", "pile 1", "no symbol")),
    *((duo, students.duo_solver(slip)) for slip in ("six at most", "yellow four")),
    (duo, students.duo_two_mistakes),
    (entrance, students.code_solver(students.two_ahead)),
    (entrance, students.code_solver(students.short_sighted)),
    (entrance, students.code_solver(students.ties_left, edge=1)),
    (entrance, students.code_as_number),
    *((poem, students.poem_solver(slip)) for slip in ("each line", "nine lines", "anyone")),
]
RIGHT = [
    *((duo.check, f) for f in (students.duo_solver(), students.duo_recursive, duo.solve)),
    *(
        (entrance.check, f)
        for f in (students.code_solver(), students.code_all_paths, students.code_noisy)
    ),
    *(
        (poem.check, f)
        for f in (students.poem_solver(), students.poem_set, students.poem_backwards)
    ),
    (entrance.check_pick, students.pick),
    (entrance.check_merge, students.merge),
]


def size(module, input):
    if module is duo:
        return len(duo.solve(*input)) - 1
    if module is entrance:
        return len(input[0] + input[1])
    triggers, lines = input
    return sum(len(own) for own in triggers.values()) + sum(len(line) for line in lines)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("module", "function", "name", "smallest"), KNOWN, ids=[name for _, _, name, _ in KNOWN]
)
def test_known_mistakes_are_named_with_a_smallest_input(module, function, name, smallest):
    report = module.check(function)
    assert (report.passed, report.mistake) == (False, name)
    assert size(module, report.counterexample) == smallest
    assert name in str(report)


@pytest.mark.slow
@pytest.mark.parametrize(("module", "function"), UNLISTED)
def test_other_mistakes_are_caught_and_not_misnamed(module, function):
    report = module.check(function)
    assert (report.passed, report.mistake) == (False, None)
    input = report.counterexample
    assert report.verdict == "exception" or function(*deepcopy(input)) != module.solve(*input)


@pytest.mark.slow
def test_the_smaller_sample_that_programs_get_gives_the_same_verdicts():
    named = [(module, function, name) for module, function, name, _ in KNOWN]
    unnamed = [(module, function, None) for module, function in UNLISTED]
    for module, function, name in named + unnamed:
        task = puzzle_of(module).task
        with FunctionRunner(task, pack(function)) as runner:
            cases = inputs_to_try(puzzle_of(module), task, SAMPLE_SIZE)
            report = FailureSearch(task, runner, cases, shrink_runs=0).check()
        assert (report.passed, report.mistake) == (False, name)


@pytest.mark.parametrize(("check", "function"), RIGHT)
def test_right_solutions_pass(check, function):
    report = check(function)
    assert (report.passed, report.counterexample, report.mistake) == (True, None, None), report


@pytest.mark.parametrize(
    ("check", "function", "name"),
    [
        (entrance.check_pick, lambda digits, k: sorted(digits)[::-1][:k], "sorting"),
        (entrance.check_pick, lambda digits, k: digits[:k], None),
        (entrance.check_merge, students.ties_right, "first-digit-ties"),
        (entrance.check_merge, students.padding, "padded-remainder"),
    ],
)
def test_pick_and_merge_are_checked_alone(check, function, name):
    report = check(function)
    assert (report.passed, report.mistake, len(report.counterexample)) == (False, name, 2)


@pytest.mark.slow
@pytest.mark.parametrize(
    "task", list(PUZZLES["entrance"].tasks.values())[:2], ids=["pick", "merge"]
)
def test_every_mistake_of_the_parts_runs_and_is_named(task):
    check = getattr(entrance, f"check_{task.name.removeprefix('my_')}")
    for mistake in task.mistakes:
        assert check(mistake.versions[0]).mistake == mistake.name


@pytest.mark.parametrize("name", MODULES)
def test_only_contest_inputs_are_used_even_when_shrinking(name):
    class Failing:
        def run(self, input):
            tried.append(input)
            return RunResult(["wrong"])

    puzzle = PUZZLES[name]
    task = PUZZLES[name].task
    tried = []
    cases = inputs_to_try(puzzle, task, None)
    for input in Random(0).sample(cases, 10):
        FailureSearch(task, Failing(), cases, shrink_runs=500).shrink(input)
    assert tried
    for input in cases + tried:
        assert puzzle.solver.parse(task.write(input)) == input
        assert all(input)
        assert not puzzle.solver.note(input)
        assert "massacre" not in repr(input)
        if name == "poem":
            assert all(len(own) == len(set(own)) for own in input.triggers.values())
        if name == "duo":
            assert len(input.face_up) == 2


def test_a_report_reads_well_and_is_the_same_every_time():
    function = students.code_solver(students.ties_left)
    report = entrance.check(function)
    assert str(report) == str(entrance.check(function))
    assert str(report).splitlines()[:10] == [
        "Wrong answer.",
        "",
        "It fails on this small input:",
        "    student_id = [0]",
        "    enrolment = [0, 1]",
        "    length = 3",
        "",
        "Expected: [0, 1, 0]",
        "Yours:    [0, 0, 1]",
        "              ^ first difference",
    ]


def test_a_student_s_text_stays_text():
    html = duo.check(lambda face_up, hand: ["<b>"])._repr_html_()
    assert "&lt;b&gt;" in html
    assert "'<b>'" not in html


def test_state_kept_between_calls_is_explained():
    def forgetful(face_up, hand, calls=[]):  # noqa: B006
        calls.append(1)
        return duo.solve(face_up, hand) * len(calls)

    assert duo.check(forgetful).verdict == "unsteady"


@pytest.mark.slow
def test_brute_force_is_called_slow_not_wrong():
    report = entrance.check(students.code_brute_force)
    assert (report.verdict, report.mistake) == ("too-slow", None)
    assert "It was right on" in str(report)


def test_what_cannot_be_checked_says_why():
    def blank(face_up, hand):
        """To do."""

    assert duo.check(blank).verdict == "not-written"
    assert "(face_up, hand)" in str(duo.check(lambda cards: cards))
    with pytest.raises(InputError, match="without brackets"):
        duo.check(["R4S"])
