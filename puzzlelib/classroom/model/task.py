"""What a puzzle tells the checker about an exercise."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic

from puzzlelib.classroom.model.generics import InputType
from puzzlelib.classroom.model.moments import Run, WrongMove


@dataclass(frozen=True)
class Mistake:
    """A known wrong idea, with a runnable function for each usual way to write it."""

    name: str
    hint: str  # For a student whose code makes it.
    versions: Sequence[Callable[..., list[Any]]]
    on_paper: str = ""  # For a worksheet's key, if it can be made with a pencil...
    versions_on_paper: int = 1  # ...in this many of the first versions.
    also: Callable[..., bool] | None = None  # also(answer, *input): might it give this answer too?


@dataclass(frozen=True)
class Helper:
    """A function that solutions often have, though it is not a whole solution."""

    function: Callable[..., object]  # Ours. It must be importable by its name.
    does: str  # Such as "says whether a card fits".
    examples: Sequence[tuple[Any, ...]]  # Arguments, with results that tell it from a solution.


@dataclass(frozen=True, eq=False)
class Task(Generic[InputType]):
    """A function that a learner may write."""

    parameters: tuple[str, ...]
    returns: str  # The answer's type, in words.
    items: Sequence[Any]  # All that an answer may hold: the deck, say.
    solve: Callable[[InputType], list[Any]]
    write: Callable[[InputType], str]  # The contest's text for an input.
    broken_rule: Callable[[InputType], str]  # The rule of the contest that an input breaks, or "".
    exhaustive: Callable[[], Iterable[InputType]]
    random: Callable[[Random], Iterable[InputType]]
    size: Callable[[InputType], tuple[int, ...]]  # What shrinking makes smaller.
    smaller: Callable[[InputType], Iterable[InputType]]  # Inputs that are one change away.
    mistakes: Sequence[Mistake]
    # find_wrong_move(run, input, answer, record) explains a wrong answer.
    # `record` runs another input.
    find_wrong_move: Callable[
        [Run, InputType, list[Any], Callable[[InputType], Run]], WrongMove | None
    ]
    scored_inputs: Callable[[], list[InputType]]  # The 20 tests that a mark's score comes from.
    solvers: frozenset[str]  # The names of our functions that a hand-in must not call.
    helpers: Sequence[Helper] = ()
    has_text_form: bool = False  # May a solution take and return strings, in place of lists?
    broken_rule_when_typed: Callable[[InputType], str] | None = (
        None  # A milder rule, for what a learner types.
    )
    ordered: bool = True
    is_large: Callable[[InputType], bool] = lambda input: False  # Such inputs get more time.
    # The rest is for a part of a puzzle, such as the entrance code's pick.
    name: str = "my_solve"
    reduce_input: Callable[[InputType], InputType] = lambda input: (
        input
    )  # An input that needs only this part...
    arguments: Callable[[InputType], tuple[Any, ...]] = lambda input: (
        input
    )  # ...and what it is given.
    may_change_arguments: bool = True
    one_value: bool = False  # It returns a bool or an int. Its answer is a list of that one value.
    failures_needed: int = 5  # A mistake is named only if it explains this many wrong answers.
    homework_marker: str = (
        ""  # Older homework lacks this part. Homework that has it holds this name.
    )

    def answer_text(self, answer: list[Any]) -> str:
        """An answer, as the function returns it."""
        return repr(answer[0]) if self.one_value else repr(answer)

    def why_unfair(self, input: InputType) -> str:
        """The rule that a typed input breaks, if that makes it no fair test."""
        return (self.broken_rule_when_typed or self.broken_rule)(input)

    def same(self, one: list[Any], other: list[Any]) -> bool:
        return one == other if self.ordered else sorted(one) == sorted(other)

    def accepts(self, input: InputType, answer: list[Any] | None) -> bool:
        return answer is not None and self.same(answer, self.solve(input))
