"""A check's report, as text and as HTML."""

from dataclasses import dataclass
from html import escape
from typing import Any, Generic

from puzzlelib.checker.finding import NOT_FOUND, Finding
from puzzlelib.checker.functions import as_strings
from puzzlelib.checker.recording import Recording
from puzzlelib.checker.repair import Repair
from puzzlelib.checker.result import COSTLY, Place, Result
from puzzlelib.core.contract import In
from puzzlelib.core.task import Mistake, Task
from puzzlelib.core.wording import LOOKS, NOT_MATHS, clip, common, last_lines, listing, plural

MEANINGS = {  # Each verdict: its headline, and what to try.
    "passed": ("Passed", "Your {it} gave the right answer on all {tested}."),
    "not-written": ("Not written yet", "Write your code in place of the ..., and run it again."),
    "wrong-answer": (
        "Wrong answer",
        "Solve this input on paper. Then see where your code does something different.",
    ),
    "timeout": (
        "It did not finish",
        "Look for a loop that never ends, or a search that tries too many things.",
    ),
    "too-slow": (
        "It did not finish",
        "It is too slow for a large input, or a loop never ends.",
    ),
    "flood": ("Too much output", "Look for a print inside a loop that never ends."),
    "memory": (
        "Too much memory",
        "Look for a list that keeps growing, or one that is far too large.",
    ),
    "recursion": (
        "It calls itself too many times",
        "Does every call get closer to a case that stops?",
    ),
    "exit": ("It called exit()", "Let it {give} the answer and end normally."),
    "input": ("It waited for input()", "Nobody types during a check: {given}."),
    "exception": ("It stopped with an error", "Follow your code on this input, up to the error."),
    "crash": ("It crashed", "Look for an index out of range, or recursion that never stops."),
    "wrong-type": ("Wrong type", "Return {returns}."),
    "no-return": ("It returned None", "The function must always return {returns}."),
    "no-output": ("It printed nothing", "Print the answer on standard output."),
    "wrong-format": (
        "Wrong output format",
        "Print only the answer, in the expected form. Print other things to standard error.",
    ),
    "changes-input": (
        "It changes a list that it is given",
        "Its answer is right, but that list is needed again later. Make a copy with list(...), "
        "and change only the copy.",
    ),
    "not-started": ("It could not be started", "Check the file's name, and the folder you are in."),
    "syntax": ("It has a syntax error", "Python cannot run it until you correct that line."),
    "signature": ("Wrong parameters", "This check needs a function that takes ({parameters})."),
    "helper": (
        "This function does a different job",
        "This check needs a function that takes ({parameters}), and returns {returns}.",
    ),
    "unsteady": (
        "It gives different answers for one input",
        "Does it keep something from one call to the next, in a global or a default argument?",
    ),
    "unsendable": (
        "It could not be tested",
        "It is tested in another process, and we cannot send it there.",
    ),
    "calls-solver": ("It calls puzzlelib's own solver", "The exercise is to write your own."),
    "unreadable": ("The file could not be read", "It needs to be handed in again."),
    "not-marked": ("It was not marked", "This says nothing about the solution."),
}


@dataclass(frozen=True)
class Outcome(Generic[In]):
    """All that a check found out."""

    task: Task[In]
    result: Result
    input: In | None = None
    mistake: Mistake | None = None
    tested: int = 0
    program: bool = False
    as_text: bool = False  # The function takes and returns strings.
    recording: Recording | None = None
    repair: Repair | None = None
    finding: Finding | None = None
    note: str = ""

    @property
    def has_small_repair(self) -> bool:
        return self.repair is not None and self.repair.edit.helper is None


def quoted(place: Place) -> str:
    return f"Line {place.number}, in {place.function}: {place.text}"


