"""The solver that `entrance.solve` runs. Read plain.py first: this file is harder.

plain.py and algorithm.py pick and merge from the start for every split. This file gives the same
answers without that repeated work, and reports no steps. It uses three ideas.

1. A merge is a sort. When a merge takes the 3 of 9 3 7 5 2, the other list offers at most a 3, so
   the 7 and the 5 follow at once. Call such a stretch a block: 9 3 7 5 2 has the blocks 9, 375
   and 2. A block goes on for as long as its digits must follow at once; `glue` has the exact
   rule. In dictionary order, a list's blocks go from largest to smallest. To merge two lists, we
   sort their blocks. (A block is a Lyndon word, or one repeated; this is Radford's theorem.)
2. One pass makes every pick. `all_picks` keeps digits on a stack. Each digit that it removes turns
   the best pick of one length into the best pick that is one digit shorter.
3. A pick's blocks are quick to find. During that pass, a pick is the stack followed by the tail:
   the digits that are not read yet. The stack's blocks are its runs of equal digits, and the
   blocks of every tail are worked out once, before the pass.

Digits are held as bytes, because Python joins and compares bytes much faster than lists.
"""

from collections.abc import Iterator
from itertools import islice

from puzzlelib.entrance.plain import pick

Blocks = tuple[bytes, ...]
AS_BYTE = [bytes([digit]) for digit in range(10)]
END = b"\xff"  # Larger than any digit, so it removes all that is left on the stack.


def glue(front: bytes, blocks: Blocks) -> Blocks:
    """The blocks after `front` is put before them.

    `front` takes in one block after another, and stops at a block that is smaller than it now is.

    >>> blocks = glue(bytes([3]), (bytes([7]), bytes([5]), bytes([2])))
    >>> [list(block) for block in blocks]
    [[3, 7, 5], [2]]
    """
    while blocks and front <= blocks[0]:
        front += blocks[0]
        blocks = blocks[1:]
    return (front,) + blocks  # noqa: RUF005 (`(front, *blocks)` is slower)


def all_picks(values: list[int]) -> Iterator[Blocks]:
    """The blocks of the best pick of every length, from all the digits down to none."""
    digits = [AS_BYTE[value] for value in values]
    tails: list[Blocks] = [()]  # tails[i] holds the blocks of the last i digits.
    for digit in reversed(digits):
        tails.append(glue(digit, tails[-1]))
    yield tails[-1]

    runs: list[bytes] = []  # The stack. 7 7 4 is held as the runs 77 and 4.
    for digit, tail in zip([*digits, END], reversed(tails), strict=True):
        while runs and runs[-1] < digit:
            # Remove one digit from the stack. That gives the next pick.
            rest_of_run = runs.pop()[1:]
            if rest_of_run:
                runs.append(rest_of_run)
            if runs:
                # Each earlier run is larger than the run after it, so only the last can join.
                yield (*runs[:-1], *glue(runs[-1], tail))
            else:
                yield tail
        if runs and runs[-1].startswith(digit):
            runs[-1] += digit
        else:
            runs.append(digit)


def largest_code(a: list[int], b: list[int], p: int) -> list[int]:
    """The largest code of p digits."""
    # No split needs more than the best p digits of a list.
    if len(a) > p:
        a = pick(a, p)
    if len(b) > p:
        b = pick(b, p)
    # The picks of a get shorter while the picks of b get longer, so each pair has p digits.
    split_count = len(a) + len(b) - p + 1
    picks_of_a = islice(all_picks(a), split_count)
    picks_of_b = list(islice(all_picks(b), split_count))
    pairs = zip(picks_of_a, reversed(picks_of_b), strict=True)
    codes = (b"".join(sorted(from_a + from_b, reverse=True)) for from_a, from_b in pairs)
    return list(max(codes))
