"""Right solutions in many styles, and one-line bugs in them.

Each bug names the lines that it would be fair to blame: its own, and the first at which it turns
into a wrong card, digit, score or choice. These labels are model-labelled.
"""

DUO = {
    "helpers": """
def goes_on(card, top):
    same = 0
    for i in range(3):
        if card[i] == top[i]:
            same += 1
    return same == 2

def build(first, hand):
    pile = [first]
    cards = list(hand)
    while True:
        playable = [c for c in cards if goes_on(c, pile[-1])]
        if not playable:
            return pile
        pile.append(playable[0])
        cards.remove(playable[0])

def my_solve(face_up, hand):
    one = build(face_up[0], hand)
    two = build(face_up[1], hand)
    if len(one) >= len(two):
        return one
    return two
""",
    "inline": """
def my_solve(face_up, hand):
    best = []
    for start in face_up:
        pile = [start]
        left = hand[:]
        played = True
        while played:
            played = False
            for card in left:
                top = pile[-1]
                if (card[0] == top[0]) + (card[1] == top[1]) + (card[2] == top[2]) == 2:
                    pile.append(card)
                    left.remove(card)
                    played = True
                    break
        if len(pile) > len(best):
            best = pile
    return best
""",
    "recursive": """
def chain(top, hand):
    for card in hand:
        if sum(a == b for a, b in zip(card, top)) == 2:
            rest = [c for c in hand if c != card]
            return [top] + chain(card, rest)
    return [top]

def my_solve(face_up, hand):
    piles = [chain(card, hand) for card in face_up]
    return max(piles, key=len)
""",
    "class": """
class Game:
    def __init__(self, first, hand):
        self.pile = [first]
        self.hand = list(hand)

    def play(self):
        i = 0
        while i < len(self.hand):
            if len(set(self.hand[i]) & set(self.pile[-1])) == 2:
                self.pile.append(self.hand.pop(i))
                i = 0
            else:
                i += 1
        return self.pile

def my_solve(face_up, hand):
    a = Game(face_up[0], hand).play()
    b = Game(face_up[1], hand).play()
    if len(b) > len(a):
        answer = b
    else:
        answer = a
    return answer
""",
    "played": """
def my_solve(face_up, hand):
    runs = []
    for top in face_up:
        played = []
        while True:
            fit = [c for c in hand if c not in played and len(set(c) & set(top)) == 2]
            if not fit:
                break
            top = fit[0]
            played.append(top)
        runs.append(played)
    k = 0 if len(runs[0]) >= len(runs[1]) else 1
    return [face_up[k]] + runs[k]
""",
}
ENTRANCE = {
    "stack": """
def pick(digits, k):
    kept = []
    drops = len(digits) - k
    for digit in digits:
        while drops > 0 and kept and kept[-1] < digit:
            kept.pop()
            drops -= 1
        kept.append(digit)
    return kept[:k]

def merge(a, b):
    out = []
    while a or b:
        if a > b:
            out.append(a[0])
            a = a[1:]
        else:
            out.append(b[0])
            b = b[1:]
    return out

def my_solve(a, b, p):
    best = []
    for k in range(p + 1):
        if k <= len(a) and p - k <= len(b):
            code = merge(pick(a, k), pick(b, p - k))
            if code > best:
                best = code
    return best
""",
    "leetcode": """
class Solution:
    def maxNumber(self, nums1, nums2, k):
        options = []
        for i in range(max(0, k - len(nums2)), min(k, len(nums1)) + 1):
            options.append(self.mix(self.prep(nums1, i), self.prep(nums2, k - i)))
        return max(options)

    def prep(self, nums, k):
        out, start = [], 0
        while len(out) < k:
            window = nums[start:len(nums) - k + len(out) + 1]
            out.append(max(window))
            start += window.index(out[-1]) + 1
        return out

    def mix(self, x, y):
        x, y = x[:], y[:]
        return [max(x, y).pop(0) for _ in x + y]

my_solve = Solution
""",
    "recursive": """
def shed(digits, n):
    if n == 0:
        return digits
    options = [digits[:i] + digits[i + 1:] for i in range(len(digits))]
    return shed(max(options), n - 1)

def weave(a, b):
    if not a or not b:
        return a + b
    if a >= b:
        return [a[0]] + weave(a[1:], b)
    return [b[0]] + weave(a, b[1:])

def bigger(x, y):
    return x if x > y else y

def my_solve(a, b, p):
    best = []
    for k in range(max(0, p - len(b)), min(p, len(a)) + 1):
        best = bigger(best, weave(shed(a, len(a) - k), shed(b, len(b) - p + k)))
    return best
""",
    "table": """
def my_solve(a, b, p):
    states = {(0, 0)}
    code = []
    for need in range(p, 0, -1):
        moves = set()
        for i, j in states:
            reach = len(a) - i + len(b) - j - need + 1
            if part := a[i:i + reach]:
                moves.add((max(part), i + part.index(max(part)) + 1, j))
            if part := b[j:j + reach]:
                moves.add((max(part), i, j + part.index(max(part)) + 1))
        code.append(max(moves)[0])
        states = {(i, j) for digit, i, j in moves if digit == code[-1]}
    return code
""",
}
POEM = {
    "dict": """
def my_solve(triggers, lines):
    scores = {girl: 0 for girl in triggers}
    seen = []
    for line in lines:
        for word in line:
            if word not in seen:
                seen.append(word)
                for girl in triggers:
                    if word in triggers[girl]:
                        scores[girl] += 1
                        pass
    top = max(scores.values())
    winners = []
    for girl in scores:
        if scores[girl] == top and top > 0:
            winners.append(girl)
    return winners
""",
    "helper": """
def count(own, words):
    n = 0
    for word in own:
        if word in words:
            n += 1
    return n

def my_solve(triggers, lines):
    words = [word for line in lines for word in line]
    names = list(triggers)
    points = []
    for name in names:
        points.append(count(triggers[name], words))
    if max(points) == 0:
        return []
    return [names[i] for i in range(4) if points[i] == max(points)]
""",
    "running": """
def my_solve(triggers, lines):
    words = set()
    for line in lines:
        words.update(line)
    best = 1
    winners = []
    for girl, own in triggers.items():
        score = len(words & set(own))
        if score > best:
            best = score
            winners = [girl]
        elif score == best:
            winners.append(girl)
    return winners
""",
    "sets": """
def my_solve(triggers, lines):
    words = {word for line in lines for word in line}
    scores = {girl: len(words & set(own)) for girl, own in triggers.items()}
    top = max(scores.values())
    return {girl for girl in scores if scores[girl] == top > 0}
""",
}
STYLES = {"duo": DUO, "entrance": ENTRANCE, "poem": POEM}

