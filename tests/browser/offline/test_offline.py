"""The game installs whole, once, and then needs no network."""

import json
import struct

import pytest
from playwright.sync_api import expect

from tests.browser import faults
from tests.browser.player import PATIENCE_MS, Player
from tests.browser.reading.test_languages import choose, speaks
from tests.browser.visits import (
    WASM,
    assert_plays_on,
    cached,
    cached_files,
    clear_http_cache,
    evict,
    go_online,
    install,
    name_of,
    only,
    reopen_offline,
    revisit_offline,
    wait_for_status,
)
from tests.engine.tables import CASES

NOTE_STATUSES = """() => {
  const root = document.documentElement;
  window.statuses = [];
  new MutationObserver(() => statuses.push(root.dataset.offline))
    .observe(root, { attributeFilter: ["data-offline"] });
}"""


def everything(files):
    """The licences are cached from a packed copy, and playing needs no screenshot."""
    needed = {f"/{path}" for path in files if not path.endswith(".webp")}
    return needed - {"/sw.js", "/.spider-solitaire", "/licences.txt"}


def status_in_menu(page):
    Player(page).press("Menu")
    return page.get_by_test_id("offline-status")


def test_a_game_begun_online_is_won_offline_with_deals_hints_and_languages_at_hand(profile, host):
    win = CASES["a win, 1 suit"]
    actions = win["actions"].split()
    player = Player(profile.launch())
    player.resume_at(host.url, win["suits"], win["deal"], " ".join(actions[:-8]))
    wait_for_status(player.play(" ".join(actions[-8:-6])).page, "ready")

    player = reopen_offline(profile, host).play(" ".join(actions[-6:]))
    player.dialog("You won!")
    assert player.score == win["state"]["score"]

    player.press("New Game").page.get_by_role("radio", name="Hard").check()
    expect(player.press("Play").page.get_by_role("dialog")).to_have_count(0, timeout=PATIENCE_MS)
    player.press("Hint").page.locator("#strip[data-kind=hint]").wait_for()
    player.press("Menu", "Settings")
    choose(player.page, "ja")
    speaks(player.page, "ja")
    player.page.goto(f"{host.url}licences.txt")
    expect(player.page.locator("body")).to_contain_text("Mozilla Public License")


def assert_installable(page, files):
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}

    manifest = json.loads(devtools.send("Page.getAppManifest")["data"])
    assert "id" not in manifest
    [*_, maskable] = (icon["src"] for icon in manifest["icons"] if icon["purpose"] == "maskable")
    apple = page.locator("link[rel=apple-touch-icon]").get_attribute("href")
    sizes = [struct.unpack(">II", files[icon][16:24]) for icon in (maskable, apple)]
    assert sizes == [(512, 512), (180, 180)]


def test_a_first_visit_gets_each_file_once_and_no_later_one_waits_for_the_network(
    profile, host, files
):
    profile.whole = True  # The shell finds every page installable.
    page = install(profile.launch(), host.url).page
    assert cached_files(page) == everything(files)
    sent = sorted(reply.path for reply in host.sent)
    # The page alone comes twice: hosts alter it, so the cache asks for a fresh one.
    assert sent == sorted({"/", "/sw.js", *everything(files)})
    assert_installable(page, files)

    clear_http_cache(page)
    profile.close()
    host.fault = faults.silent
    page = profile.launch()
    page.goto(host.url)
    assert_plays_on(Player(page).wait_for_table())
    wait_for_status(page, "ready")


def test_progress_is_in_real_bytes(page, host, files):
    wasm = name_of(files, WASM)
    host.fault = only(wasm, faults.stalled_half_way)
    first = ("assets/pyodide-", "assets/library-", "assets/engine-")
    total = sum(len(content) for path, content in files.items() if path.startswith(first))
    engine = files[f"assets/{name_of(files, 'engine-*')}"]  # It waits for the WebAssembly.
    loaded = total - len(engine) - len(files[f"assets/{wasm}"]) / 2
    page.goto(host.url)
    text = f"Downloading {loaded / 1e6:.1f} of {total / 1e6:.1f} MB"
    expect(page.get_by_text(text).last).to_be_visible()
    expect(
        page.get_by_role("dialog").get_by_role("progressbar", name="Downloading")
    ).to_be_visible()


def test_what_an_install_lacks_or_loses_stops_no_game_and_is_fetched_later(page, host, files):
    last, courts = name_of(files, "icon-512-*"), name_of(files, "courts-*")
    broken = [only(last, faults.connection_cut), only(courts, faults.missing)]
    broken.append(only("sw.js", faults.connection_cut))  # Which is no refusal of the browser's.
    host.fault = lambda reply: [fault(reply) for fault in broken]
    player = Player(page).open(host.url, 2, 1).play("2-3")
    expect(page.locator(".court").first).to_have_css("background-image", "none")
    wait_for_status(page, "incomplete")
    expect(status_in_menu(page)).to_contain_text("some files did not arrive")

    broken.pop()
    page.evaluate(NOTE_STATUSES)
    go_online(page)
    page.wait_for_function("() => statuses.join() === 'caching,incomplete'", timeout=PATIENCE_MS)
    assert f"/assets/{last}" not in cached(page)

    host.fault = None
    host.sent.clear()
    clear_http_cache(page)
    go_online(page)
    wait_for_status(page, "ready")
    expect(page.locator(".court").first).not_to_have_css("background-image", "none")
    # The browser asks for pictures of its own accord, so only the app's fetches are counted.
    fetched = [reply.path for reply in host.sent if reply.destination == "empty"]
    assert (fetched.count(f"/assets/{last}"), fetched.count("/index.html")) == (1, 1)
    assert set(fetched) == {f"/assets/{last}", f"/assets/{courts}", "/index.html"}

    assert_evicted_files_are_noticed_and_refilled(player, host, files)


def assert_evicted_files_are_noticed_and_refilled(player, host, files):
    page = player.page
    evict(page, name_of(files, "courts-*"), name_of(files, "library-*"), "index.html")
    host.stop()
    go_online(page)
    wait_for_status(page, "incomplete")

    host.start()
    wait_for_status(player.reload().page, "ready")
    assert cached_files(page) == everything(files)
    assert_plays_on(revisit_offline(page, host))


@pytest.mark.warm
def test_the_game_plays_when_service_workers_are_blocked(page, url):
    player = Player(page).open(url, 2, 1).play("2-3")
    wait_for_status(player.page, "unavailable")
    assert_plays_on(player)
    expect(status_in_menu(player.page)).to_contain_text("This browser is not letting")
