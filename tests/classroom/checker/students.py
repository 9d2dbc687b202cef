"""Solutions as students might write them. They share no code with the package."""

from functools import cache
from itertools import combinations, permutations

# Uno Duo


def match(a, b):
    return (a[0] == b[0]) + (a[1] == b[1]) + (a[2] == b[2])


def duo_solver(slip=None):
    def build(start, hand):
        pile, i = [start], 0
        while i < len(hand):
            same = match(hand[i], pile[-1])
            good = same >= 1 if slip == "any" else same == 2
            if slip == "no symbol":
                good = hand[i][:2] == pile[-1][:2]
            if slip == "yellow four" and hand[i][:2] == "Y4":
                good = False
            if good and not (slip == "six at most" and len(pile) == 7):
                pile.append(hand.pop(i))
                i = i if slip == "one pass" else 0
            else:
                i += 1
        return pile

    def solve(face_up, hand):
        if slip == "rightmost":
            hand.reverse()
        one = build(face_up[0], hand if slip == "shared" else hand[:])
        two = build(face_up[1], hand)
        if slip == "nothing" and len(one) == len(two) == 1:
            return None
        if slip == "pile 1":
            return one
        if slip in ("tie", "tie and shared") and len(one) == len(two):
            return two
        return two if len(two) > len(one) else one

    return solve


def duo_longest(face_up, hand):
    paths = [[card] for card in face_up]
    while more := [[*p, c] for p in paths for c in hand if c not in p and match(c, p[-1]) == 2]:
        paths = more
    return paths[-1]


def duo_two_mistakes(face_up, hand):
    return duo_solver("one pass")(face_up[::-1], hand)


def duo_recursive(face_up, hand):
    def grow(*pile):
        print("pile", pile)
        found = [c for c in hand if c not in pile and match(c, pile[-1]) == 2]
        return grow(*pile, found[0]) if found else pile

    return sorted(map(grow, face_up), key=lambda pile: -len(pile))[0]


# The entrance code


def pick(digits, k):
    out, start = [], 0
    for left in range(k, 0, -1):
        window = digits[start : len(digits) - left + 1]
        out.append(max(window))
        start += window.index(out[-1]) + 1
    return out


def merge(a, b):
    a, b = a[:], b[:]
    return [max(a, b).pop(0) for _ in a + b]


def merge_by_index(first):
    def merged(a, b):
        i, j, out = 0, 0, []
        while i < len(a) or j < len(b):
            if j == len(b) or (i < len(a) and first(a, i, b, j)):
                out, i = [*out, a[i]], i + 1
            else:
                out, j = [*out, b[j]], j + 1
        return out

    return merged


ties_left = merge_by_index(lambda a, i, b, j: a[i] >= b[j])
ties_right = merge_by_index(lambda a, i, b, j: a[i] > b[j])
short_sighted = merge_by_index(lambda a, i, b, j: a[i : i + 20] > b[j : j + 20])
two_ahead = merge_by_index(lambda a, i, b, j: a[i : i + 2] > b[j : j + 2])


@merge_by_index
def padding(a, i, b, j):
    for n in range(max(len(a), len(b))):
        x, y = a[min(i + n, len(a) - 1)], b[min(j + n, len(b) - 1)]
        if x != y:
            return x > y
    return False


def code_solver(merge=merge, edge=0):
    def solve(a, b, p):
        shares = [k for k in range(edge, p + 1 - edge) if k <= len(a) and p - k <= len(b)]
        return max(merge(pick(a, k), pick(b, p - k)) for k in shares)

    return solve


def code_stops_short(a, b, p):
    best = [0] * p
    for k in range(max(0, p - len(b)), min(p, len(a))):
        best = max(best, merge(pick(a, k), pick(b, p - k)))
    return best


def code_one_path(a, b, p):
    out = []
    for need in range(p, 0, -1):
        reach = len(a) + len(b) - need + 1
        x, y = max(a[:reach], default=-1), max(b[:reach], default=-1)
        if x >= y:
            a = a[a.index(x) + 1 :]
        else:
            b = b[b.index(y) + 1 :]
        out.append(max(x, y))
    return out


def code_all_paths(a, b, p):
    """Right: it keeps every state that ties."""
    states = {(0, 0)}
    for need in range(p, 0, -1):
        moves = set()
        for i, j in states:
            reach = len(a) - i + len(b) - j - need + 1
            if part := a[i : i + reach]:
                moves.add((max(part), i + part.index(max(part)) + 1, j))
            if part := b[j : j + reach]:
                moves.add((max(part), i, j + part.index(max(part)) + 1))
        best = max(moves)[0]
        states = {(i, j) for digit, i, j in moves if digit == best}
        yield best


def code_noisy(a, b, p):
    @cache
    def best(k):
        code = merge(pick(a, k), pick(b, p - k))
        for n in range(p):
            print("so far", code[:n])
        return tuple(code)

    return max(map(best, range(max(0, p - len(b)), min(p, len(a)) + 1)))


def code_as_number(a, b, p):
    return [int(d) for d in str(int("".join(map(str, code_solver()(a, b, p)))))]


def code_brute_force(a, b, p):
    picks = (
        (x, y) for k in range(p + 1) for x in combinations(a, k) for y in combinations(b, p - k)
    )
    return max(merge(list(x), list(y)) for x, y in picks)


# Literature Club


def poem_solver(slip=None):
    def solve(triggers, lines):
        points, used = dict.fromkeys(triggers, 0), []
        for line in lines[:9] if slip == "nine lines" else lines:
            if slip == "each line":
                used = []
            for word in line:
                if word not in used or slip == "repeats":
                    used.append(word)
                    for girl in triggers:
                        if word in triggers[girl]:
                            points[girl] += 1
                            if slip == "first owner":
                                break
        if slip == "parts":
            text = "\n".join(map(" ".join, lines))
            points = {g: len({w for w in triggers[g] if w in text}) for g in triggers}
        top = max(points.values())
        if slip == "first winner" and top:
            return [max(points, key=points.get)]
        if slip == "anyone":
            return [girl for girl in points if points[girl]]
        return [girl for girl in points if points[girl] == top and (top or slip == "zero")]

    return solve


def poem_set(triggers, lines):
    words = set().union(*lines)
    lines.clear()
    top = max(len(words & set(own)) for own in triggers.values())
    return {girl for girl, own in triggers.items() if len(words & set(own)) == top > 0}


def poem_backwards(triggers, lines):
    return next(p for p in permutations(poem_solver()(triggers, lines)[::-1]))
