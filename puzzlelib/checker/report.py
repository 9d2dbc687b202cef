"""A check's report, as text and in a notebook."""

from html import escape
from typing import Any

from puzzlelib.checker.task import COSTLY, Mistake, Result, Task
from puzzlelib.puzzle import Input
from puzzlelib.wording import LOOKS, NOT_MATHS, clip, common, plural

MEANINGS = {  # Each verdict: its headline, and what to try.
    "passed": ("Passed", "Your {it} gave the right answer on all {tested}."),
    "not-written": ("Not written yet", "Write the function's body, then check it again."),
    "wrong-answer": ("Wrong answer", "Work this input out by hand, then follow your code on it."),
    "timeout": ("It did not finish", "Look for an endless loop, or a search that tries too much."),
    "too-slow": (
        "It did not finish",
        "It is too slow for the contest's sizes, or a loop never ends.",
    ),
    "flood": ("Too much output", "Look for a print inside a loop that never ends."),
    "memory": ("Too much memory", "Look for a list that keeps growing, or one made far too large."),
    "recursion": ("Recursion too deep", "Does every call get closer to a case that stops?"),
    "exit": ("It called exit()", "Let it {give} the answer and end normally."),
    "input": ("It waited for input()", "Nobody is typing: {given}."),
    "exception": ("It raised an error", "Follow your code on this input as far as that line."),
    "crash": ("It crashed", "Look for an index out of range, or recursion that never stops."),
    "wrong-type": ("Wrong type", "Return {returns}."),
    "no-return": ("It returned None", "Is a return missing? Every path must return {returns}."),
    "no-output": ("It printed nothing", "Print the answer on standard output."),
    "wrong-format": (
        "Wrong output format",
        "Print only the answer, laid out as expected. Debugging can go to standard error.",
    ),
    "signature": ("Wrong parameters", "Your function must take ({parameters})."),
    "unsteady": (
        "It gives different answers for one input",
        "Does it keep something from one call to the next, in a global or a default argument?",
    ),
    "unsendable": (
        "It could not be tested",
        "It uses something, such as an open file or a widget, that cannot go to another process.",
    ),
}


class Report:
    """Read `passed`, `verdict`, `counterexample` and `mistake`; print it for the whole story."""

    def __init__(
        self,
        task: Task,
        result: Result | None,
        input: Input | None = None,
        mistake: Mistake | None = None,
        tested: int = 0,
        program: bool = False,
    ) -> None:
        self.passed = result is None
        self.verdict = "passed" if result is None else result.fault or "wrong-answer"
        if self.verdict == "timeout" and input and task.large(*input):
            self.verdict = "too-slow"
        self.counterexample = input
        self.mistake = mistake.name if mistake else None
        self._task, self._result, self._program = task, result or Result(), program
        self._headline, advice = MEANINGS[self.verdict]
        self._advice = advice.format(
            it="program" if program else "function",
            give="print" if program else "return",
            given="it read past the end of the input" if program else "use the arguments instead",
            tested=plural(tested, "input"),
            returns=task.returns,
            parameters=", ".join(task.parameters),
        )
        if self.verdict in ("timeout", "too-slow") and tested:
            self._advice = f"It was right on {plural(tested, 'smaller input')}. {self._advice}"
        if mistake:
            self._advice = f"This looks like a known mistake: {mistake.name}. {mistake.hint}"

    def _input_title(self) -> str:
        shrunk = self._result.fault not in (*COSTLY, "unsteady")
        return "Smallest failing input found:" if shrunk else "On this input:"

    def _input_lines(self, input: Input) -> list[str]:
        if self._program:
            return str(self._task.puzzle.text.write(*input)).splitlines()
        return [f"{n} = {value!r}" for n, value in zip(self._task.parameters, input, strict=True)]

    def _answers(self, input: Input) -> list[tuple[str, str, str, str]]:
        """Expected and actual, each as a label and its text before, at and after the difference."""
        expected, actual = self._task.solve(*input), self._result.answer
        if actual is None:
            return [("Expected", *self._split(expected, None))]
        if not self._task.ordered:
            actual = sorted(actual, key=lambda x: (expected.index(x) if x in expected else 99, x))
        at = common(expected, actual)
        return [("Expected", *self._split(expected, at)), ("Yours", *self._split(actual, at))]

    def _split(self, answer: list[Any], at: int | None) -> tuple[str, str, str]:
        start, gap, end = ("", " ", "") if self._program else ("[", ", ", "]")
        words = [str(x) if self._program else repr(x) for x in answer]
        if at is None:
            return (start + gap.join(words) + end) or "(nothing)", "", ""
        if at == len(words):
            return (
                start + gap.join(words) + (" " * bool(words) if self._program else ""),
                end or "(end)",
                "",
            )
        before, after = (w + gap for w in words[:at]), (gap + w for w in words[at + 1 :])
        return start + "".join(before), words[at], clip("".join(after), 700) + end

    def __repr__(self) -> str:
        lines = [f"{self._headline}.", *self._result.detail.splitlines()]
        if input := self.counterexample:
            lines += [
                "",
                self._input_title(),
                *(f"    {line}" for line in self._input_lines(input)),
            ]
            lines.append("")
            for label, before, at, after in self._answers(input):
                lines.append(f"{label + ':':10}{before}{at}{after}")
                if label == "Yours":
                    lines.append(f"{'':{10 + len(before)}}^ first difference")
            lines.append("")
        return "\n".join([*lines, self._advice])

    def _repr_html_(self) -> str:
        def block(html: str) -> str:
            style = "margin: 4px 0 8px; color: #1d2330; background: none; white-space: pre-wrap"
            return f'<pre style="{style}; font-size: 14px; line-height: 1.5">{html}</pre>'

        parts = [f'<div style="font-size: 17px"><b>{self._headline}</b></div>']
        if self._result.detail:
            parts.append(block(escape(self._result.detail)))
        if input := self.counterexample:
            parts += [self._input_title(), block(escape("\n".join(self._input_lines(input))))]
            mark = '<u style="background: #ffe373; color: #1d2330"><b>{}</b></u>'
            rows = (
                f"{label + ':':10}{escape(before)}{mark.format(escape(at))}{escape(after)}"
                for label, before, at, after in self._answers(input)
            )
            parts.append(block("\n".join(rows)))
        look = {"passed": "good", "not-written": "note"}.get(self.verdict, "bad")
        style = (
            f"background: {LOOKS[look]}; color: #1d2330; font-size: 15px; "
            "line-height: 1.4; padding: 8px 12px; border-radius: 6px"
        )
        return (
            f'<div class="{NOT_MATHS}" style="{style}">{"".join(parts)}{escape(self._advice)}</div>'
        )

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        """With a kernel, a failure comes with a button that opens its input in the player."""
        if self.counterexample is None:
            return {}
        import ipywidgets as widgets

        from puzzlelib.widgets.parts import button

        input, playable = self.counterexample, self._task.playable

        def watch() -> None:
            editor = self._task.puzzle.explore(*playable(*input) if playable else input, code=False)
            box.children = [box.children[0], editor]

        offer = widgets.HBox([button("Show this input in the player", watch)])
        box = widgets.VBox([widgets.HTML(self._repr_html_()), offer])
        return {**box._repr_mimebundle_(), "text/plain": repr(self)}
