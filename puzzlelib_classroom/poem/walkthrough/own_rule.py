"""The steps of a user's own `score` or `winners`."""

from dataclasses import replace
from numbers import Real
from typing import Any

from puzzlelib.core.errors import InputError
from puzzlelib.core.wording import join_with_and
from puzzlelib.poem.algorithm import GIRLS, Triggers, WordKind
from puzzlelib_classroom.model.rules import Rule
from puzzlelib_classroom.model.steps import Step
from puzzlelib_classroom.poem.walkthrough.scenes import Scene, in_quotes, score_text

LARGEST_SCORE = 1e300  # A bar's length is worked out with floats, which end soon after this.


def own_score_steps(rule: Rule, scene: Scene, triggers: Triggers) -> list[Step[Scene]]:
    """After each word, a girl's bar shows her score for the words that have been read."""
    words = list(scene.words)
    try:
        history = [scores_for(rule, triggers, [])]
    except InputError:  # Such as a division by len(words). Only an empty poem needs this call.
        if not words:
            raise
        history = [scene.scores]
    history += [scores_for(rule, triggers, words[: i + 1]) for i in range(len(words))]
    every_score = {score for scores in history for score in scores}
    scene = replace(
        scene,
        scores=history[0],
        bar_ends=(min(0, *every_score), max(0, *every_score)),
        widest_score=max(sorted(map(score_text, every_score)), key=len),
    )
    caption = "We read the poem. After each word, your rule scores all the words that we have read."
    steps = [rule.step(caption, scene)]
    for i, scores in enumerate(history[1:]):
        news = {}
        for girl, old, new in zip(GIRLS, scene.scores, scores, strict=True):
            if new != old:
                news[girl] = f"{girl}'s score is {score_text(new)}"
        kind: WordKind = "hit" if news else "nobody's"
        kinds = (*scene.kinds, kind)
        scene = replace(scene, current=i, kinds=kinds, scores=scores, changed=tuple(news))
        said = join_with_and(list(news.values())) or "the scores stay the same"
        caption = f"After {in_quotes(words[i])}, your rule says that {said}."
        steps.append(rule.step(caption, scene, decisions=scene.decisions))
    return steps


def scores_for(rule: Rule, triggers: Triggers, words: list[str]) -> tuple[float, ...]:
    advice = "Return an ordinary number, like 2 or -0.5."
    return tuple(rule.call(is_score, advice, own=triggers[girl], words=words) for girl in GIRLS)


def is_score(result: Any) -> bool:
    is_number = isinstance(result, Real)
    return is_number and abs(result) < LARGEST_SCORE  # This is False for nan too.


def own_winners_step(rule: Rule, scene: Scene) -> Step[Scene]:
    advice = "Return a list of girls, like ['Yuri'], with each name at most once."
    winners = tuple(rule.call(is_girls, advice, scores=dict(zip(GIRLS, scene.scores, strict=True))))
    verb = "win" if len(winners) > 1 else "wins"
    caption = f"Your rule says that {join_with_and(winners) or 'nobody'} {verb}."
    return rule.step(caption, replace(scene, current=None, winners=winners), answer=winners)


def is_girls(result: object) -> bool:
    if not isinstance(result, list | tuple):
        return False
    return all(girl in GIRLS and result.count(girl) == 1 for girl in result)
