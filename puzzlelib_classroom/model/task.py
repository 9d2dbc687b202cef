"""What a puzzle tells the checker about an exercise."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

WHOLE_SOLUTION = "my_solve"  # The name of the exercise that solves a whole puzzle.


@dataclass(frozen=True)
class Mistake:
    """A wrong idea that students often have, such as going through the hand only once.

    The checker names it when a student's function gives the same answers as one of its versions.
    """

    name: str  # Such as "one-pass".
    hint: str  # Shown to a student whose code has this mistake.
    # Solutions that have the mistake: one for each usual way to write it.
    versions: Sequence[Callable[..., list[Any]]]
    on_paper: str = ""  # Describes it in a worksheet's key. Empty if it happens only in code.
    versions_on_paper: int = 1  # How many of the first versions can happen on paper.
    # could_give(answer, *input) is for a mistake that can give other answers than its versions do.
    could_give: Callable[..., bool] | None = None


class Signature(NamedTuple):
    """What a student's function takes and returns."""

    parameters: tuple[str, ...]  # Such as ("face_up", "hand").
    returns: str  # The answer's type, in words: "a list of cards, like ['G3S', 'R3S']".
    items: Sequence[Any]  # Every value that an answer may hold, such as the 64 cards.
    one_value: bool = False  # Does it return a bool or an int? Then True is held as [True].
    ordered: bool = True  # Does the order of an answer's items matter?
    may_change_arguments: bool = True
    has_text_form: bool = False  # May it take and return strings, in place of lists?

    def same(self, one: list[Any], other: list[Any]) -> bool:
        """Do two answers count as the same?"""
        if self.ordered:
            return one == other
        return sorted(one) == sorted(other)


@dataclass(frozen=True, eq=False)
class Task:
    """An exercise: a function for a student to write, and how to test it."""

    # The function, and its right and wrong answers.
    signature: Signature
    ours: Callable[..., object]  # The lesson's solution, in plain.py.
    solve: Callable[[Any], list[Any]]  # Gives the right answer for an input.
    solvers: frozenset[str]  # The names of our functions that homework must not call.
    mistakes: Sequence[Mistake]
    # describe_difference(wrong, right) says in a sentence where two answers first differ.
    describe_difference: Callable[[list[Any], list[Any]], str]

    # The inputs to test with.
    exhaustive: Callable[[], Iterable[Any]]  # Gives every input of some simple kind.
    random: Callable[[Random], Iterable[Any]]
    scored_inputs: Callable[[], list[Any]]  # Gives the 20 tests that homework is scored on.
    write: Callable[[Any], str]  # Gives the contest's text for an input.
    broken_rule: Callable[[Any], str]  # Gives the contest's rule that an input breaks, or "".
    # After a failure, the checker looks for the smallest input that fails too.
    size: Callable[[Any], tuple[int, ...]]  # Sizes are compared as tuples: (1, 9) < (2, 0).
    smaller: Callable[[Any], Iterable[Any]]  # Gives inputs that are one change away.
    is_large: Callable[[Any], bool] = lambda input: False  # Large inputs get more time.
    # If set, it replaces `broken_rule` for an input that a student types. For example, a typed
    # poem is a fair test even if its lines have different lengths.
    broken_rule_when_typed: Callable[[Any], str] | None = None

    # The rest is for a part: a smaller exercise, such as Uno Duo's my_fits(card, top).
    # Its inputs have the same type as the whole puzzle's, so that the player can show them.
    name: str = WHOLE_SOLUTION
    # Cuts an input down to what the part needs: one face-up card, and one card in the hand.
    reduce_input: Callable[[Any], Any] = lambda input: input
    # Gives the arguments of the student's function for an input: (card, top).
    arguments: Callable[[Any], tuple[Any, ...]] = lambda input: input
    has_own_watch: bool = False  # Is there a function for it like entrance.watch_pick?
    failures_needed: int = 5  # A mistake is named only if it explains this many wrong answers.

    @property
    def is_part(self) -> bool:
        """Is this a smaller exercise, and not the whole puzzle?"""
        return self.name != WHOLE_SOLUTION

    @property
    def check_name(self) -> str:
        """The function that checks it, such as check_fits."""
        return self.name.replace("my_", "check_") if self.is_part else "check"

    def answer_text(self, answer: list[Any]) -> str:
        """An answer, written as the student's function returns it."""
        return repr(answer[0]) if self.signature.one_value else repr(answer)

    def why_unfair(self, input: Any) -> str:
        """The rule that an input typed by a student breaks, or "" if it is a fair test."""
        if self.broken_rule_when_typed:
            return self.broken_rule_when_typed(input)
        return self.broken_rule(input)

    def accepts(self, input: Any, answer: list[Any] | None) -> bool:
        """Is this the right answer for the input?"""
        return answer is not None and self.signature.same(answer, self.solve(input))
