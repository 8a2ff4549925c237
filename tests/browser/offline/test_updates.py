"""A new release is offered, arrives whole or not at all, and never disturbs a game."""

import pytest
from playwright.sync_api import expect

from tests.browser import faults
from tests.browser.player import Player
from tests.browser.visits import (
    assert_plays_on,
    cached,
    clear_http_cache,
    downloads,
    evict,
    go_online,
    install,
    name_of,
    only,
    reopen_offline,
    wait_for_status,
)
from tests.releases import NEW_SCRIPT, NEW_STYLES, build_edited

UPDATE_OUTCOME = """async () => {
  const registration = await (await navigator.serviceWorker.ready).update();
  const worker = registration.installing;
  while (worker?.state === "installing") await new Promise((next) => setTimeout(next, 20));
  return registration.waiting ? "installed" : "failed";
}"""
FIRST_EDITION_CANNOT_START = """window.Worker = class extends Worker {
  constructor(url, options) {
    super(document.documentElement.dataset.edition ? url : "missing.js", options);
  }
}"""


@pytest.fixture(scope="session")
def second():
    return build_edited(NEW_SCRIPT | NEW_STYLES)


def edition(page):
    return page.locator("html").get_attribute("data-edition") or "first"


def offer(page):
    return page.get_by_role("button", name="Update")


def take_update(player):
    # Not any navigation: the page also moves through its own history, to hear Back.
    with player.page.expect_event("load"):
        offer(player.page).click()
    wait_for_status(player.wait_for_table().page, "ready")
    assert edition(player.page) == "second"


def resume(page):
    """Headless tabs are never hidden, so the event of coming back has to be sent."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_a_cut_update_leaves_the_old_release_whole_and_the_rest_waits_to_be_taken(
    profile, host, files, second
):
    page = install(profile.launch(), host.url).page
    script = name_of(second, "main-*.js")
    host.publish(second)
    host.fault = only(script, faults.connection_cut)
    clear_http_cache(page)
    assert page.evaluate(UPDATE_OUTCOME) == "failed"
    player = reopen_offline(profile, host)
    assert edition(player.page) == "first"
    assert_plays_on(player)
    player.play("redo")

    host.fault = None
    host.start()
    go_online(player.page)
    expect(offer(player.page)).to_be_visible()
    assert edition(player.play("deal").page) == "first"

    take_update(player)
    new = [path.removeprefix("assets/") for path in second.keys() - files.keys()]
    assert {name.partition("-")[0] for name in new} == {"main"}
    assert downloads(host).keys() == set(new)
    assert [name for name, times in downloads(host).items() if times > 1] == [script]
    assert f"/assets/{name_of(files, 'main-*.js')}" not in cached(player.page)
    player = reopen_offline(profile, host)
    assert edition(player.page) == "second"
    assert_plays_on(player, "2-3 undo redo deal")


def test_an_update_waits_for_a_backup_while_nothing_is_saved(page, host, second):
    page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }")
    player = install(page, host.url)
    host.publish(second)
    resume(page)
    player.press("Update", "Wait").play("deal").press("Update")
    expect(player.dialog("Export before updating")).to_contain_text("would lose it")
    expect(player.button("Update")).to_have_count(0)
    assert player.download("Export")["game"]["moves"] == 2
    with page.expect_event("load"):
        player.press("Update")
    assert edition(player.wait_for_engine().page) == "second"


def test_a_start_finds_an_update_past_any_cache_and_one_that_fails_offers_it(page, host, second):
    host.fault = lambda reply: reply.headers.update({"Cache-Control": "max-age=31536000"})
    player = install(page, host.url)
    host.publish(second)
    assert edition(player.reload().page) == "first"
    expect(offer(page)).to_be_visible()

    player.page.add_init_script(FIRST_EDITION_CANNOT_START)
    player.page.reload()
    with player.page.expect_event("load"):
        player.dialog("The game could not start").get_by_role("button", name="Update").click()
    assert_plays_on(player.wait_for_table())
    assert edition(page) == "second"


def test_a_stale_cdn_is_refused_and_each_tab_takes_the_update_for_itself(page, host, files, second):
    player = install(page, host.url)
    old_script = files[f"assets/{name_of(files, 'main-*.js')}"]
    for stale in (
        {f"assets/{name_of(second, 'main-*.js')}": old_script},
        {"index.html": files["index.html"]},
    ):
        host.publish(second | stale)
        assert page.evaluate(UPDATE_OUTCOME) == "failed"
        expect(offer(page)).to_have_count(0)

    other = Player(page.context.new_page()).open(host.url, 2, 1)
    host.publish(second)
    resume(page)
    take_update(player)

    assert edition(other.page) == "first"
    assert f"/assets/{name_of(files, 'main-*.js')}" in cached(page)
    take_update(other)
    assert_plays_on(other)


def test_a_release_that_cannot_be_refilled_gives_way_to_the_next(page, host, files, second):
    player = install(page, host.url)
    evict(page, name_of(files, "main-*.js"))
    host.publish(second)
    assert player.page.evaluate(UPDATE_OUTCOME) == "installed"
    player.page.reload()
    player.page.get_by_role("button", name="Retry").click()
    assert_plays_on(player.wait_for_table())
    assert edition(player.page) == "second"
