"""The start-up benchmark's instruments. Each drives a real browser profile."""

import json
import subprocess
from typing import NamedTuple

from playwright.sync_api import Page

from tests.browser.browsers import Profile
from tests.browser.host import Host, Line
from tests.browser.player import Player
from tests.engine.client import Client

# The Long Tasks API misses some of this work, so a timer notes how late it is called.
HEARTBEAT = """
window.start = new Promise((resolve) => {
  let [last, block] = [performance.now(), 0];
  const at = (name) => performance.getEntriesByName(name)[0]?.startTime;
  const timer = setInterval(() => {
    block = Math.max(block, performance.now() - last - 4);
    last = performance.now();
    if (at("engine-ready") + 100 < last) {
      clearInterval(timer);
      resolve({ drawn: at("table-drawn") ?? 0, ready: at("engine-ready"), block });
    }
  }, 4);
});"""

# A newcomer who presses Play at once. The first move is possible when the engine has dealt.
NEWCOMER = """
window.firstMove = new Promise((resolve) => {
  let pressed = false;
  const timer = setInterval(() => {
    const play = document.querySelector("dialog[open] .primary");
    if (play && !pressed) play.click();
    pressed ||= !!play;
    if (document.querySelector("[data-engine=ready]:not(:has(dialog[open])) [data-card]")) {
      clearInterval(timer);
      resolve(performance.now());
    }
  }, 20);
});"""

UNDO_AND_REDO = """async (count) => {
  const score = document.querySelector("[data-testid=score]");
  let shown;
  const observer = new MutationObserver(() => shown());
  observer.observe(score, { childList: true, characterData: true, subtree: true });
  for (let done = 0; done < count; done++) {
    await new Promise((resolve) => {
      shown = resolve;
      const key = done % 2 ? "r" : "u";
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    });
  }
  observer.disconnect();
}"""


class Start(NamedTuple):
    """In milliseconds; the first two from the start of the navigation."""

    drawn: float
    ready: float
    block: float


def wait_until_idle(profile: Profile, page: Page) -> None:
    """A browser that has just started is busy with itself, and so is a page that is searching."""
    before = -1.0
    for _ in range(100):
        used = sum(process["cpuTime"] for process in profile.processes())
        if used - before < 0.03:
            return
        before = used
        page.wait_for_timeout(300)


def time_start(profile: Profile, url: str) -> Start:
    page = profile.launch()
    page.add_init_script(HEARTBEAT)
    wait_until_idle(profile, page)
    page.goto(url, wait_until="commit")
    start = Start(**page.evaluate("window.start"))
    profile.close()
    return start


def time_first_move(profile: Profile, host: Host) -> float:
    """Milliseconds, for a new profile on a line of 1.6 Mbit/s with a round trip of 150 ms."""
    page = profile.launch()
    page.add_init_script(NEWCOMER)
    wait_until_idle(profile, page)
    host.line = Line(1.6e6, 0.15)
    page.goto(host.url, wait_until="commit")
    milliseconds = page.evaluate("window.firstMove")
    profile.close()
    host.line = None
    return milliseconds


def install(profile: Profile, host: Host, backup: str | None = None) -> int:
    """Make a first visit that leaves a saved game, and return the bytes that the host sent."""
    host.sent.clear()
    player = Player(profile.launch()).open(host.url, 2, 1)
    player.page.wait_for_selector("html[data-offline=ready]", timeout=120_000)
    if backup:
        player.import_backup(backup)
        player.page.locator("#announcer", has_text="imported").wait_for(timeout=120_000)
    else:
        player.play("2-3")
    profile.close()
    return bytes_sent(host)


def bytes_sent(host: Host) -> int:
    return sum(len(reply.body) for reply in host.sent)


def long_game(actions: int) -> str:
    """A backup of a game with so many actions."""
    return Client().start(2, 1).play("2-3 undo " * (actions // 2 - 1) + "2-3 deal").export()


def long_record(games: int) -> str:
    """A backup of a new game, and so many finished ones."""
    backup = json.loads(Client().win().start(2, 1).play("2-3").export())
    [won] = backup["results"]
    backup["results"] = [
        won | {"id": f"game-{n}", "deal": n + 1, "endedAt": won["endedAt"] + n}
        for n in range(games)
    ]
    return json.dumps(backup)


def renderer_megabytes(profile: Profile, page: Page) -> float:
    """The resident size of the largest renderer, which holds the page and its workers."""
    wait_until_idle(profile, page)
    page.request_gc()
    page.wait_for_timeout(500)
    ids = [str(process["id"]) for process in profile.processes() if process["type"] == "renderer"]
    rows = subprocess.check_output(
        ["ps", "-ww", "-o", "rss=,args=", "-p", ",".join(ids)], text=True
    )
    # Chromium draws parts of its own window in a renderer too.
    sizes = (int(row.split()[0]) for row in rows.splitlines() if "--top-chrome-webui" not in row)
    return max(sizes) * 1024 / 1e6
