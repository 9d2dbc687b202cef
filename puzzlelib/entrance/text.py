"""The entrance code's input and output: reading, checking and writing them."""

import re
from typing import NamedTuple

from puzzlelib.core.errors import InputError, as_list, as_number, quote
from puzzlelib.core.reader import Lines, items
from puzzlelib.core.wording import join_with_spaces, plural

CONTEST_LIMIT = 100  # The most digits in one list that the contest allows...
LIMIT = 5000  # ...and the most that we accept.
DIGITS = set(range(10))

# LeetCode writes an input as `nums1 = [2,7], nums2 = [5], k = 2`. The names may be left out.
LEETCODE = r"""(?x)
    (?: (?i:nums1) \s*=\s* )?  ( \[ [^][\n]* \] )  [\s,;]*
    (?: (?i:nums2) \s*=\s* )?  ( \[ [^][\n]* \] )  [\s,;]*
    (?: [kKpP]     \s*=\s* )?  ( [^][\s]+ )
"""
LEETCODE_LINES = 6  # At most: each of the three names and values may have a line of its own.
LEETCODE_START = r"(?i)nums1|\[[^]]*\][\s,;]*\["  # The first name, or two lists on one line.


class Input(NamedTuple):
    student_id: list[int]
    enrolment: list[int]
    length: int


def parse(text: str) -> Input:
    """Read five lines: M, the ID's digits, N, the other digits, and P. Or LeetCode's form."""
    lines = Lines(text, "3 / 2 6 5 / 4 / 1 5 8 2 / 4")
    if lines.regroup(LEETCODE, max_lines=LEETCODE_LINES):
        first = lines.take("the ID")
        second = lines.take("the enrolment number")
        student_id = read_digits(first.text, first.place, may_be_joined=False)
        enrolment = read_digits(second.text, second.place, may_be_joined=False)
    elif lines.next and re.match(LEETCODE_START, lines.next.text):
        raise InputError(
            f"{lines.next.place}: {quote(lines.next.text)} starts like LeetCode's form. That needs "
            "two lists and a length, with nothing after them: nums1 = [2,7], nums2 = [5], k = 2"
        )
    else:
        student_id = read_count_and_digits(lines, "M", "the student ID")
        enrolment = read_count_and_digits(lines, "N", "the enrolment number")
    line = lines.take("P, the length of the code")
    (length,) = line.counts(least=0, most={"P": 2 * LIMIT})
    lines.finish()
    return make_input(student_id, enrolment, length, line.place)


def read_count_and_digits(lines: Lines, name: str, what: str) -> list[int]:
    """One list, from two lines: its length (which is called `name`), and then its digits."""
    count_line = lines.take(f"{name}, the number of digits in {what}")
    (count,) = count_line.counts(least=0, most={name: LIMIT})
    # An empty list has no line of its own, unless that line is something like "[]".
    if count == 0 and (lines.next is None or items(lines.next.text)):
        return []
    line = lines.take(f"the digits of {what}")
    digits = read_digits(line.text, line.place)
    if len(digits) != count:
        raise line.misplaced(
            f"{quote(line.text)} has {plural(len(digits), 'digit')}, but {name} on "
            f"{count_line.place.lower()} is {count}. Change the digits or {name}."
        )
    return digits


def read_digits(text: str, place: str, may_be_joined: bool = True) -> list[int]:
    """The digits of "2 6 5" or "265". A mixture such as "10 2" is refused, not guessed."""
    found = items(text)
    if may_be_joined and len(found) == 1 and not found[0].startswith("-"):
        found = list(found[0][: LIMIT + 1])  # One too many is enough to refuse it.
    check_limit(len(found), place)
    for item in found:
        if len(item) != 1 or item not in "0123456789":
            raise InputError(
                f"{place}: {quote(item)} is not a digit. Write single digits 0 to 9, like 2 6 5."
            )
    return [int(item) for item in found]


def check_limit(count: int, place: str) -> None:
    if count > LIMIT:
        raise InputError(f"{place}: the list is past the limit of {LIMIT:,} digits. Shorten it.")


def validate(student_id: object, enrolment: object, length: object) -> Input:
    """The input that the arguments of `solve` stand for, or an InputError."""
    return make_input(
        as_digits(student_id, "student_id"),
        as_digits(enrolment, "enrolment"),
        as_number(length, "length", 0, 2 * LIMIT),
        place="length",
    )


def as_digits(value: object, place: str) -> list[int]:
    found = as_list(value, place, "[2, 6, 5]", LIMIT)
    check_limit(len(found), place)
    types = set(map(type, found))
    if types <= {int} and set(found) <= DIGITS:
        return found  # The usual case. Sets check it much faster than the loop below.
    return [as_number(digit, f"{place}[{i}]", 0, 9) for i, digit in enumerate(found)]


def make_input(student_id: list[int], enrolment: list[int], length: int, place: str) -> Input:
    """An input, or an InputError if the lists hold too few digits. `place` is where P was given."""
    total = len(student_id) + len(enrolment)
    if length > total:
        raise InputError(
            f"{place}: P is {length}, but the two lists hold only {plural(total, 'digit')}. "
            f"Make P {total} or less, or add digits."
        )
    return Input(student_id, enrolment, length)


def is_past_contest_limit(input: Input) -> bool:
    return max(len(input.student_id), len(input.enrolment)) > CONTEST_LIMIT


def note(input: Input) -> str:
    if is_past_contest_limit(input):
        return f"This is outside the contest's limits ({CONTEST_LIMIT} digits a list)."
    return ""


def write(input: Input) -> str:
    """The five lines that `parse` reads."""
    a, b, p = input
    return f"{len(a)}\n{join_with_spaces(a)}\n{len(b)}\n{join_with_spaces(b)}\n{p}\n"


def output(code: list[int]) -> str:
    return join_with_spaces(code) + "\n"