# The style, the right text, and the wrong text.
BUGS = [
    ("duo helpers", "same == 2", "same >= 1"),
    ("duo helpers", "range(3)", "range(2)"),
    ("duo helpers", "cards = list(hand)", "cards = hand"),
    ("duo helpers", "goes_on(c, pile[-1])", "goes_on(c, pile[0])"),
    ("duo helpers", "in cards if", "in cards[::-1] if"),
    ("duo helpers", "len(one) >= len(two)", "len(one) > len(two)"),
    ("duo helpers", "        return pile", "        return pile[1:]"),
    ("duo helpers", "build(face_up[1]", "build(face_up[0]"),
    ("duo inline", "                    played = True", "                    pass"),
    ("duo inline", "left = hand[:]", "left = hand"),
    ("duo inline", "left = hand[:]", "left = hand[:-1]"),
    ("duo inline", "len(pile) > len(best)", "len(pile) >= len(best)"),
    ("duo inline", "return best", "return pile"),
    ("duo inline", "break", "pass"),
    ("duo inline", "pile.append(card)", "pile.insert(0, card)"),
    ("duo recursive", "== 2", "== 1"),
    ("duo recursive", "c != card]", "c > card]"),
    ("duo recursive", "max(piles", "min(piles"),
    ("duo class", "                i = 0", "                pass"),
    ("duo class", "self.hand = list(hand)", "self.hand = hand"),
    ("duo class", "len(b) > len(a)", "len(b) >= len(a)"),
    ("duo played", "fit[0]", "fit[-1]"),
    ("duo played", ">= len(runs[1])", "> len(runs[1])"),
    ("entrance stack", "kept[-1] < digit", "kept[-1] <= digit"),
    ("entrance stack", "while drops > 0 and", "if drops > 0 and"),
    ("entrance stack", "drops -= 1", "pass"),
    ("entrance stack", "return kept[:k]", "return kept"),
    ("entrance stack", "if a > b:", "if a[:1] > b[:1]:"),
    ("entrance stack", "while a or b", "while a and b"),
    ("entrance stack", "range(p + 1)", "range(p)"),
    ("entrance stack", "range(p + 1)", "range(1, p + 1)"),
    ("entrance stack", "if code > best", "if code"),
    ("entrance stack", "return best", "return code"),
    ("entrance leetcode", "out.append(max(window))", "out.append(min(window))"),
    ("entrance leetcode", "len(out) + 1]", "len(out) + 1][:2]"),
    ("entrance leetcode", "max(x, y).pop(0)", "(x or y).pop(0)"),
    ("entrance leetcode", "return max(options)", "return options[0]"),
    ("entrance leetcode", "(out[-1]) + 1", "(out[-1])"),
    ("entrance table", "max(moves)[0]", "max(moves)[-1]"),
    ("entrance recursive", "if a >= b", "if a[0] >= b[0]"),
    ("entrance recursive", "x if x > y else y", "y"),
    ("entrance recursive", "max(options)", "options[-1]"),
    ("entrance table", "digit == code[-1]}", "(digit, i, j) == max(moves)}"),
    ("poem dict", "if word not in seen", "if word"),
    ("poem dict", "pass", "break"),
    ("poem dict", "scores[girl] += 1", "scores[girl] = 1"),
    ("poem dict", "for line in lines", "for line in lines[1:]"),
    ("poem dict", " and top > 0", ""),
    ("poem dict", "return winners", "return winners[:1]"),
    ("poem helper", "word in words:", "word in ' '.join(words):"),
    ("poem helper", "for word in own", "for word in own[1:]"),
    ("poem helper", "in range(4)", "in range(3)"),
    ("poem helper", "max(points) == 0", "max(points) < 0"),
    ("poem helper", "points.append(count", "points.insert(0, count"),
    ("poem running", "best = 1", "best = 0"),
    ("poem running", "winners.append(girl)", "winners = [girl]"),
    ("poem running", "words.update(line)", "words = set(line)"),
    ("poem sets", "for line in lines for", "for line in lines[:1] for"),
    ("poem sets", "== top > 0", "> 0"),
]
