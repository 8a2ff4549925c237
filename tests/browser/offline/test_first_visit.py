"""The first move's files come first, the wait teaches the rules, and later starts do less."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.visits import (
    WASM,
    assert_plays_on,
    cached,
    downloads,
    hold_back,
    name_of,
    wait_for_status,
)

FIRST = {"main", "shared", "screens", "worker", "pyodide", "library"}
DECORATION = {"roboto", "spider", "icon"}

SNAPSHOT = """async (change) => {
  const cache = await caches.open((await caches.keys())[0]);
  const request = (await cache.keys()).find(({ url }) => url.includes("/snapshot-"));
  const kept = await cache.match(request);
  const bytes = new Uint8Array(await kept.arrayBuffer());
  const headers = new Headers(kept.headers);
  if (change === "zeros") bytes.fill(0);
  if (change === "browser") headers.set("Content-Type", "application/octet-stream");
  if (change) headers.set("Marked", "yes");
  const body = change === "browser" ? "" : bytes;
  if (change) await cache.put(request, new Response(body, { headers }));
  return kept.headers.has("Marked");
}"""


def test_the_wait_shows_the_rules_and_leaves_the_line_to_the_engine(open_page, host, files):
    release = hold_back(host, name_of(files, WASM))
    page = open_page(locale="de")
    page.goto(host.url)
    expect(page.get_by_role("progressbar")).not_to_have_count(0)
    page.wait_for_timeout(1500)  # A shorter wait is not worth a screen.
    rules = page.locator(".dialog-how-to-play")
    expect(rules).to_have_count(0)
    page.locator("dialog .primary").click()
    expect(rules.get_by_role("progressbar")).to_be_visible()
    expect(rules.get_by_role("img")).to_have_count(6)
    kinds = {name.partition("-")[0] for name in downloads(host)}
    assert kinds - FIRST - DECORATION == {"de"}

    release.set()
    Player(page).wait_for_table()
    expect(page.locator("dialog[open]")).to_have_count(0)
    wait_for_status(page, "ready")
    assert set(downloads(host).values()) == {1}


@pytest.mark.warm
def test_a_snapshot_is_used_only_in_its_own_browser_and_a_bad_one_is_dropped(page, url):
    player = Player(page).open(url).play("2-3")
    page.evaluate(SNAPSHOT, "mark")
    assert_plays_on(player.reload())
    assert page.evaluate(SNAPSHOT), "It was made again, so it was not used."

    page.evaluate(SNAPSHOT, "browser")
    assert_plays_on(player.reload().play("redo"), "2-3 undo redo")

    page.evaluate(SNAPSHOT, "zeros")
    page.reload()
    player.dialog("The game could not start", slow=True)
    assert not any("/snapshot-" in path for path in cached(page))
    player.press("Retry").wait_for_table().play("redo")
