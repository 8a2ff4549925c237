"""How quickly the table answers a finger: `python -m tests.benchmarks.responsiveness`."""

import tempfile
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from engine.actions import parse_action
from tests.browser.browsers import Profile
from tests.browser.host import Host
from tests.browser.player import Player
from tests.engine.client import WINS
from tests.engine.tables import CASES
from web.builder.cli import main as build
from web.builder.files import read_tree

SAMPLES = 60
FLIGHTS = 10
FRAME_MS = 1000 / 60
THROTTLE = 4
GAME = WINS[2]["actions"].split()

# From the finger's leaving the glass to the first frame of a glide, and to the frame of a pick.
WATCH_TAPS = """() => {
  window.glides = [];
  window.picks = [];
  let lifted = null;
  addEventListener("pointerup", (event) => {
    if (!event.target.closest("#board")) return;
    if (window.aiming) lifted = event.timeStamp;
    else requestAnimationFrame(() => picks.push(!!document.querySelector(".held")));
  });
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...parts) {
    const since = lifted;
    lifted = null;
    if (since !== null) requestAnimationFrame(() => glides.push(performance.now() - since));
    return animate.apply(this, parts);
  };
}"""

# The gaps between frames, from before the tap until the last card has landed.
WATCH_FRAMES = """() => {
  window.frameTimes = new Promise((done) => {
    const times = [];
    const frame = (time) => {
      const moving = document.querySelector(".airborne") !== null;
      if (moving || times.length) times.push(time);
      else window.lastStill = time;
      // A run rests on its column for a moment before it flies.
      if (times.length && !moving && time - times[0] > 600) done([lastStill, ...times]);
      else requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
  });
}"""


def tap_to_glide(player, url, moves):
    """Times for a move made with `moves` already in the log, and whether each pick showed."""
    player.resume_at(url, 2, 1, " ".join(GAME[:10]) + " undo redo" * ((moves - 10) // 2))
    return repeat_move(player, parse_action(GAME[10]))


def repeat_move(player, move):
    page = player.page
    page.evaluate(WATCH_TAPS)
    for _ in range(SAMPLES):
        score = player.score
        page.evaluate("window.aiming = false")
        player.tap(player.strip(move.source + 1, move.size))
        page.wait_for_timeout(40)
        page.evaluate("window.aiming = true")
        player.tap(player.lane(move.target + 1))
        player.wait_for_score(score - 1)
        page.wait_for_timeout(40)
        player.play("undo")
    return page.evaluate("glides"), page.evaluate("picks")


def dropped_frames(player, action):
    """Frames dropped and frames due, over several plays of `action` on a slowed processor."""
    page = player.page
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    dropped = due = 0
    for _ in range(FLIGHTS):
        page.wait_for_timeout(900)
        if action == "deal":
            point = player.centre("stock")
        else:
            player.tap(player.strip(action.source + 1, action.size))
            point = player.lane(action.target + 1)
        page.evaluate(WATCH_FRAMES)
        player.tap(point)
        page.wait_for_timeout(1300)
        times = page.evaluate("frameTimes")
        frames = round((times[-1] - times[0]) / FRAME_MS)
        dropped, due = dropped + max(0, frames - len(times) + 1), due + frames
        player.play("undo")
    return dropped, due


def measure(launch, url):
    for moves in (10, 2000):
        glides, picks = tap_to_glide(launch(), url, moves)
        timing = f"{median(glides):.0f} / {quantiles(glides, n=20)[-1]:.0f} ms"
        yield f"Tap to the saved move's first frame, move {moves:,}: median / 95th", timing
        yield f"Picks shown in the next frame, move {moves:,}", f"{sum(picks)} of {len(picks)}"

    *before, last = CASES["a run clears the undo history"]["actions"].split()
    for name, game, action in (
        ("a deal", (4, 1, "deal"), "deal"),
        ("a run's flight", (1, 1, " ".join(before)), parse_action(last)),
    ):
        dropped, due = dropped_frames(launch().resume_at(url, *game, undoPastRuns=True), action)
        share = f"{100 * dropped / due:.1f}% ({dropped} of {due})"
        yield f"Frames dropped in {name}, processor slowed {THROTTLE} times", share


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(["--out", f"{folder}/site"])
        host, profiles = Host(read_tree(Path(folder, "site"))), []

        def launch():
            """A new browser with its storage on disk, as a player's is."""
            for old in profiles:
                old.close()
            profiles.append(Profile(playwright.chromium, Path(folder, str(len(profiles)))))
            return Player(profiles[-1].launch(reduced_motion="no-preference"))

        print("| Measure | Result |\n|---|---|")
        for name, result in measure(launch, host.url):
            print(f"| {name} | {result} |", flush=True)
        profiles[-1].close()
        host.stop()


if __name__ == "__main__":
    main()
