"""What a check found, and its report as text and as HTML."""

from dataclasses import dataclass, field
from html import escape
from typing import Any, NamedTuple

from puzzlelib.core.wording import common_start_length, plural, shorten
from puzzlelib_classroom.checker.function_runner import as_strings
from puzzlelib_classroom.checker.recording import Recording, last_lines
from puzzlelib_classroom.checker.results import FATAL_FAULTS, MEANINGS, RunResult, SourceLine
from puzzlelib_classroom.checker.worker.requests import Patch
from puzzlelib_classroom.checker.wrong_line.find import Finding, first_gap
from puzzlelib_classroom.model.mode import MODE
from puzzlelib_classroom.model.style import HIGHLIGHT, INK, MESSAGE_COLOURS, NOT_MATHS
from puzzlelib_classroom.model.task import Mistake, Task

NOT_FOUND = "We could not find the line with the mistake."
OFFER_WATCH = "In the notebook, press “Watch your code run” to see what each line does."
MOST_PRINTED_LINES = 16
MOST_AFTER_DIFFERENCE = 700  # Characters of an answer.
BOX_STYLE = (
    f"color: {INK}; font-size: 15px; line-height: 1.4; padding: 8px 12px; border-radius: 6px"
)
CODE_STYLE = (
    f"margin: 2px 0 6px 12px; color: {INK}; background: none; white-space: pre-wrap; "
    "word-break: break-word; font-size: 14px; line-height: 1.4"
)
DIFFERENCE_STYLE = f"background: {HIGHLIGHT}; color: {INK}"


@dataclass(eq=False, repr=False)
class Report:
    """True if it passed. Read `verdict`, `counterexample`, `mistake` and `line`, or print it."""

    task: Task
    result: RunResult  # Of the run that failed.
    input: Any = None  # The input that failed. None if no input is the cause.
    known_mistake: Mistake | None = None
    tested: int = 0  # The number of inputs that passed before the first failure.
    is_program: bool = False  # A whole program was checked, and not a function.
    as_text: bool = False  # The function takes and returns strings.
    recording: Recording | None = None  # What each line did on `input`.
    repairs: list[Patch] = field(default_factory=list)  # The smallest edits that pass every test.
    finding: Finding | None = None
    note: str = ""  # Anything else that the report should say.

    @property
    def verdict(self) -> str:
        if self.result.fault is None and self.input is None:
            return "passed"
        if self.result.fault == "timeout" and self.input and self.task.is_large(self.input):
            return "too-slow"
        return self.result.fault or "wrong-answer"

    @property
    def place(self) -> SourceLine | None:
        """The line that may have the mistake, or else the line that raised an error."""
        return self.finding.place if self.finding else self.result.place

    @property
    def passed(self) -> bool:
        return self.verdict == "passed"

    @property
    def counterexample(self) -> tuple[Any, ...] | None:
        return None if self.input is None else self.task.arguments(self.input)

    @property
    def mistake(self) -> str | None:
        return self.known_mistake.name if self.known_mistake else None

    @property
    def line(self) -> str | None:
        return self.place.text if self.place and self.place.text else None

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        lines = [section.text() for section in gap_section(self)]
        lines.append(f"{MEANINGS[self.verdict].headline}.")
        if self.input is not None:
            lines += ["", input_section(self).text(), ""]
            rows = answer_rows(self)
            lines += [row.text() for row in rows]
            if len(rows) == 2 and not self.task.signature.one_value:
                lines.append(" " * len(rows[-1].before) + "^ first difference")
            lines.append("")
        lines += [section.text() for section in explanation(self)]
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        parts = [f"<b>{section.html()}</b>" for section in gap_section(self)]
        parts.append(f'<div style="font-size: 17px"><b>{MEANINGS[self.verdict].headline}</b></div>')
        if self.input is not None:
            parts.append(input_section(self).html())
            rows = [row.html() for row in answer_rows(self)]
            parts.append(code_block(rows))
        parts += [section.html() for section in explanation(self)]
        look = {"passed": "good", "not-written": "note"}.get(self.verdict, "bad")
        style = f"background: {MESSAGE_COLOURS[look]}; {BOX_STYLE}"
        return f'<div class="{NOT_MATHS}" style="{style}">{"".join(parts)}</div>'


class Section(NamedTuple):
    """A sentence, and some lines below it in fixed-width type. Either may be empty."""

    sentence: str
    lines: list[str]
    change: list[str] | None = None  # It is below the lines, and closed. Plain text leaves it out.

    def text(self) -> str:
        if not self.sentence:
            return "\n".join(self.lines)
        indented = [f"    {line}" for line in self.lines]
        return "\n".join([self.sentence, *indented])

    def html(self) -> str:
        html = f"<div>{escape(self.sentence)}</div>"
        if self.lines:
            html += code_block([escape(line) for line in self.lines])
        if self.change and not MODE.is_homework:  # It may be a line of our solution.
            summary = '<summary style="cursor: pointer; margin: 0 0 8px">Show the change</summary>'
            change = Section("Your code is shown here with Python's usual spacing.", self.change)
            html += f"<details>{summary}{change.html()}</details>"
        return html


class AnswerRow(NamedTuple):
    """A line such as "Yours:    [0, 0, 1]", cut into three at the first item that differs."""

    before: str
    difference: str = ""
    after: str = ""

    def text(self) -> str:
        return self.before + self.difference + self.after

    def html(self) -> str:
        marked = f'<u style="{DIFFERENCE_STYLE}"><b>{escape(self.difference)}</b></u>'
        return escape(self.before) + marked + escape(self.after)


