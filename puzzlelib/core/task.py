"""What a puzzle tells the checker about an exercise."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic

from puzzlelib.core.contract import In
from puzzlelib.core.moments import Blame, Run


@dataclass(frozen=True)
class Mistake:
    """A known wrong idea, with a runnable function for each usual way to write it."""

    name: str
    hint: str  # For a student whose code makes it.
    versions: Sequence[Callable[..., list[Any]]]
    on_paper: str = ""  # For a worksheet's key, if it can be made with a pencil...
    by_hand: int = 1  # ...in this many of the first versions.
    also: Callable[..., bool] | None = None  # also(answer, *input): might it give this answer too?


@dataclass(frozen=True)
class Helper:
    """A function that solutions often have, though it is not a whole solution."""

    function: Callable[..., object]  # Ours. It must be importable by its name.
    does: str  # Such as "says whether a card fits".
    examples: Sequence[tuple[Any, ...]]  # Arguments, with results that tell it from a solution.


@dataclass(frozen=True, eq=False)
class Task(Generic[In]):
    """A function that a learner may write."""

    parameters: tuple[str, ...]
    returns: str  # The answer's type, in words.
    items: Sequence[Any]  # All that an answer may hold: the deck, say.
    solve: Callable[[In], list[Any]]
    write: Callable[[In], str]  # The contest's text for an input.
    objection: Callable[[In], str]  # The rule of the contest that an input breaks, or "".
    exhaustive: Callable[[], Iterable[In]]
    random: Callable[[Random], Iterable[In]]
    size: Callable[[In], tuple[int, ...]]  # What shrinking makes smaller.
    smaller: Callable[[In], Iterable[In]]  # Inputs that are one change away.
    mistakes: Sequence[Mistake]
    # blame(run, input, answer, record) explains a wrong answer. `record` runs another input.
    blame: Callable[[Run, In, list[Any], Callable[[In], Run]], Blame | None]
    scored: Callable[[], list[In]]  # The 20 tests that a mark's score comes from.
    solvers: frozenset[str]  # The names of our functions that a hand-in must not call.
    helpers: Sequence[Helper] = ()
    has_text_form: bool = False  # May a solution take and return strings, in place of lists?
    typed_objection: Callable[[In], str] | None = None  # A milder rule, for what a learner types.
    ordered: bool = True
    large: Callable[[In], bool] = lambda input: False  # Such inputs get more time.
    # The rest is for a part of a puzzle, such as the entrance code's pick.
    name: str = "my_solve"
    narrow: Callable[[In], In] = lambda input: input  # An input that needs only this part...
    arguments: Callable[[In], tuple[Any, ...]] = lambda input: input  # ...and what it is given.
    may_change_arguments: bool = True
    one_value: bool = False  # It returns a bool or an int. Its answer is a list of that one value.
    evidence: int = 5  # A mistake is named only if it explains this many wrong answers.
    known_by: str = ""  # Older homework lacks this part. Homework that has it holds this name.

    def shown(self, answer: list[Any]) -> str:
        """An answer, as the function returns it."""
        return repr(answer[0]) if self.one_value else repr(answer)

    def unfair(self, input: In) -> str:
        """The rule that a typed input breaks, if that makes it no fair test."""
        return (self.typed_objection or self.objection)(input)

    def same(self, one: list[Any], other: list[Any]) -> bool:
        return one == other if self.ordered else sorted(one) == sorted(other)

    def accepts(self, input: In, answer: list[Any] | None) -> bool:
        return answer is not None and self.same(answer, self.solve(input))
