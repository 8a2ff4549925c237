"""The site works from any static host, and says what is wrong when it cannot."""

import re
import threading

import pytest
from playwright.sync_api import expect

from tests.browser import faults
from tests.browser.player import Player
from tests.browser.store import NO_GAME
from tests.browser.visits import (
    WASM,
    assert_plays_on,
    cached,
    downloads,
    evict,
    install,
    name_of,
    only,
    revisit_offline,
    wait_for_status,
)
from tests.releases import build_edited

# By what fetches them, since each of those has its own way to try again.
BAD_FILES = [
    [
        (WASM, faults.connection_cut),
        (WASM, faults.html_instead),
        (WASM, faults.half_uploaded),
        ("pyodide-*.js.xz", faults.half_uploaded),
        ("library-*", faults.missing),
        ("*.nnue.xz", faults.connection_cut),
        ("engine-*", faults.altered),
    ],
    [("worker-*", faults.html_instead), ("worker-*", faults.half_uploaded)],
    [("main-*.js", faults.half_uploaded)],
    [("main-*.css", faults.missing)],
    [("screens-*.css", faults.html_instead)],
]
HURRY_TIMERS = """() => {
  const wait = setTimeout;
  self.setTimeout = (then, ms) => wait(then, ms / 100);
}"""


def test_copies_on_one_origin_keep_apart_and_leave_other_caches_alone(page, host, files):
    host.sites |= {"/my%20games/spider/": files, "/other/": {"index.html": b"Another app"}}
    nested = f"{host.url}my games/spider/"
    page.goto(f"{host.url}other/")
    page.evaluate("async () => (await caches.open('other')).put('/other/data', new Response())")

    install(page, host.url, "2-3")
    host.sent.clear()
    install(page, nested, "deal")
    astray = [r.path for r in host.sent if r.status != 200 or r.path.startswith("/assets/")]
    assert astray == []
    expect(page.get_by_role("button", name="Update")).to_have_count(0)
    page.goto(f"{host.url}other/")
    expect(page.locator("body")).to_have_text("Another app")

    player = revisit_offline(page, host, nested)
    assert_plays_on(player, "deal")
    player.page.goto(host.url)
    assert_plays_on(player.wait_for_table(), "2-3")
    assert "/other/data" in cached(player.page)


def test_a_folder_served_without_its_slash_gets_it_back(open_page, host, files):
    def without_slash(reply):
        if reply.path == "/spider":
            reply.status, reply.body = 200, files["index.html"]
            reply.headers["Content-Type"] = "text/html"

    def never_with_slash(reply):
        without_slash(reply)
        if reply.path == "/spider/":
            reply.status, reply.headers["Location"] = 307, "/spider"

    page = open_page(service_workers="block")
    host.sites, host.fault = {"/spider/": files}, never_with_slash
    page.goto(f"{host.url}spider?from=mail#suits=2&deal=1")
    assert_explains(page, "Could not load")
    host.fault = without_slash
    page.get_by_role("button", name="Retry").click()
    assert_plays_on(Player(page).wait_for_table().play("2-3"))
    assert page.url == f"{host.url}spider/?from=mail"


def test_a_host_that_meddles_changes_neither_the_game_nor_the_download(page, host):
    quirks = [faults.wrong_types, faults.index_redirects, faults.injects_markup]
    quirks += [faults.gzip_as_encoding, faults.compresses_the_rest]
    host.fault = lambda reply: [quirk(reply) for quirk in quirks]
    install(page, f"{host.url}index.html?from=mail")
    assert set(downloads(host).values()) == {1}
    player = revisit_offline(page, host, f"{host.url}index.html?from=chat")
    player.page.goto(f"{host.url}?from=a/friend")
    assert_plays_on(player.wait_for_table())


@pytest.mark.long
def test_a_bad_file_is_named_and_not_kept_and_retry_mends_it(open_page, host, files):
    """The first is met on a first visit. For the others, only that file is missing."""
    page = open_page(service_workers="block")
    page.goto(host.url + NO_GAME)
    for group in BAD_FILES:
        for pattern, fault in group:
            name = name_of(files, pattern)
            evict(page, name)
            host.fault = only(name, fault)
            page.goto(f"{host.url}?{name}-{fault.__name__}#suits=2&deal=1")
            assert_named_and_not_kept(page, name)
        assert_retry_mends(page, host)


