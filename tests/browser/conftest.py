import pytest

from tests.browser.driver import CHROMIUM, SCREEN, chromium, jupyterlab


@pytest.fixture(scope="package")
def browser(need):
    need(CHROMIUM, "chromium, which the browser tests look for on PATH,")
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def lab(browser, tmp_path_factory):
    with jupyterlab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture
def page(browser):
    page, errors = browser.new_page(viewport=SCREEN), []
    page.on("pageerror", lambda error: errors.append(error.stack or error.message))
    yield page
    page.close()
    assert [error for error in errors if "/static/lab/" not in error] == []  # Not JupyterLab's own.
