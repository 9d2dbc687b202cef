"""The steps of a user's own `score` or `winners`."""

import time
from contextlib import suppress
from dataclasses import replace

from puzzlelib.core.errors import InputError
from puzzlelib.core.wording import join_with_and
from puzzlelib.poem.algorithm import GIRLS, Triggers, WordKind, Words
from puzzlelib.poem.rules import check_score, check_winners
from puzzlelib_classroom.model import limits
from puzzlelib_classroom.model.rules import Rule
from puzzlelib_classroom.model.steps import Step
from puzzlelib_classroom.poem.walkthrough.scenes import Scene, in_quotes, score_text, winners_text


def own_score_steps(rule: Rule, scene: Scene, triggers: Triggers) -> list[Step[Scene]]:
    """After each word, a girl's bar shows her score for the words that have been read."""
    history = scores_after_each_word(rule, triggers, list(scene.words))
    every_score = {score for scores in history for score in scores.values()}
    scene = replace(
        with_scores(scene, history[0]),
        bar_ends=(min(0, *every_score), max(0, *every_score)),
        widest_score=max(sorted(map(score_text, every_score)), key=len),
    )
    caption = "We read the poem. After each word, your rule scores all the words that we have read."
    steps = [rule.step(caption, scene)]
    for i, scores in enumerate(history[1:]):
        changed = tuple(girl for girl in scores if scores[girl] != history[i].get(girl))
        kind: WordKind = "hit" if changed else "nobody's"
        kinds = (*scene.kinds, kind)
        scene = replace(with_scores(scene, scores), current=i, kinds=kinds, changed=changed)
        news = [f"{girl}'s score is {score_text(scores[girl])}" for girl in changed]
        said = f"your rule says that {join_with_and(news) or 'the scores stay the same'}"
        if scene.unscored and not changed:
            said = f"we have no score from your rule for {join_with_and(scene.unscored)}"
        caption = f"After {in_quotes(scene.current_word)}, {said}."
        steps.append(rule.step(caption, scene, decisions=scene.decisions))
    return steps


def scores_after_each_word(rule: Rule, triggers: Triggers, words: Words) -> list[dict[str, float]]:
    """The first are for no words. Only the call with the whole poem must give a score."""
    history: list[dict[str, float]] = [{} for _ in words]
    deadline = time.monotonic() + limits.MOST_SECONDS  # Each of these calls might never end.
    for count, scores in enumerate(history):
        for girl in GIRLS:
            if time.monotonic() < deadline:
                with suppress(InputError):  # Such as max() of no words.
                    scores[girl] = rule.call(check_score, triggers[girl], words[:count])
    return [*history, {girl: rule.call(check_score, triggers[girl], words) for girl in GIRLS}]


def with_scores(scene: Scene, scores: dict[str, float]) -> Scene:
    unscored = tuple(girl for girl in GIRLS if girl not in scores)
    return replace(scene, scores=tuple(scores.get(girl, 0) for girl in GIRLS), unscored=unscored)


def own_winners_step(rule: Rule, scene: Scene) -> Step[Scene]:
    winners = tuple(rule.call(check_winners, dict(zip(GIRLS, scene.scores, strict=True))))
    caption = f"Your rule says that {winners_text(winners)}."
    return rule.step(caption, replace(scene, current=None, winners=winners), answer=winners)
