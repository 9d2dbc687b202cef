"""Literature Club's events, turned into steps: a caption, a scene and a question for each."""

from collections.abc import Iterator
from dataclasses import replace

from puzzlelib.classroom.model.generics import Options
from puzzlelib.classroom.model.steps import Step, step_at, too_large_to_draw
from puzzlelib.core.events import outcome
from puzzlelib.core.wording import join_with_and
from puzzlelib.poem import algorithm, plain
from puzzlelib.poem.algorithm import GIRLS, Girls, Triggers
from puzzlelib.poem.text import Input
from puzzlelib.poem.walkthrough.own_rule import own_score_steps, own_winners_step
from puzzlelib.poem.walkthrough.questions import in_quotes, who_scores, who_wins
from puzzlelib.poem.walkthrough.scenes import Scene, WordKind, first_scene, points_text, score_text

MOST_WORDS_DRAWN = 400
MOST_TRIGGERS_DRAWN = 50
FIRST_CAPTION = "We read the poem. Each word on a girl's list can give her one point, once."


def steps_of(input: Input, options: Options) -> Iterator[Step[Scene]]:
    """A first step, one for each word, and one for the winners."""
    if is_too_large(input):
        limit = f"{MOST_WORDS_DRAWN} words, and {MOST_TRIGGERS_DRAWN} trigger words each"
        yield too_large_to_draw(limit, outcome(algorithm.winners(input.triggers, input.lines)))
        return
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
        match event:
            case algorithm.Hit(word):
                step = word_step(scene, "hit", owners[word])
            case algorithm.Repeat(word):
                step = word_step(scene, "repeat", owners[word])
            case _:
                step = word_step(scene, "nobody's", [])
        steps.append(step)
        assert step.scene is not None
        scene = step.scene
    return steps


def is_too_large(input: Input) -> bool:
    word_count = sum(len(line) for line in input.lines)
    longest_list = max(len(own) for own in input.triggers.values())
    return word_count > MOST_WORDS_DRAWN or longest_list > MOST_TRIGGERS_DRAWN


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
