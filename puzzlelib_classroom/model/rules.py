"""A user's rule in a walkthrough. puzzlelib/core/rules.py calls it, and checks what it returns."""

import inspect
from textwrap import dedent
from typing import Any

from puzzlelib.core import rules
from puzzlelib_classroom.model.steps import Options, SceneType, Step

JOBS = {
    "fits": "says which cards fit",
    "leftmost": "chooses each card that is played",
    "pick": "picks the digits from each list",
    "merge": "merges the two lists",
    "best": "chooses the answer at the end",
    "score": "gives each girl her score",
    "winners": "says who wins",
}


class Rule(rules.Rule):
    def __init__(self, keyword: str, function: object) -> None:
        super().__init__(keyword, function)
        try:
            self.source = dedent(inspect.getsource(self.function))
        except (OSError, TypeError):
            self.source = f"# Python cannot show the code of {self.name}."

    def explanation(self, options: Options, with_source: bool) -> str:
        """What a page or a slide says about the rule."""
        text = f"Your rule, {self.name}, {JOBS[self.keyword]}."
        if self.keyword == "fits" and "leftmost" in options:
            text += f" It is used only if {options['leftmost'].name} calls it."
        if inspect.isfunction(self.function):
            text += "\n" + (self.source if with_source else inspect.getdoc(self.function) or "")
        return text.strip()

    def step(self, caption: str, scene: SceneType, **fields: Any) -> Step[SceneType]:
        """A step that shows the function, with no line marked. `fields` are those of Step."""
        return Step(caption, scene, self.source, line=-1, **fields)


def rules_in(options: Options) -> dict[str, Rule]:
    return {keyword: value for keyword, value in options.items() if isinstance(value, Rule)}


def options_of(split: int | None = None, **functions: object) -> Options:
    """The keywords that a user gave to `trace`, `explore` or `export`."""
    options: dict[str, object] = {} if split is None else {"split": split}
    for keyword, function in functions.items():
        if function is not None:
            options[keyword] = Rule(keyword, function)
    return options
