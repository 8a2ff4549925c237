"""Fixtures for driving the built site in Chromium. Without a browser they fail; none skips.

A test marked `warm` is not about loading or installing, and so does not pay for them: it has no
service worker, and its `url` and `page` are those of one `WarmContext`. What belongs to a whole
context, such as the clock, the language and routes, needs `open_page`.
"""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.browsers import CHEAP_FLAGS, Profile, Watchman, phone, usual_patience_ms
from tests.browser.host import Host
from tests.browser.warm import WarmContext
from tests.chromium import launch_options
from web.builder.files import read_tree


@pytest.fixture(autouse=True)
def patience():
    expect.set_options(timeout=usual_patience_ms())


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture(scope="session")
def browser(chromium):
    with chromium.launch(**launch_options(*CHEAP_FLAGS, whole=False)) as browser:
        yield browser


@pytest.fixture
def host(files):
    """This test's own server, to stop, to give a fault, or to publish a new release on."""
    host = Host(files)
    yield host
    host.stop()


@pytest.fixture(scope="session")
def shared_host(site):
    host = Host(read_tree(site))
    yield host
    host.stop()


@pytest.fixture(scope="session")
def warm_context(browser, shared_host):
    return WarmContext(browser, shared_host.url)


@pytest.fixture
def is_warm(request):
    return request.node.get_closest_marker("warm") is not None


@pytest.fixture
def url(request, is_warm):
    return request.getfixturevalue("shared_host" if is_warm else "host").url


@pytest.fixture
def watchman():
    watchman = Watchman()
    yield watchman
    assert watchman.complaints == []


@pytest.fixture
def open_page(browser, watchman, is_warm):
    """Makes a page with storage of its own: a touch phone with reduced motion, unless told."""
    contexts = []

    def open_page(width=390, height=844, **context_options):
        context_options.setdefault("service_workers", "block" if is_warm else "allow")
        context = browser.new_context(**phone(width, height, **context_options))
        contexts.append(context)
        watchman.watch(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(request, open_page, is_warm):
    if is_warm:
        context = request.getfixturevalue("warm_context")
        yield context.open_tab()
        assert context.close_tabs() == []
    else:
        yield open_page()


@pytest.fixture
def profile(chromium, tmp_path, watchman):
    """Not yet running: `page = profile.launch()`, then `profile.close()` or `profile.kill()`."""
    profile = Profile(chromium, tmp_path / "profile", watchman, CHEAP_FLAGS)
    profile.whole = False
    yield profile
    profile.close()
