from functools import cache

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driver import CHROMIUM, FIREFOX, SCREEN, jupyterlab, launch

# JupyterLab's own errors; and anywidget's when a machine is slow, which the player is proof against.
# Firefox also sometimes reports that JupyterLite's service worker did not give it the tab's icon.
NOT_OURS = "/static/lab/", "[anywidget] Failed to initialize model", "/static/favicons/"


@pytest.fixture(scope="package")
def browsers(need):
    need(CHROMIUM or FIREFOX, "a browser, which must be on PATH,")  # Before Playwright starts.

    @cache
    def browser(name):
        need({"chromium": CHROMIUM, "firefox": FIREFOX}[name], f"{name}, which must be on PATH,")
        return launch(playwright, name)

    with sync_playwright() as playwright:
        yield browser


@pytest.fixture(scope="package")
def lab(tmp_path_factory):
    with jupyterlab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture
def page(browsers, request):
    """In Chromium, or in each browser for a test marked `both_browsers`."""
    page, errors = browsers(getattr(request, "param", "chromium")).new_page(viewport=SCREEN), []
    page.on("pageerror", lambda error: errors.append(f"{error.message} {error.stack}"))
    yield page
    page.close()
    assert [error for error in errors if not any(sign in error for sign in NOT_OURS)] == []