class Report(Generic[In]):
    """True if it passed. Read `verdict`, `counterexample`, `mistake` and `line`, or print it."""

    def __init__(self, outcome: Outcome[In]) -> None:
        self._outcome, task, input = outcome, outcome.task, outcome.input
        self.verdict = outcome.result.fault or "wrong-answer"
        if self.verdict == "timeout" and input and task.large(input):
            self.verdict = "too-slow"
        self.passed = self.verdict == "passed"
        self.counterexample = None if input is None else task.arguments(input)
        self.mistake = outcome.mistake.name if outcome.mistake else None
        self._place = outcome.finding.place if outcome.finding else outcome.result.place
        self.line = (self._place and self._place.text) or None

    def __bool__(self) -> bool:
        return self.passed

    def _advice(self) -> str:
        outcome, program, kept = self._outcome, self._outcome.program, self._outcome.result.kept
        if outcome.mistake:
            return f"{outcome.mistake.hint} (The name of this known mistake: {self.mistake}.)"
        advice = MEANINGS[self.verdict][1].format(
            it="program" if program else "function",
            give="print" if program else "return",
            given="it read past the end of the input" if program else "use the arguments instead",
            tested=plural(outcome.tested, "input"),
            returns="a string, like 'G3S R3S'" if outcome.as_text else outcome.task.returns,
            parameters=", ".join(outcome.task.parameters),
        )
        if self.verdict in ("timeout", "too-slow") and outcome.tested:
            return f"It was right on {plural(outcome.tested, 'smaller input')}. {advice}"
        if kept:
            advice += (
                f" It changes the global {listing(kept)}. A global variable is made outside the "
                "function, so it keeps its value from one call to the next."
            )
        return advice

    def _sections(self) -> list[tuple[str, list[str]]]:
        """All but the answers and the advice: each a sentence, and lines in fixed-width type."""
        outcome, sections = self._outcome, []
        finding, error_place = outcome.finding, outcome.result.place
        if not finding or not error_place or outcome.has_small_repair:
            lines = outcome.result.detail.splitlines()  # Otherwise the finding's sentence has it.
            is_quoted_below = finding and finding.place == error_place
            if error_place and not outcome.program and not is_quoted_below:
                lines.append(quoted(error_place))
            sections.append(("", lines))
        if finding:
            sections.append((finding.sentence, [quoted(finding.place)]))
        if outcome.recording and not finding and self.verdict == "wrong-answer":
            sections.append((NOT_FOUND, []))
        if outcome.recording and outcome.recording.printed.strip():
            sections.append(
                ("On this input it printed:", last_lines(outcome.recording.printed, 16))
            )
        return [(text, lines) for text, lines in [*sections, (outcome.note, [])] if text or lines]

    def _input(self, input: In) -> tuple[str, list[str]]:
        task, shrunk = self._outcome.task, self._outcome.result.fault not in (*COSTLY, "unsteady")
        arguments = task.arguments(input)
        if self._outcome.as_text:
            arguments = as_strings(arguments)
        named = zip(task.parameters, arguments, strict=True)
        lines = [f"{name} = {value!r}" for name, value in named]
        title = "It fails on this small input:" if shrunk else "On this input:"
        return title, task.write(input).splitlines() if self._outcome.program else lines

    def _answers(self, input: In) -> list[tuple[str, str, str, str]]:
        """Expected and actual, each as a label and its text before, at and after the difference."""
        expected, actual = self._outcome.task.solve(input), self._outcome.result.answer
        if actual is None or self.verdict != "wrong-answer":
            return [("Expected", *self._split(expected, None))]
        if not self._outcome.task.ordered:  # Any order is right, so show it in theirs.
            shared = [item for item in dict.fromkeys(actual) if item in expected]
            expected = shared + [item for item in expected if item not in shared]
        at = common(expected, actual)
        return [("Expected", *self._split(expected, at)), ("Yours", *self._split(actual, at))]

    def _split(self, answer: list[Any], at: int | None) -> tuple[str, str, str]:
        start, gap, end = "[", ", ", "]"
        words = [repr(item) for item in answer]
        if self._outcome.program or self._outcome.as_text or self._outcome.task.one_value:
            start, gap, end = "", " ", ""
            words = [str(item) for item in answer]
        if at is None:
            return (start + gap.join(words) + end) or "(nothing)", "", ""
        if at == len(words):
            space = " " if words and not end else ""
            return start + gap.join(words) + space, end or "(end)", ""
        before, after = (w + gap for w in words[:at]), (gap + w for w in words[at + 1 :])
        return start + "".join(before), words[at], clip("".join(after), 700) + end

    def __repr__(self) -> str:
        lines = [f"{MEANINGS[self.verdict][0]}."]
        if input := self._outcome.input:
            title, given = self._input(input)
            lines += ["", title, *(f"    {line}" for line in given), ""]
            for label, before, at, after in self._answers(input):
                lines.append(f"{label + ':':10}{before}{at}{after}")
                if label == "Yours" and not self._outcome.task.one_value:
                    lines.append(f"{'':{10 + len(before)}}^ first difference")
            lines.append("")
        for text, block in self._sections():
            lines += [*[text] * bool(text), *(f"{'    ' * bool(text)}{line}" for line in block)]
        return "\n".join([*lines, self._advice()])

    def _repr_html_(self) -> str:
        def block(html: str) -> str:
            style = (
                "margin: 2px 0 6px 12px; color: #1d2330; background: none; white-space: pre-wrap"
            )
            return f'<pre style="{style}; font-size: 14px; line-height: 1.4">{html}</pre>'

        def section(text: str, lines: list[str]) -> str:
            return f"<div>{escape(text)}</div>" + block(escape("\n".join(lines))) * bool(lines)

        parts = [f'<div style="font-size: 17px"><b>{MEANINGS[self.verdict][0]}</b></div>']
        if input := self._outcome.input:
            mark = '<u style="background: #ffe373; color: #1d2330"><b>{}</b></u>'
            rows = (
                f"{label + ':':10}{escape(before)}{mark.format(escape(at))}{escape(after)}"
                for label, before, at, after in self._answers(input)
            )
            parts += [section(*self._input(input)), block("\n".join(rows))]
        parts += [section(*pair) for pair in (*self._sections(), (self._advice(), []))]
        look = {"passed": "good", "not-written": "note"}.get(self.verdict, "bad")
        style = (
            f"background: {LOOKS[look]}; color: #1d2330; font-size: 15px; "
            "line-height: 1.4; padding: 8px 12px; border-radius: 6px"
        )
        return f'<div class="{NOT_MATHS}" style="{style}">{"".join(parts)}</div>'
