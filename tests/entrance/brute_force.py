"""Every code that an input can make, found in the slowest and surest way."""


def brute_force(a, b, p):
    """Every way to skip or take the front of either list."""
    if p == 0:
        return [[]]
    return [
        [first[i], *rest]
        for first, other in ((a, b), (b, a))
        for i in range(len(first))
        for rest in brute_force(first[i + 1 :], other, p - 1)
    ]
