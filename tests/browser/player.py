"""Plays the built game as a person does, knowing only the page's documented hooks."""

import json
import math
import time
from pathlib import Path

from playwright.sync_api import expect

from engine.actions import Move, parse_action
from engine.game import Game, Setup
from tests.browser.browsers import PATIENCE_MS, usual_patience_ms
from tests.browser.store import put_save
from tests.engine.client import Client

STOCK_BOUNCE_MS = 320
DOUBLE_TAP_MS = 360
NOWHERE = (math.inf, math.inf)
NEARBY_PX = 50  # The same spot, even on a sheet that is still rising.

READ_COLUMNS = """() => Array.from({ length: 10 }, (_, column) =>
  [...document.querySelectorAll(`[data-column="${column + 1}"]`)]
    .sort((a, b) => a.dataset.index - b.dataset.index)
    .map((card) => card.dataset.card ?? "??"))"""

# The middle of the strip that shows, where the card is placed, even if it is still on its way.
FIND_STRIP = """([column, size]) => {
  const cards = [...document.querySelectorAll(`[data-column="${column}"]`)]
    .sort((a, b) => a.dataset.index - b.dataset.index);
  const top = (card) => new DOMMatrix(card.style.transform).f - card.offsetHeight / 2;
  const [card, next] = cards.slice(-size);
  const bottom = next ? top(next) : top(card) + card.offsetHeight;
  return [new DOMMatrix(card.style.transform).e, (top(card) + bottom) / 2];
}"""

READ_SCORE = "document.querySelector('[data-testid=score]').textContent"
READ_STATE = f"""() => ({{
  columns: ({READ_COLUMNS})(),
  score: Number({READ_SCORE}),
  runs: parseInt(document.querySelector("[data-testid=runs]").textContent),
}})"""
FIND_HOOK = """(name) => {
  const box = document.querySelector(`[data-testid="${name}"]`).getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}"""

