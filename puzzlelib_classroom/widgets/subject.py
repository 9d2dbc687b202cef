"""What an editor shows. Here it is our solution. hunt.py and watch.py have the other subjects."""

import json
from dataclasses import replace
from typing import Any

from puzzlelib.core.wording import join_with_spaces, plural
from puzzlelib_classroom.figures.stills import with_captions
from puzzlelib_classroom.model.mode import MODE
from puzzlelib_classroom.model.puzzle import Puzzle
from puzzlelib_classroom.model.rules import rules_in
from puzzlelib_classroom.model.shapes import WIDTH, Canvas
from puzzlelib_classroom.model.steps import Options, Step
from puzzlelib_classroom.model.walkthrough import Walkthrough, printed_text, walk_through
from puzzlelib_classroom.player.data import checksum
from puzzlelib_classroom.widgets.live import PlayerState
from puzzlelib_classroom.widgets.saving import KeptCall

END_CAPTIONS = 40  # The text of a long walkthrough has this many captions from each end.


class Subject:
    is_students_run = False  # If so, the source is the student's own, and is beside the picture.
    width = WIDTH  # Of the picture.

    def __init__(self, puzzle: Puzzle, first_options: Options) -> None:
        self.puzzle = puzzle
        self.first_options = first_options
        self.rules = rules_in(first_options)  # These stay, whatever the user types.
        self.draw = puzzle.draw
        self.presets = puzzle.presets(include_upsetting=not MODE.is_homework)
        self.has_source = not MODE.is_homework  # Does the player have a Code button?

    def walkthrough(self, input: Any, options: Options) -> Walkthrough:
        walkthrough = walk_through(self.puzzle, input, {**options, **self.rules})
        steps = walkthrough.steps
        message = self.puzzle.solver.note(input)
        if steps[0].scene is None:  # The input is too large to draw.
            answer = self.puzzle.answer_text(steps[-1].answer or ())
            message = f"{message} {steps[0].caption}\nFor this input, {answer}."
        message += f"\n{printed_text(walkthrough.printed)}"
        return replace(walkthrough, message=message.strip())

    def call_to_keep(self, shown: Walkthrough, player: PlayerState) -> KeptCall:
        keywords = dict(shown.options)
        if player.practice and not self.rules:
            return KeptCall("practice", tuple(shown.input), keywords)
        if not player.code:
            keywords["code"] = False
        return KeptCall("explore", tuple(shown.input), keywords)

    def text(self, shown: Walkthrough, player: PlayerState) -> str:
        """All that nbval sees. It shows the first change, so the most important lines are first."""
        answer = shown.steps[-1].answer or ()
        captions = [step.caption for step in shown.steps]
        if player.practice or MODE.is_homework:  # These must give no answer away.
            lines = [checksum(answer, "answer"), checksum(captions, "captions")]
        else:
            if len(captions) > 3 * END_CAPTIONS:
                middle = captions[END_CAPTIONS:-END_CAPTIONS]
                captions[END_CAPTIONS:-END_CAPTIONS] = [checksum(middle, "captions")]
            answer_line = f"Answer: {join_with_spaces(answer) or 'none'}"
            lines = [answer_line, *shown.both_answers.splitlines(), *captions]
        data = json.loads(player.walkthrough)
        pictures = data.pop("drawing")
        lines.append(checksum(data, "questions, code and other text"))
        lines.append(checksum(pictures, f"pictures of {plural(len(shown.steps), 'step')}"))
        return "\n".join(lines)

    def still(self, shown: Walkthrough, player: PlayerState) -> Canvas:
        """In practice, the first question. Otherwise two decisions and the last step."""
        steps = shown.steps
        asked = [i for i, step in enumerate(steps[:-1]) if step.question]
        if player.practice:
            questions = [step.question for step in steps if step.question]
            first = Step(questions[0].prompt, questions[0].scene) if questions else steps[0]
            return with_captions([first], self.draw)
        chosen = [len(steps) - 1]
        if len(asked) > 3:  # A short walkthrough needs only its last picture.
            chosen = [asked[1], asked[len(asked) * 2 // 3], *chosen]
        pictures = []
        for i in chosen:
            caption = shown.both_answers or steps[i].caption
            pictures.append(Step(f"Step {i + 1} of {len(steps)}. {caption}", steps[i].scene))
        return with_captions(pictures, self.draw)
