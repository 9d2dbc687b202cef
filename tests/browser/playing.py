"""What a student does with a player, in a notebook or on a page."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.driver import press

both_browsers = pytest.mark.parametrize("page", ["chromium", "firefox"], indirect=True)


def practise(player, steps, keys_only=False):
    """Answer every question: the first one wrongly at first, and the rest right away."""
    caption = player.locator(".pl-caption")
    feedback = player.locator(".pl-feedback")

    def choose(question, choice):
        """Take turns to click in the picture, to press a key, and to press a button."""
        number = question.choices.index(choice)
        thing = player.locator(f'.pl-picture [data-label="{choice.label}"]')
        if keys_only or asked % 3 == 1:
            player.page.keyboard.press(str(number + 1))
        elif asked % 3 == 0 and thing.count():
            thing.first.click()
        else:
            press(player, choice.label)

    asked = 0
    for step in steps[1:]:
        if step.spoiler:
            continue
        player.page.keyboard.press("ArrowRight")
        question = step.question
        if question:
            expect(caption).to_have_text(question.prompt)
            expect(player.locator("mark, .pl-true")).to_have_count(0)
            if not asked:
                wrong = next(
                    choice for choice in question.choices if not (choice.right or choice.harmless)
                )
                choose(question, wrong)
                expect(feedback).to_have_text(f"No. {wrong.reason}")
                for part in (caption, player.locator(".pl-choices"), feedback):
                    expect(part).to_be_in_viewport(ratio=0.95)
                player.page.keyboard.press("End")  # There is no way round an open question.
                expect(caption).to_have_text(question.prompt)
            (right,) = [choice for choice in question.choices if choice.right]
            choose(question, right)
            asked += 1
        expect(caption).to_have_text(step.caption)
    reason = f"Right. {right.reason} " if question else ""  # If the last step had a question.
    expect(feedback).to_have_text(f"{reason}{asked - 1} of {asked} right on the first try.")


def serious_violations(page, selector):
    found = Axe().run(page, context=selector).response["violations"]
    return [
        (violation["id"], [node["html"] for node in violation["nodes"]])
        for violation in found
        if violation["impact"] in ("serious", "critical")
    ]
