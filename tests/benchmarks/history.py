"""What a full history adds to start-up: the page's read of the store, and the engine's `open`.

python -m tests.benchmarks.history
"""

from statistics import median

from playwright.sync_api import sync_playwright

from engine.saves import history
from tests.browser.host import Host
from tests.browser.store import put_save
from tests.chromium import launch_options
from tests.engine.client import Client, lost_games
from web.builder.site import build_site

SAMPLES = 7
USUAL_ACTIONS = 300

# Pyodide has no processor clock, so `open` is timed from its request to its reply.
TIME_THE_START = """
window.spent = {};
const getAll = IDBObjectStore.prototype.getAll;
let readAt;
IDBObjectStore.prototype.getAll = function () {
  readAt = performance.now();
  return getAll.call(this);
};
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (...message) {
  if (readAt && !spent.read) {
    const askedAt = performance.now();
    spent.read = askedAt - readAt;
    const replied = () => { spent.open = performance.now() - askedAt; };
    this.addEventListener("message", replied, { once: true });
  }
  post.apply(this, message);
};"""


def time_start(page, url):
    page.goto(url)
    page.wait_for_selector("html[data-engine=ready]", timeout=120_000)
    spent = page.evaluate("spent")
    page.goto("about:blank")
    return spent["read"], spent["open"]


def main():
    stores = {"No games": {}}
    for actions in USUAL_ACTIONS, history.ACTIONS // history.GAMES:
        name = f"{history.GAMES} games of {actions} actions"
        stores[name] = lost_games(history.GAMES, "deal undo " * (actions // 2))
    host = Host(build_site())
    with sync_playwright() as playwright, playwright.chromium.launch(**launch_options()) as browser:
        pages = {name: browser.new_page() for name in stores}
        for name, page in pages.items():
            put_save(page, host.url, Client(stores[name]).start(2, 1).play("deal"))
            page.add_init_script(TIME_THE_START)
        # The stores take turns, so that a noisy minute falls on all of them.
        rounds = [[time_start(page, host.url) for page in pages.values()] for _ in range(SAMPLES)]
    host.stop()
    for name, samples in zip(stores, zip(*rounds, strict=True), strict=True):
        read, opened = zip(*samples, strict=True)
        print(
            f"{name}: read {median(read):.0f} ms (least {min(read):.0f}), "
            f"open {median(opened):.0f} ms (least {min(opened):.0f})"
        )


if __name__ == "__main__":
    main()
