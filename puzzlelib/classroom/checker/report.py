"""A check's report, as text and as HTML."""

from html import escape
from typing import Any, Generic

from puzzlelib.classroom.checker.check_result import CheckResult
from puzzlelib.classroom.checker.function_runner import as_strings
from puzzlelib.classroom.checker.run_result import FATAL_FAULTS, SourceLine
from puzzlelib.classroom.checker.verdicts import MEANINGS
from puzzlelib.classroom.checker.wrong_line.find import NOT_FOUND
from puzzlelib.classroom.model.generics import InputType
from puzzlelib.classroom.model.style import MESSAGE_COLOURS, NOT_MATHS
from puzzlelib.core.wording import common_start_length, join_with_and, last_lines, plural, shorten


def quoted(place: SourceLine) -> str:
    return f"Line {place.number}, in {place.function}: {place.text}"


class Report(Generic[InputType]):
    """True if it passed. Read `verdict`, `counterexample`, `mistake` and `line`, or print it."""

    def __init__(self, outcome: CheckResult[InputType]) -> None:
        self._outcome, task, input = outcome, outcome.task, outcome.input
        self.verdict = outcome.verdict
        self.passed = outcome.passed
        self.counterexample = None if input is None else task.arguments(input)
        self.mistake = outcome.mistake.name if outcome.mistake else None
        self._place = outcome.wrong_line.place if outcome.wrong_line else outcome.result.place
        self.line = (self._place and self._place.text) or None

    def __bool__(self) -> bool:
        return self.passed

    def _advice(self) -> str:
        outcome, program, kept = self._outcome, self._outcome.program, self._outcome.result.kept
        if outcome.mistake:
            return f"{outcome.mistake.hint} (The name of this known mistake: {self.mistake}.)"
        advice = MEANINGS[self.verdict].advice.format(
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
                f" It changes the global {join_with_and(kept)}. A global variable is made outside "
                "the function, so it keeps its value from one call to the next."
            )
        return advice

    def _sections(self) -> list[tuple[str, list[str]]]:
        """All but the answers and the advice: each a sentence, and lines in fixed-width type."""
        outcome, sections = self._outcome, []
        wrong_line, error_place = outcome.wrong_line, outcome.result.place
        if not wrong_line or not error_place or outcome.has_small_repair:
            lines = outcome.result.detail.splitlines()  # Otherwise the finding's sentence has it.
            is_quoted_below = wrong_line and wrong_line.place == error_place
            if error_place and not outcome.program and not is_quoted_below:
                lines.append(quoted(error_place))
            sections.append(("", lines))
        if wrong_line:
            sections.append((wrong_line.sentence, [quoted(wrong_line.place)]))
        if outcome.recording and not wrong_line and self.verdict == "wrong-answer":
            sections.append((NOT_FOUND, []))
        if outcome.recording and outcome.recording.printed.strip():
            sections.append(
                ("On this input it printed:", last_lines(outcome.recording.printed, 16))
            )
        return [(text, lines) for text, lines in [*sections, (outcome.note, [])] if text or lines]

    def _input(self, input: InputType) -> tuple[str, list[str]]:
        task, shrunk = (
            self._outcome.task,
            self._outcome.result.fault not in (*FATAL_FAULTS, "unsteady"),
        )
        arguments = task.arguments(input)
        if self._outcome.as_text:
            arguments = as_strings(arguments)
        named = zip(task.parameters, arguments, strict=True)
        lines = [f"{name} = {value!r}" for name, value in named]
        title = "It fails on this small input:" if shrunk else "On this input:"
        return title, task.write(input).splitlines() if self._outcome.program else lines

    def _answers(self, input: InputType) -> list[tuple[str, str, str, str]]:
        """Expected and actual, each as a label and its text before, at and after the difference."""
        expected, actual = self._outcome.task.solve(input), self._outcome.result.answer
        if actual is None or self.verdict != "wrong-answer":
            return [("Expected", *self._split(expected, None))]
        if not self._outcome.task.ordered:  # Any order is right, so show it in theirs.
            shared = [item for item in dict.fromkeys(actual) if item in expected]
            expected = shared + [item for item in expected if item not in shared]
        at = common_start_length(expected, actual)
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
        return start + "".join(before), words[at], shorten("".join(after), 700) + end

    def __repr__(self) -> str:
        lines = [f"{MEANINGS[self.verdict].headline}."]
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

        parts = [f'<div style="font-size: 17px"><b>{MEANINGS[self.verdict].headline}</b></div>']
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
            f"background: {MESSAGE_COLOURS[look]}; color: #1d2330; font-size: 15px; "
            "line-height: 1.4; padding: 8px 12px; border-radius: 6px"
        )
        return f'<div class="{NOT_MATHS}" style="{style}">{"".join(parts)}</div>'
