"""The entrance code in plain loops and returns, as the lesson teaches it."""

from puzzlelib.entrance.algorithm import Digits


def pick(digits: Digits, k: int) -> Digits:
    """The largest k digits that keep their order."""
    stack: Digits = []
    drops = len(digits) - k
    for digit in digits:
        while drops and stack and stack[-1] < digit:
            stack.pop()
            drops -= 1
        stack.append(digit)
    return stack[:k]


def merge(a: Digits, b: Digits) -> Digits:
    """The largest way to interleave two lists."""
    merged = []
    while a or b:
        if a >= b:  # Compares whole remainders.
            merged.append(a[0])
            a = a[1:]
        else:
            merged.append(b[0])
            b = b[1:]
    return merged


def solve(a: Digits, b: Digits, p: int) -> Digits:
    """Try each way to share p digits."""
    best: Digits = []
    for k in range(p + 1):
        if k <= len(a) and p - k <= len(b):
            from_a = pick(a, k)
            from_b = pick(b, p - k)
            candidate = merge(from_a, from_b)
            if candidate > best:
                best = candidate
    return best


def suspect(a: Digits, b: Digits, p: int) -> Digits:
    """The bug hunt's quarry."""
    best: Digits = []
    for k in range(1, p + 1):
        if k <= len(a) and p - k <= len(b):
            best = max(best, merge(pick(a, k), pick(b, p - k)))
    return best
