"""Every verdict that a check can give, and what the report says about it."""

from typing import Literal, NamedTuple

# What went wrong, when it is something other than a wrong answer.
Fault = Literal[
    "not-written",
    "timeout",
    "flood",
    "memory",
    "recursion",
    "exit",
    "input",
    "exception",
    "crash",
    "wrong-type",
    "no-return",
    "no-output",
    "wrong-format",
    "changes-input",
    "not-started",
    "syntax",
    "signature",
    "unsteady",
    "unsendable",
    "calls-solver",
    "unreadable",
    "not-marked",
]
Verdict = Literal["passed", "wrong-answer", "too-slow", Fault]


class Meaning(NamedTuple):
    headline: str
    advice: str  # report.py fills in the parts in curly brackets.


MEANINGS: dict[Verdict, Meaning] = {
    "passed": Meaning(
        "Passed", "Your {function_or_program} gave the right answer on all {tested}."
    ),
    "not-written": Meaning(
        "Not written yet", "Write your code in place of the ..., and run it again."
    ),
    "wrong-answer": Meaning(
        "Wrong answer",
        "Solve this input on paper. Then see where your code does something different.",
    ),
    "timeout": Meaning(
        "It did not finish",
        "Look for a loop that never ends, or a search that tries too many things.",
    ),
    "too-slow": Meaning(
        "It did not finish",
        "It is too slow for a large input, or a loop never ends.",
    ),
    "flood": Meaning("Too much output", "Look for a print inside a loop that never ends."),
    "memory": Meaning(
        "Too much memory",
        "Look for a list that keeps growing, or one that is far too large.",
    ),
    "recursion": Meaning(
        "It calls itself too many times",
        "Does every call get closer to a case that stops?",
    ),
    "exit": Meaning("It called exit()", "Let it {return_or_print} the answer and end normally."),
    "input": Meaning("It waited for input()", "Nobody types during a check: {about_input}."),
    "exception": Meaning(
        "It stopped with an error", "Follow your code on this input, up to the error."
    ),
    "crash": Meaning(
        "It crashed", "Look for an index out of range, or recursion that never stops."
    ),
    "wrong-type": Meaning("Wrong type", "Return {returns}."),
    "no-return": Meaning("It returned None", "The function must always return {returns}."),
    "no-output": Meaning("It printed nothing", "Print the answer on standard output."),
    "wrong-format": Meaning(
        "Wrong output format",
        "Print only the answer, in the expected form. Print other things to standard error.",
    ),
    "changes-input": Meaning(
        "It changes a list that it is given",
        "Its answer is right, but that list is needed again later. Make a copy with list(...), "
        "and change only the copy.",
    ),
    "not-started": Meaning(
        "It could not be started", "Check the file's name, and the folder you are in."
    ),
    "syntax": Meaning("It has a syntax error", "Python cannot run it until you correct that line."),
    "signature": Meaning(
        "Wrong parameters", "This check needs a function that takes ({parameters})."
    ),
    "unsteady": Meaning(
        "It gives different answers for one input",
        "Does it keep something from one call to the next? A variable that is made outside the "
        "function keeps its value, and so does a default argument.",
    ),
    "unsendable": Meaning(
        "It could not be tested",
        "It is tested in another process, and we cannot send it there.",
    ),
    "calls-solver": Meaning(
        "It calls puzzlelib's own solver", "The exercise is to write your own."
    ),
    "unreadable": Meaning("The file could not be read", "It needs to be handed in again."),
    "not-marked": Meaning("It was not marked", "The solution may still be right."),
}
