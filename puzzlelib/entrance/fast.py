"""The solver behind `solve`: the taught method's answers, without its repeated work.

1. A merge never interrupts certain stretches of digits. Call them blocks: 9 3 7 5 2 has the blocks
   9, 375 and 2. A list's blocks fall from left to right, so a merge is just a sort of the blocks.
   (A block is a Lyndon word, or one repeated; the merge rule is Radford's theorem.)
2. Each pick is the one before it less one digit, so one sweep of the stack makes them all.
3. During that sweep a pick is the stack followed by the unread digits. The stack's blocks are its
   runs of equal digits, and the blocks of every unread tail are worked out once, beforehand.

Digits are held as bytes, which Python joins and compares at the speed of C.
"""

from collections.abc import Iterator
from itertools import islice

Blocks = tuple[bytes, ...]
BYTES = [bytes([digit]) for digit in range(10)]
END = b"\xff"  # Larger than any digit, so it pops all that is left on the stack.


def glue(front: bytes, blocks: Blocks) -> Blocks:
    """Put a block in front. It absorbs the blocks behind it until one is smaller."""
    while blocks and front <= blocks[0]:
        front, blocks = front + blocks[0], blocks[1:]
    return (front,) + blocks  # noqa: RUF005 (unpacking would build a list first)


def shorten(digits: list[int], k: int) -> list[int]:
    """The taught pick, without events: no split needs more than the best k digits."""
    stack: list[int] = []
    drops = len(digits) - k
    if not drops:
        return digits
    for digit in digits:
        while drops and stack and stack[-1] < digit:
            stack.pop()
            drops -= 1
        stack.append(digit)
    return stack[:k]


def all_picks(values: list[int]) -> Iterator[Blocks]:
    """The blocks of the best pick of every length, from all the digits down to none."""
    digits = [BYTES[value] for value in values]
    tails: list[Blocks] = [()]
    for digit in reversed(digits):
        tails.append(glue(digit, tails[-1]))
    yield tails[-1]
    runs: list[bytes] = []  # The stack.
    for digit, tail in zip([*digits, END], reversed(tails), strict=True):
        while runs and runs[-1] < digit:
            if shorter := runs.pop()[1:]:
                runs.append(shorter)
            yield (*runs[:-1], *glue(runs[-1], tail)) if runs else tail
        if runs and runs[-1].startswith(digit):
            runs[-1] += digit
        else:
            runs.append(digit)


def largest_code(a: list[int], b: list[int], p: int) -> list[int]:
    """Pair ever shorter picks of a with ever longer picks of b, and keep the best merge."""
    most_a, most_b = min(p, len(a)), min(p, len(b))
    count = most_a + most_b - p + 1
    from_a = islice(all_picks(shorten(a, most_a)), count)
    from_b = reversed(list(islice(all_picks(shorten(b, most_b)), count)))
    merges = (b"".join(sorted(x + y, reverse=True)) for x, y in zip(from_a, from_b, strict=True))
    return list(max(merges))
