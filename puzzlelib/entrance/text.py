"""The entrance code's input and output: reading, checking and writing them."""

from typing import NamedTuple

from puzzlelib.core.errors import InputError, as_list, as_number, quote
from puzzlelib.core.reader import Lines, items
from puzzlelib.core.wording import join_with_spaces, plural

CONTEST, LIMIT = 100, 5000  # Digits in a list.
LIST = r"(?:(?i:nums%d)\s*=\s*)?(\[[^][\n]*\])[\s,;]*"
LEETCODE = LIST % 1 + LIST % 2 + r"(?:[kK]\s*=\s*)?([^][\s]+)"  # nums1 = [2,7], nums2 = [5], k = 2


class Input(NamedTuple):
    student_id: list[int]
    enrolment: list[int]
    length: int


def parse(text: str) -> Input:
    """Read five lines: M, the ID's digits, N, the other digits, and P. Or LeetCode's form."""
    lines = Lines(text, "3 / 2 6 5 / 4 / 1 5 8 2 / 4")
    if lines.regroup(LEETCODE, most=6):
        first, second = lines.take("the ID"), lines.take("the enrolment number")
        student_id, enrolment = (read_digits(x.text, x.place, apart=True) for x in (first, second))
    else:
        student_id = counted_digits(lines, "M", "the student ID")
        enrolment = counted_digits(lines, "N", "the enrolment number")
    line = lines.take("P, the length of the code")
    (length,) = line.counts(0, P=2 * LIMIT)
    lines.finish()
    return checked(student_id, enrolment, length, line.place)


def counted_digits(lines: Lines, name: str, what: str) -> list[int]:
    above = lines.take(f"{name}, the number of digits in {what}")
    (count,) = above.counts(0, **{name: LIMIT})
    if count == 0 and (lines.next is None or items(lines.next.text)):
        return []  # An empty list's line may be blank or absent.
    line = lines.take(f"the digits of {what}")
    digits = read_digits(line.text, line.place)
    if len(digits) != count:
        raise line.misplaced(
            f"{quote(line.text)} has {plural(len(digits), 'digit')}, but {name} on "
            f"{above.place.lower()} is {count}. Change the digits or {name}."
        )
    return digits


def read_digits(text: str, place: str, apart: bool = False) -> list[int]:
    """Digits all apart or all run together. A mixture such as "10 2" is refused, not guessed."""
    found = items(text)
    if len(found) == 1 and not apart and not found[0].startswith("-"):
        found = list(found[0][: LIMIT + 1])
    within_limit(len(found), place)
    for item in found:
        if len(item) != 1 or item not in "0123456789":
            raise InputError(
                f"{place}: {quote(item)} is not a digit. Write single digits 0 to 9, like 2 6 5."
            )
    return [int(item) for item in found]


def within_limit(count: int, place: str) -> None:
    if count > LIMIT:
        raise InputError(f"{place}: the list is past the limit of {LIMIT:,} digits. Shorten it.")


def validate(student_id: object, enrolment: object, length: object) -> Input:
    lists = as_digits(student_id, "student_id"), as_digits(enrolment, "enrolment")
    return checked(*lists, as_number(length, "length", 0, 2 * LIMIT), "length")


def validate_pick(digits: object, k: object) -> Input:
    found = as_digits(digits, "digits")
    return Input(found, [], as_number(k, "k", 0, len(found)))


def validate_merge(a: object, b: object) -> Input:
    one, other = as_digits(a, "a"), as_digits(b, "b")
    return Input(one, other, len(one + other))


def as_digits(value: object, place: str) -> list[int]:
    found = as_list(value, place, "[2, 6, 5]", LIMIT)
    within_limit(len(found), place)
    if set(map(type, found)) <= {int} and set(found) <= set(range(10)):
        return found  # The usual case, settled without a Python loop.
    return [as_number(digit, f"{place}[{i}]", 0, 9) for i, digit in enumerate(found)]


def checked(student_id: list[int], enrolment: list[int], length: int, place: str) -> Input:
    total = len(student_id) + len(enrolment)
    if length > total:
        raise InputError(
            f"{place}: P is {length}, but the two lists hold only {plural(total, 'digit')}. "
            f"Make P {total} or less, or add digits."
        )
    return Input(student_id, enrolment, length)


def note(input: Input) -> str:
    if max(len(input.student_id), len(input.enrolment)) <= CONTEST:
        return ""
    return f"This is outside the contest's limits ({CONTEST} digits a list)."


def broken_rule(input: Input) -> str:
    legal = all(input) and not note(input)
    return "" if legal else f"each list has 1 to {CONTEST} digits, and P is at least 1"


def write(input: Input) -> str:
    lists = "".join(f"{len(digits)}\n{join_with_spaces(digits)}\n" for digits in input[:2])
    return f"{lists}{input.length}\n"


def output(code: list[int]) -> str:
    return join_with_spaces(code) + "\n"
