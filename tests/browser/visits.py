"""Steps that the tests of hosting, installing and updating have in common."""

import threading
from collections import Counter
from fnmatch import fnmatch

from playwright.sync_api import Page, expect

from tests.browser.browsers import PATIENCE_MS, Profile
from tests.browser.host import Fault, Host
from tests.browser.player import Player, expected_state

WASM = "pyodide-*.wasm.xz"

CACHED = """async () => {
  const requests = [];
  for (const name of await caches.keys()) requests.push(...await (await caches.open(name)).keys());
  return requests.map((request) => new URL(request.url).pathname);
}"""

EVICT = """async (names) => {
  for (const key of await caches.keys()) {
    const cache = await caches.open(key);
    for (const request of await cache.keys()) {
      if (names.some((name) => request.url.includes(name))) await cache.delete(request);
    }
  }
}"""


def wait_for_status(page: Page, status: str) -> None:
    expect(page.locator("html")).to_have_attribute("data-offline", status, timeout=PATIENCE_MS)


def install(page: Page, url: str, actions: str = "2-3") -> Player:
    """Visit, play into deal 1 on Medium, and wait until the game is ready to play offline."""
    player = Player(page).open(url, 2, 1).play(actions)
    wait_for_status(page, "ready")
    return player


def reopen_offline(profile: Profile, host: Host) -> Player:
    """The only real proof: a new browser process, with no server and no HTTP cache."""
    clear_http_cache(profile.context.pages[0])
    profile.close()
    host.stop()
    page = profile.launch()
    page.goto(host.url)
    return Player(page).wait_for_table()


def revisit_offline(page: Page, host: Host, url: str | None = None) -> Player:
    """As `reopen_offline`, but quicker, where it is the cached files that are in doubt."""
    clear_http_cache(page)
    host.stop()
    page.goto(url or host.url)
    return Player(page).wait_for_table()


def clear_http_cache(page: Page) -> None:
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def assert_plays_on(player: Player, so_far: str = "2-3") -> None:
    """The game that `install` began is there, and the engine answers."""
    player.play("undo").expect_state(expected_state(2, 1, f"{so_far} undo"))


def name_of(files, pattern: str) -> str:
    [name] = (path.removeprefix("assets/") for path in files if fnmatch(path, f"assets/{pattern}"))
    return name


def only(name: str, fault: Fault) -> Fault:
    return lambda reply: fault(reply) if reply.path.endswith(name) else None


def hold_back(host: Host, name: str) -> threading.Event:
    """The file is sent once the event is set."""
    release = threading.Event()
    host.fault = only(name, lambda _: release.wait(60))
    return release


def downloads(host: Host) -> Counter:
    """How often each asset has been sent."""
    return Counter(reply.path.split("/")[-1] for reply in host.sent if "/assets/" in reply.path)


def cached(page: Page) -> set[str]:
    """The paths in every cache of the page's origin."""
    return set(page.evaluate(CACHED))


def cached_files(page: Page) -> set[str]:
    """Those that came from the host."""
    return {path for path in cached(page) if "/snapshot-" not in path}


def evict(page: Page, *names: str) -> None:
    """Leave the browser with no copy of these files."""
    page.evaluate(EVICT, names)
    clear_http_cache(page)


def go_online(page: Page) -> None:
    """Have the browser announce that the network is back."""
    page.context.set_offline(True)
    page.wait_for_function("() => !navigator.onLine")
    page.context.set_offline(False)
