"""`compare`: how often a user's rules change the answer, above an editor with an example."""

import time
from collections import Counter, defaultdict
from random import Random
from typing import Any

import ipywidgets as widgets

from puzzlelib.core.rules import Rules
from puzzlelib_classroom.figures.plots import chart
from puzzlelib_classroom.figures.stills import as_html, as_output, joined, with_captions
from puzzlelib_classroom.model.limits import limits_on_rules
from puzzlelib_classroom.model.puzzle import Puzzle, Sampling
from puzzlelib_classroom.model.steps import Step
from puzzlelib_classroom.places import IN_BROWSER
from puzzlelib_classroom.progress import with_progress
from puzzlelib_classroom.widgets.controls import Status
from puzzlelib_classroom.widgets.editor import Editor
from puzzlelib_classroom.widgets.subject import Subject

SIZES = range(1, 8)
ROUNDS = 1000  # A round has one input of each size.
TIMED_ROUNDS = 100  # The time limit makes a rule slow. After these, the stop button must do.
SECONDS_IN_SITE = 20  # The site has no stop button. All its rounds are timed, and it may do fewer.
UNSTEADY = " But now your rule gives another answer for it. Does it use random or a global?"


class Tally:
    """Plays the same random inputs with the user's rules, and with the puzzle's."""

    def __init__(self, puzzle: Puzzle, sampling: Sampling, rules: Rules) -> None:
        self.sampling = sampling
        self.rounds = 0
        self.counts = Counter[tuple[int, str]]()  # By the size, and the way in which they differ.
        differing = defaultdict(list)  # By the size.
        same = puzzle.task.signature.same
        random = Random(1)
        deadline = time.monotonic() + SECONDS_IN_SITE
        for _ in with_progress(range(ROUNDS), "Trying your rule on inputs of each size"):
            inputs = sampling.inputs(random, SIZES)
            with limits_on_rules(timed=IN_BROWSER or self.rounds < TIMED_ROUNDS):
                own_answers = [sampling.solve(input, rules) for input in inputs]
            for size, input, own in zip(SIZES, inputs, own_answers, strict=True):
                puzzles = sampling.solve(input, {})
                if not same(own, puzzles):
                    self.counts[size, sampling.ways[sampling.way_of(own, puzzles)]] += 1
                    differing[size].append(input)
            self.rounds += 1
            if IN_BROWSER and time.monotonic() > deadline:
                break
        smallest = differing[min(differing)] if differing else []
        self.example = min(smallest, key=puzzle.task.size, default=None)  # The simplest of those.

    def percentages(self, size: int) -> dict[str, float]:
        return {way: 100 * self.counts[size, way] / self.rounds for way in self.sampling.ways}

    def sentences(self) -> str:
        percentage = sum(self.percentages(SIZES[-1]).values())
        share = f"{percentage:.3g}%" if percentage > 0 else "none"
        inputs = f"{self.rounds:,} random {self.sampling.largest}"
        text = f"Your rule changes the answer in {share} of {inputs}."
        if self.example is None:
            return f"{text} We found no change in the smaller ones either."
        return f"{text} Below is the smallest example that we found."


class Comparison(Editor):
    """`example` is the smallest input that we found for which the answers differ, or None."""

    children: Any

    def __init__(self, puzzle: Puzzle, rules: Rules, code: bool) -> None:
        assert puzzle.sampling
        tally = Tally(puzzle, puzzle.sampling, rules)
        super().__init__(Subject(puzzle, rules), tally.example, code=code)
        self.example = self.input if tally.example else None
        points = {size: tally.percentages(size) for size in SIZES}
        size_name = puzzle.sampling.size_name
        self._chart = chart(points, size_name, "% of answers changed", bars=True)
        self._chart_output = self._chart._repr_mimebundle_()
        picture = widgets.HTML(as_html(self._chart_output))
        self._sentences = Status()
        is_unsteady = self.example and not self._walkthrough.answers_differ
        self._sentences.say(tally.sentences() + (UNSTEADY if is_unsteady else ""))
        for widget in (picture, self._sentences):
            widget.add_class("puzzlelib-windowed")
        notice, *editor_parts = self.children
        self.children = [notice, picture, self._sentences, *editor_parts]

    def __repr__(self) -> str:
        return f"{self._sentences.text}\n{self._chart!r}\n{super().__repr__()}"

    def still(self) -> dict[str, Any]:
        last_step = Step(self._walkthrough.both_answers, self.steps[-1].scene)
        picture = with_captions([Step(self._sentences.text), last_step], self._puzzle.draw)
        return joined(repr(self), [self._chart_output, as_output(picture)])
