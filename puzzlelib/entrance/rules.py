"""The entrance code with a user's own `pick`, `merge` or `best`."""

from puzzlelib.core.rules import Impossible, Rules, chosen_from, index_of_best
from puzzlelib.entrance import plain
from puzzlelib.entrance.algorithm import Digits, splits
from puzzlelib.entrance.text import Input


def solve_with_rules(input: Input, rules: Rules) -> Digits:
    a, b, p = input
    codes = []
    for k in splits(a, b, p):
        codes.append(merge(pick(a, k, rules), pick(b, p - k, rules), rules))
    code = codes[index_of_best(rules["best"], codes)] if "best" in rules else max(codes)
    return list(map(int, code))


def pick(digits: Digits, k: int, rules: Rules) -> Digits:
    return rules["pick"].call(check_pick, digits, k) if "pick" in rules else plain.pick(digits, k)


def merge(a: Digits, b: Digits, rules: Rules) -> Digits:
    return rules["merge"].call(check_merge, a, b) if "merge" in rules else plain.merge(a, b)


def check_pick(result: object, digits: Digits, k: int) -> Digits:
    advice = f"Return a list of {k} of those digits, as ints. Use each at most once."
    return digits_from(digits, k, result, advice if k > 0 else "k is 0, so return [].")


def check_merge(result: object, a: Digits, b: Digits) -> Digits:
    advice = "Return a list of ints: all the digits of the two lists, with any repeats."
    return digits_from(a + b, len(a + b), result, advice)


def digits_from(given: Digits, count: int, result: object, advice: str) -> Digits:
    digits = chosen_from(given, result, advice)
    if len(digits) != count or isinstance(result, set):  # A set has no order.
        raise Impossible(advice)
    return digits