FIND_CENTRE = """(button) => {
  button.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = button.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""

# A toast that lies over a button has to be tapped away first.
CLEAR_THE_WAY = f"""(button) => {{
  const centre = ({FIND_CENTRE})(button);
  document.elementFromPoint(...centre)?.closest("#toast")?.click();
  return centre;
}}"""

GO_BACK = """() => new Promise((done) => {
  addEventListener("popstate", done, { once: true });
  history.back();
})"""


def expected_state(suits, deal, actions):
    """What `Player.state` must be after these actions, by the engine under CPython."""
    game = Game(Setup(suits, deal))
    for word in actions.split():
        game.act(parse_action(word))
    columns = [["??"] * len(down) + list(map(str, up)) for down, up in game.position.columns]
    return {"columns": columns, "score": game.score, "runs": len(game.position.runs)}


class Player:
    def __init__(self, page, by="tap"):
        """`by` is how moves are made: "tap", "drag" or "keys"."""
        self.page = page
        self._move = {"tap": self.tap_move, "drag": self.drag_move, "keys": self.key_move}[by]
        self._by_keys = by == "keys"
        self._last_tap = NOWHERE
        self._dealt_at = -math.inf

    def open(self, url, suits=2, deal=1):
        self.page.goto(f"{url}#suits={suits}&deal={deal}")
        return self.wait_for_table()

    def resume(self, url, client):
        """Arrive with a profile that was played elsewhere: `client` is an engine `Client`."""
        put_save(self.page, url, client)
        self.page.goto(url)
        return self.wait_for_table()

    def resume_at(self, url, suits, deal, actions, **settings):
        client = Client().set(prompts=False, **settings).start(suits, deal).skip(actions)
        return self.resume(url, client)

    def reload(self):
        self.page.reload()
        return self.wait_for_table()

    def wait_for_engine(self):
        self.page.bring_to_front()
        self.page.wait_for_selector("html[data-engine=ready]", timeout=PATIENCE_MS)
        return self

    def wait_for_table(self):
        self.page.bring_to_front()
        ready = "html[data-engine=ready] .card"
        self.page.wait_for_selector(ready, state="attached", timeout=PATIENCE_MS)
        return self

    def wait_for_score(self, score):
        expect(self.page.get_by_test_id("score")).to_have_text(str(score))

    @property
    def score(self):
        return int(self.page.get_by_test_id("score").text_content())

    def state(self):
        return self.page.evaluate(READ_STATE)

    def expect_state(self, state):
        """A dialog or a panel may close a moment before the table that it led to is drawn."""
        self.page.bring_to_front()
        deadline = time.monotonic() + usual_patience_ms() / 1000
        while self.state() != state and time.monotonic() < deadline:
            self.page.wait_for_timeout(50)
        assert self.state() == state

    def play(self, actions):
        """Make each action, and wait until it is shown."""
        self.page.bring_to_front()  # A tab behind another draws about once a second.
        for action in map(parse_action, actions.split()):
            before = self.page.evaluate(READ_SCORE)
            if action == "deal":
                self.outwait_bounce()
            if isinstance(action, Move):
                self._move(action)
            elif self._by_keys:
                self.page.keyboard.press(action[0])
            elif action == "deal":
                self.page.get_by_test_id("stock").tap()
            else:
                self.tap(self.centre(action))
            self.page.wait_for_function(f"(before) => {READ_SCORE} !== before", arg=before)
            self._dealt_at = time.monotonic() if action == "deal" else -math.inf
        return self

    def outwait_bounce(self):
        """A deal straight after a deal would be taken for a repeat of it."""
        time.sleep(max(0, self._dealt_at + STOCK_BOUNCE_MS / 1000 - time.monotonic()))

    def strip(self, column, size=1):
        """A point on the card that is `size` from the end of a column, counted from 1."""
        return self.page.evaluate(FIND_STRIP, [column, size])

    def lane(self, column):
        return self.centre(f"column-{column}")

    def centre(self, test_id):
        return self.page.evaluate(FIND_HOOK, test_id)

    def tap(self, point):
        self._avoid_double_tap(point)
        self.page.touchscreen.tap(*point)

    def _avoid_double_tap(self, point):
        """Any key ends a burst of taps, as a pause does, and takes no time."""
        if math.dist(self._last_tap, point) < NEARBY_PX:
            self.page.keyboard.press("Alt")
        self._last_tap = point

    def tap_move(self, move):
        self.tap(self.strip(move.source + 1, move.size))
        self.tap(self.lane(move.target + 1))

    def drag_move(self, move):
        self.touch("touchStart", self.strip(move.source + 1, move.size))
        self.touch("touchMove", self.lane(move.target + 1))
        self.touch("touchEnd")

    def touch(self, kind, point=None):
        """One raw event of a finger, which Playwright has no call for."""
        if not hasattr(self, "_devtools"):
            self._devtools = self.page.context.new_cdp_session(self.page)
        points = [{"x": point[0], "y": point[1]}] if point else []
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def key_move(self, move):
        keyboard = self.page.keyboard
        keyboard.press(str((move.source + 1) % 10))
        for _ in range(self.page.locator(".held").count() - move.size):
            keyboard.press("ArrowDown")
        keyboard.press(str((move.target + 1) % 10))

    def named(self, english):
        """What a control or a dialog is called in the language of the page."""
        return english

    def button(self, name):
        """The button of this name in the topmost dialog, or else on the page."""
        # One selector for both, so that a dialog may still open or close while it waits.
        scope = self.page.locator("dialog[open], body:not(:has(dialog[open]))").last
        return scope.get_by_role("button", name=self.named(name), exact=True)

    def press(self, *names):
        self.page.bring_to_front()
        for name in names:
            button = self.button(name)
            self._avoid_double_tap(button.evaluate(CLEAR_THE_WAY))
            button.click()
        return self

    def go_back(self):
        """The phone's Back gesture, once the page has come to rest from the last one."""
        self.page.wait_for_function("() => history.state !== null")
        self.page.evaluate(GO_BACK)
        return self

    def dialog(self, title, slow=False):
        """Wait for the dialog with this title. It is `slow` if a search or a download is first."""
        dialog = self.page.get_by_role("dialog", name=self.named(title), exact=True)
        expect(dialog).to_be_visible(timeout=PATIENCE_MS if slow else None)
        return dialog

    def switch(self, name):
        self.press("Menu", "Settings").dialog("Settings").get_by_role("switch", name=name).click()
        return self.press("Close")

    def switch_off_single_keys(self):
        self.press("Menu", "Learn", "Keys").dialog("Keys").get_by_role("switch").click()
        return self.press("Close", "Close")

    def import_backup(self, data, name="backup.json"):
        """`data` is the content, or the path of a file too large to send through the driver."""
        content = data.encode() if isinstance(data, str) else data
        file = {"name": name, "mimeType": "text/plain", "buffer": content}
        self.press("Menu", "Settings")
        with self.page.expect_file_chooser() as chooser:
            self.press("Import backup")
        chooser.value.set_files(data if isinstance(data, Path) else file)

    def download(self, *buttons):
        with self.page.expect_download() as download:
            self.press(*buttons)
        return json.loads(download.value.path().read_text())
