"""Every code that an input can make, found in the slowest and surest way."""


def brute_force(a, b, p):
    """Every code of p digits. Any digit can be first, and the digits before it are then lost."""
    if p == 0:
        return [[]]
    codes = []
    for source, other in ((a, b), (b, a)):
        for i, digit in enumerate(source):
            for rest in brute_force(source[i + 1 :], other, p - 1):
                codes.append([digit, *rest])
    return codes
