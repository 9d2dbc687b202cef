"""What a learner does with a player, in a notebook or on a page."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.driver import press


def practise(player, steps, keys_only=False):
    """Answer every question: the first one wrongly at first, and the rest right away."""
    caption, feedback = player.locator(".pl-caption"), player.locator(".pl-feedback")

    def choose(question, choice):
        number = question.choices.index(choice)
        if keys_only or number % 2:
            player.page.keyboard.press(str(number + 1))
        else:
            press(player, choice.label)

    asked = 0
    for step in (step for step in steps[1:] if not step.spoiler):
        player.page.keyboard.press("ArrowRight")
        if question := step.question:
            expect(caption).to_have_text(question.prompt)
            expect(player.locator("mark, .pl-true")).to_have_count(0)
            if not asked:
                wrong = next(choice for choice in question.choices if not choice.right)
                choose(question, wrong)
                expect(feedback).to_have_text(f"Not quite. {wrong.reason}")
                player.page.keyboard.press("End")  # There is no way round an open question.
                expect(caption).to_have_text(question.prompt)
            choose(question, next(choice for choice in question.choices if choice.right))
            asked += 1
        expect(caption).to_have_text(step.caption)
    expect(feedback).to_have_text(f"{asked - 1} of {asked} right first time.")


def serious_violations(page, selector):
    found = Axe().run(page, context=selector).response["violations"]
    return [
        (violation["id"], [node["html"] for node in violation["nodes"]])
        for violation in found
        if violation["impact"] in ("serious", "critical")
    ]
