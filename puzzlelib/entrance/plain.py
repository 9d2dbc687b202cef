"""The entrance code's solution in plain Python. Read this file first.

The code is the largest number of p digits that two lists can make: a student's ID, a, and an
enrolment number, b. Digits from the same list must stay in their order. From [2, 6, 5] and
[1, 5, 8, 2], with p = 4, it is [8, 6, 5, 2].

Start with `solve`. For each way to split p between the two lists, it picks the best digits from
each list, and merges the two picks. The largest of these codes is the answer.

algorithm.py is the same method, but it reports each step.
fast.py gives the same answers in much less time, and is what `entrance.solve` runs.
"""

Digits = list[int]


def pick(digits: Digits, k: int) -> Digits:
    """The largest number of k digits, kept in order."""
    kept: Digits = []
    may_remove = len(digits) - k
    for digit in digits:
        while may_remove > 0 and kept and kept[-1] < digit:
            kept.pop()
            may_remove -= 1
        kept.append(digit)
    return kept[:k]  # If too many are left, cut the end.


def merge(a: Digits, b: Digits) -> Digits:
    """The largest number that uses all of both lists."""
    merged = []
    while a or b:
        if a >= b:  # On a tie, later digits decide.
            merged.append(a[0])
            a = a[1:]
        else:
            merged.append(b[0])
            b = b[1:]
    return merged


def solve(a: Digits, b: Digits, p: int) -> Digits:
    """The largest code of p digits from a and b."""
    best: Digits = []
    for k in range(p + 1):
        if k <= len(a) and p - k <= len(b):
            from_a = pick(a, k)
            from_b = pick(b, p - k)
            code = merge(from_a, from_b)
            if code > best:
                best = code
    return best


def suspect(a: Digits, b: Digits, p: int) -> Digits:
    """A wrong version of `solve`. It has one bug."""
    best: Digits = []
    for k in range(1, p + 1):
        if k <= len(a) and p - k <= len(b):
            best = max(best, merge(pick(a, k), pick(b, p - k)))
    return best