def code_block(html_lines: list[str]) -> str:
    html = "\n".join(html_lines)
    return f'<pre style="{CODE_STYLE}">{html}</pre>'


def gap_section(report: Report) -> list[Section]:
    """A report starts with any `...` that is left, because that may cause all the rest."""
    gap = first_gap(report.recording) if report.recording else None
    return [Section(gap.sentence, [gap.place.text])] if gap and gap.place else []


def input_section(report: Report) -> Section:
    """The input that failed, in the form in which the student's code got it."""
    task = report.task
    input = report.input
    if report.result.fault in FATAL_FAULTS or report.result.fault == "unsteady":
        title = "On this input:"  # It may not have been made smaller.
    else:
        title = "It fails on this small input:"
    if report.is_program:
        return Section(title, task.write(input).splitlines())
    arguments = task.arguments(input)
    if report.as_text:
        arguments = as_strings(arguments)
    pairs = zip(task.signature.parameters, arguments, strict=True)
    return Section(title, [f"{name} = {value!r}" for name, value in pairs])


def answer_rows(report: Report) -> list[AnswerRow]:
    """The expected answer, and the student's if the verdict is a wrong answer."""
    expected = report.task.solve(report.input)
    yours = report.result.answer
    if yours is None or report.verdict != "wrong-answer":
        return [answer_row(report, "Expected: ", expected, None)]
    if not report.task.signature.ordered:  # Any order is right, so follow the student's order.
        shared = [item for item in dict.fromkeys(yours) if item in expected]
        expected = shared + [item for item in expected if item not in shared]
    differs_at = common_start_length(expected, yours)
    return [
        answer_row(report, "Expected: ", expected, differs_at),
        answer_row(report, "Yours:    ", yours, differs_at),
    ]


def answer_row(report: Report, label: str, answer: list[Any], differs_at: int | None) -> AnswerRow:
    """An answer as the student's code writes it: a Python list, or words with spaces between."""
    as_list = not (report.is_program or report.as_text or report.task.signature.one_value)
    if as_list:
        opening, separator, closing = "[", ", ", "]"
        words = [repr(item) for item in answer]
    else:
        opening, separator, closing = "", " ", ""
        words = [str(item) for item in answer]
    if differs_at is None:
        text = opening + separator.join(words) + closing
        return AnswerRow(label + (text or "(nothing)"))
    if differs_at == len(words) and as_list:  # The other answer is longer, so mark this one's end.
        return AnswerRow(label + opening + separator.join(words), closing)
    before = label + opening + "".join(word + separator for word in words[:differs_at])
    if differs_at == len(words):
        return AnswerRow(before, "(end)")
    after = "".join(separator + word for word in words[differs_at + 1 :])
    return AnswerRow(before, words[differs_at], shorten(after, MOST_AFTER_DIFFERENCE) + closing)


def explanation(report: Report) -> list[Section]:
    """All that comes after the input and the answers."""
    result = report.result
    finding = report.finding
    recording = report.recording
    sections = []
    if details := fault_details(report):
        sections.append(Section("", details))
    if finding and finding.kind in ("repair", "other"):  # A gap or an error is already shown.
        lines = [quoted(finding.place)] if finding.place else []
        sections.append(Section(finding.sentence, lines, finding.change))
    elif recording and not finding and report.verdict == "wrong-answer":
        difference = where_answers_differ(report.task, report.input, result.answer or [])
        sections.append(Section(f"{difference} {OFFER_WATCH}", []))
    if recording and recording.printed.strip():
        printed = last_lines(recording.printed, MOST_PRINTED_LINES)
        sections.append(Section("On this input it printed:", printed))
    if report.note:
        sections.append(Section(report.note, []))
    sections.append(Section(advice(report), []))
    return sections


def where_answers_differ(task: Task, input: Any, answer: list[Any]) -> str:
    """What we say of a wrong answer when we can name no line."""
    if task.signature.one_value:
        return NOT_FOUND
    return f"{task.describe_difference(answer, task.solve(input))} {NOT_FOUND}"


def fault_details(report: Report) -> list[str]:
    """The fault's message, and the lines that led to it."""
    result = report.result
    lines = result.detail.splitlines()
    if result.place and not report.is_program:  # A program's message has the line in it.
        lines.append(quoted(result.place))
    for caller in result.callers:
        lines.append(f"Called from line {caller.number}, in {caller.function}: {caller.text}")
    return lines


def quoted(place: SourceLine) -> str:
    return f"Line {place.number}, in {place.function}: {place.text}"


def advice(report: Report) -> str:
    """The report's last paragraph: the hint for a known mistake, or else the verdict's advice."""
    if mistake := report.known_mistake:
        return f"{mistake.hint} (The name of this known mistake: {mistake.name}.)"
    program = report.is_program
    text = MEANINGS[report.verdict].advice.format(
        function_or_program="program" if program else "function",
        return_or_print="print" if program else "return",
        about_input="it read past the end of the input" if program else "use the arguments instead",
        tested=plural(report.tested, "input"),
        returns="a string, like 'G3S R3S'" if report.as_text else report.task.signature.returns,
        parameters=", ".join(report.task.signature.parameters),
    )
    if report.verdict in ("timeout", "too-slow") and report.tested:
        return f"It was right on {plural(report.tested, 'smaller input')}. {text}"
    return text
