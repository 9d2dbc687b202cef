"""What the teaching tools use from puzzlelib. `puzzlelib solve` needs nothing more."""

from collections.abc import Callable
from typing import Any, NamedTuple

from puzzlelib import duo, entrance, poem


class Solver(NamedTuple):
    validate: Callable[..., Any]  # Checks the arguments of `solve`, and gives the input.
    parse: Callable[[str], Any]  # Reads the contest's text, or raises an InputError.
    answer: Callable[[Any], list[Any]]
    output: Callable[[list[Any]], str]  # Gives the contest's text for an answer.
    note: Callable[[Any], str]  # Says that an input is past the contest's limits, or is "".


SOLVERS = {
    "duo": Solver(duo.validate, duo.parse, duo.solve_checked, duo.output, duo.note),
    "entrance": Solver(
        entrance.validate, entrance.parse, entrance.solve_checked, entrance.output, entrance.note
    ),
    "poem": Solver(poem.validate, poem.parse, poem.solve_checked, poem.output, poem.note),
}
