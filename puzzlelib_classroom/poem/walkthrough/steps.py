"""Literature Club's events, turned into steps: a caption, a scene and a question for each."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from puzzlelib.core.wording import join_with_and
from puzzlelib.poem import algorithm, plain
from puzzlelib.poem.algorithm import GIRLS, Girls, Triggers, WordKind
from puzzlelib.poem.text import Input
from puzzlelib_classroom.model.steps import Choice, Options, Question, Step, TooLarge, step_at
from puzzlelib_classroom.poem.walkthrough.own_rule import own_score_steps, own_winners_step
from puzzlelib_classroom.poem.walkthrough.scenes import (
    Scene,
    first_scene,
    in_quotes,
    points_text,
    score_text,
)

MOST_WORDS_DRAWN = 400
MOST_TRIGGERS_DRAWN = 50
FIRST_CAPTION = "We read the poem. Each word on a girl's list can give her one point, once."
SEVERAL = "More than one"
NOBODY = "Nobody"
ZERO_CANNOT_WIN = "A score of 0 cannot win."
WHY_RIGHT = {
    "hit": "It is new in the poem, so each girl who has it gets a point.",
    "repeat": "A word counts only once.",
    "nobody's": "No list has it.",
}


def steps_of(input: Input, options: Options) -> Iterator[Step[Scene]]:
    """A first step, one for each word, and one for the winners."""
    word_count = sum(len(line) for line in input.lines)
    longest_list = max(len(own) for own in input.triggers.values())
    if word_count > MOST_WORDS_DRAWN or longest_list > MOST_TRIGGERS_DRAWN:
        raise TooLarge(f"{MOST_WORDS_DRAWN} words, and {MOST_TRIGGERS_DRAWN} trigger words each")
    scene = first_scene(input, rules=tuple(options))
    if "score" in options:
        steps = own_score_steps(options["score"], scene, input.triggers)
    else:
        steps = score_steps(scene, input.triggers)
    yield from steps
    assert steps[-1].scene is not None
    if "winners" in options:
        yield own_winners_step(options["winners"], steps[-1].scene)
    else:
        yield last_step(steps[-1].scene)


def score_steps(scene: Scene, triggers: Triggers) -> list[Step[Scene]]:
    owners = algorithm.owners_of(triggers)
    steps = [step_at((plain.solve, "scores = {}"), FIRST_CAPTION, scene)]
    for event in algorithm.score(owners, list(scene.words)):
        assert isinstance(event, algorithm.Read)
        step = word_step(scene, event.kind, owners.get(event.word, []))
        steps.append(step)
        assert step.scene is not None
        scene = step.scene
    return steps


def word_step(scene: Scene, kind: WordKind, owners: Girls) -> Step[Scene]:
    """The step that reads the next word. `owners` are the girls who have it on their lists."""
    before = replace(scene, current=len(scene.kinds))
    scores = list(scene.scores)
    changed = tuple(owners) if kind == "hit" else ()
    for girl in changed:
        scores[GIRLS.index(girl)] += 1
    after = replace(before, kinds=(*scene.kinds, kind), scores=tuple(scores), changed=changed)
    code_line = (plain.score, "found.add" if owners else "if word in own")
    caption = word_caption(before.current_word, kind, owners)
    question = who_scores(before, kind, owners)
    return step_at(code_line, caption, after, question=question, decisions=after.decisions)


def word_caption(word: str, kind: WordKind, owners: Girls) -> str:
    shown = in_quotes(word)
    if kind == "nobody's":
        return f"{shown} is on no list, so nobody gets a point."
    if kind == "repeat":
        return f"{shown} was in the poem before, so it gives no more points."
    if len(owners) == 1:
        return f"{shown} is on {owners[0]}'s list, so she gets a point."
    return f"{shown} is on the lists of {join_with_and(owners)}, so each of them gets a point."


def last_step(scene: Scene) -> Step[Scene]:
    winners = plain.winners(dict(zip(GIRLS, scene.scores, strict=True)))
    before = replace(scene, current=None)
    after = replace(before, winners=tuple(winners))
    caption = last_caption(winners, max(scene.scores))
    question = who_wins(before, winners)
    code_line = (plain.winners, "return girls")
    return step_at(code_line, caption, after, question=question, answer=after.winners)


def last_caption(winners: Girls, top: float) -> str:
    if top < 0:
        return "Every score is below 0, so nobody wins."
    if not winners:
        return "The top score is 0, so nobody wins."
    if len(winners) == 1:
        return f"{winners[0]} wins with {points_text(top)}."
    return f"{join_with_and(winners)} have the top score, {score_text(top)}, so each of them wins."


def label_for(girls: Girls) -> str:
    if not girls:
        return NOBODY
    if len(girls) == 1:
        return girls[0]
    return SEVERAL


def choices(answer: Girls, why_right: str, why_wrong: Callable[[str], str]) -> tuple[Choice, ...]:
    """The same six choices for every question, so that they give no hint of the answer."""
    right_label = label_for(answer)
    result = []
    for label in (*GIRLS, SEVERAL, NOBODY):
        right = label == right_label
        result.append(Choice(label, right, why_right if right else why_wrong(label)))
    return tuple(result)


def who_scores(scene: Scene, kind: WordKind, owners: Girls) -> Question[Scene]:
    """The question about the current word. `owners` are the girls who have it on their lists."""
    shown = in_quotes(scene.current_word)

    def why_wrong(label: str) -> str:
        if label == NOBODY:
            return f"{shown} is on a list, and it is new in the poem."
        if label in GIRLS and label not in owners:
            return f"{shown} is not on {label}'s list.{similar_word_hint(scene, label)}"
        if label == SEVERAL and len(owners) < 2:
            return f"{shown} is not on two lists."
        if kind == "repeat":
            return f"{shown} was in the poem before."
        return f"{label} does get a point. But look at the other lists too."

    answer = owners if kind == "hit" else []
    prompt = f"The next word is {shown}. Who gets a point?"
    return Question(prompt, choices(answer, WHY_RIGHT[kind], why_wrong), scene)


def similar_word_hint(scene: Scene, girl: str) -> str:
    """One more sentence if her word is in the current word, as "pen" is in "open", or holds it."""
    word = scene.current_word
    for trigger in scene.triggers[GIRLS.index(girl)]:
        if trigger in word or word in trigger:
            return f" She has {in_quotes(trigger)}, but the whole word must be the same."
    return ""


def who_wins(scene: Scene, winners: Girls) -> Question[Scene]:
    def why_wrong(label: str) -> str:
        if label == NOBODY:
            return "The top score is above 0, so somebody wins."
        if label == SEVERAL:
            return "Only one girl has the top score." if winners else ZERO_CANNOT_WIN
        if not winners:
            return f"{label} has no points."
        if label in winners:
            return f"{label} has the top score. But look at the other scores too."
        return f"Somebody has more points than {label}."

    why_right = "That is the top score." if winners else ZERO_CANNOT_WIN
    return Question("Who wins?", choices(winners, why_right, why_wrong), scene)