def test_a_stalled_download_is_given_up(page, host, files):
    name, hurried = name_of(files, "engine-*"), threading.Event()

    def stall(reply):
        hurried.wait()
        faults.stalled_half_way(reply)

    host.fault = only(name, stall)
    with page.expect_worker() as started:
        page.goto(f"{host.url}#suits=2&deal=1")
    # Once every other download is over, the worker's clock can be hurried without failing them.
    others = {f"/{path}" for path in files if path.endswith(".xz") and name not in path}
    others -= {
        f"/assets/{name_of(files, later)}" for later in ("licences-*", "*.nnue.xz", "puzzles-*")
    }
    while not others <= cached(page):
        expect(page.locator("html")).to_have_attribute("data-engine", "loading")
        page.wait_for_timeout(100)
    started.value.evaluate(HURRY_TIMERS)
    hurried.set()
    expect(page.get_by_text("the connection stalled")).to_be_visible()
    assert_named_and_not_kept(page, name)
    assert_retry_mends(page, host)


def assert_named_and_not_kept(page, name):
    expect(page.get_by_text(f"Could not load {name}")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-engine", "failed")
    assert f"/assets/{name}" not in cached(page)


def assert_retry_mends(page, host):
    host.fault = None
    page.get_by_role("button", name="Retry").click()
    player = Player(page, "keys").wait_for_table()
    columns = player.state()["columns"]
    assert player.play("2-3 undo").state()["columns"] == columns


@pytest.mark.warm
def test_after_a_failed_start_only_trying_again_is_alive(page, url):
    page.route("**/worker*.js", lambda route: route.fulfill(status=404))
    page.goto(url)
    player = Player(page)
    player.dialog("The game could not start").get_by_role("button", name="Close").click()
    expect(page.locator("dialog[open]")).to_have_count(0)
    for part in ("#header", "#board", "#toolbar"):
        expect(page.locator(part)).to_have_attribute("inert", "")
        expect(page.locator(part)).to_have_css("opacity", "0.35")

    page.unroute_all()
    player.press(re.compile("Retry|Try again")).wait_for_engine()
    player.press("Close", "Menu").dialog("Menu")


def test_plain_http_plays_and_saves_and_explains_installing(page, url):
    player = Player(page).open(url.replace("127.0.0.1", "plain-http.test"), 2, 1).play("2-3")
    assert page.evaluate("[isSecureContext, typeof crypto.subtle]") == [False, "undefined"]
    assert_plays_on(player.reload())
    wait_for_status(page, "needs-https")
    player.press("Menu")
    expect(page.get_by_test_id("offline-status")).to_contain_text("HTTPS")


def assert_explains(page, words):
    expect(page.locator("#unsupported")).to_be_visible()
    expect(page.locator("#unsupported")).to_have_text(re.compile(words))
    expect(page.locator("html")).to_have_attribute("data-engine", "failed")


def test_opening_the_file_itself_is_explained(page, site):
    page.goto((site / "index.html").as_uri())
    assert_explains(page, "cannot run straight from a file")


@pytest.mark.parametrize(
    ("lack", "words"),
    [
        ("delete window.WebAssembly", "Lockdown Mode"),
        ("delete window.DecompressionStream", "too old.*Safari 16.4, Chrome 112"),
        ("CSS.supports = () => false", "too old"),
    ],
)
@pytest.mark.warm
def test_a_missing_feature_is_explained(page, url, lack, words):
    page.add_init_script(lack)
    page.goto(url)
    assert_explains(page, words)


def test_an_explanation_is_in_the_browsers_language(open_page, host):
    sentence = "Could not load {file}: it is missing or damaged."
    po = f'msgid "{sentence}"\nmsgstr "Falta {{file}}."\n\nmsgid "Spider Solitaire"\nmsgstr "Araña"'
    site = build_edited({"web/locales/gl.po": po})
    host.publish(site)
    for pattern in ("main-*.js", "worker-*"):  # Told by the page's head, and then by its script.
        host.fault = only(name_of(site, pattern), faults.missing)
        page = open_page(locale="gl-ES")
        page.goto(host.url)
        expect(page.get_by_text(f"Falta {name_of(site, pattern)}.")).to_be_visible()
        expect(page).to_have_title("Araña")
