"""Fixtures for driving the built site in Chromium. Without a browser they fail; none skips."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.browsers import CHEAP_FLAGS, Profile, Watchman, phone, usual_patience_ms
from tests.browser.host import Host
from tests.chromium import launch_options


@pytest.fixture(autouse=True)
def patience():
    expect.set_options(timeout=usual_patience_ms())


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture(scope="session")
def browser(chromium):
    with chromium.launch(**launch_options(*CHEAP_FLAGS)) as browser:
        yield browser


@pytest.fixture
def host(files):
    """This test's own server, to stop, to give a fault, or to publish a new release on."""
    host = Host(files)
    yield host
    host.stop()


@pytest.fixture
def url(host):
    return host.url


@pytest.fixture
def watchman():
    watchman = Watchman()
    yield watchman
    assert watchman.complaints == []


@pytest.fixture
def open_page(browser, watchman):
    """Makes a page with storage of its own: a touch phone with reduced motion, unless told."""
    contexts = []

    def open_page(width=390, height=844, **context_options):
        context = browser.new_context(**phone(width, height, **context_options))
        contexts.append(context)
        watchman.watch(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(open_page):
    return open_page()


@pytest.fixture
def profile(chromium, tmp_path, watchman):
    """Not yet running: `page = profile.launch()`, then `profile.close()` or `profile.kill()`."""
    profile = Profile(chromium, tmp_path / "profile", watchman, CHEAP_FLAGS)
    yield profile
    profile.close()
