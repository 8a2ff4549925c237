"""What a full history adds to start-up: the page's read of the store, and the engine's `open`.

python -m tests.benchmarks.history [--samples N]
"""

import argparse
import json
from statistics import median

from playwright.sync_api import sync_playwright

from engine.saves import history
from tests.browser.host import Host
from tests.browser.store import put_save
from tests.chromium import launch_options
from tests.engine.client import Client, lost_games
from web.builder.site import build_site

USUAL_ACTIONS = 300

MARK_THE_START = """
let state = "starting";
const getAll = IDBObjectStore.prototype.getAll;
IDBObjectStore.prototype.getAll = function () {
  performance.mark((state = "reading"));
  return getAll.call(this);
};
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (...message) {
  if (state === "reading") {
    performance.mark((state = "opening"));
    this.addEventListener("message", () => performance.mark("opened"), { once: true });
  }
  post.apply(this, message);
};"""


def time_start(page, url):
    """Milliseconds of processor time, from a trace, since Pyodide has no such clock."""
    browser = page.context.browser
    browser.start_tracing(categories=["toplevel", "blink.user_timing"])
    page.goto(url)
    page.wait_for_selector("html[data-engine=ready]", timeout=120_000)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    page.goto("about:blank")
    marks = {event["name"]: event for event in events}
    threads = {
        (e["pid"], e["tid"]): e["args"]["name"] for e in events if e["name"] == "thread_name"
    }
    tasks = [event for event in events if event["name"].endswith("RunTask") and "tdur" in event]

    def spent(first, last, counts):
        start, end = marks[first]["ts"], marks[last]["ts"]
        during = (task for task in tasks if start <= task["ts"] < end)
        return sum(task["tdur"] for task in during if counts(task)) / 1000

    def thread(task):
        return threads.get((task["pid"], task["tid"]), "")

    def not_compiling(task):
        return task["pid"] != marks["reading"]["pid"] or "ThreadPool" not in thread(task)

    read = spent("reading", "opening", not_compiling)
    return read, spent("opening", "opened", lambda task: "DedicatedWorker" in thread(task))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--samples", type=int, default=3)
    count = parser.parse_args().samples
    stores = {"No games": {}}
    for actions in USUAL_ACTIONS, history.ACTIONS // history.GAMES:
        name = f"{history.GAMES} games of {actions} actions"
        stores[name] = lost_games(history.GAMES, "deal undo " * (actions // 2))
    host = Host(build_site())
    with sync_playwright() as playwright, playwright.chromium.launch(**launch_options()) as browser:
        pages = {name: browser.new_page() for name in stores}
        for name, page in pages.items():
            put_save(page, host.url, Client(stores[name]).start(2, 1).play("deal"))
            page.add_init_script(MARK_THE_START)
        # The stores take turns, so that a noisy minute falls on all of them.
        rounds = [[time_start(page, host.url) for page in pages.values()] for _ in range(count)]
    host.stop()
    for name, samples in zip(stores, zip(*rounds, strict=True), strict=True):
        read, opened = zip(*samples, strict=True)
        print(
            f"{name}: read {median(read):.0f} ms (least {min(read):.0f}), "
            f"open {median(opened):.0f} ms (least {min(opened):.0f})"
        )


if __name__ == "__main__":
    main()
