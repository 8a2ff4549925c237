"""The page outlives the engine's worker."""

import pytest

from tests.browser.player import Player
from tests.browser.visits import assert_plays_on

KEEP_INTERVALS = """
  window.everySecond = [];
  const repeat = setInterval;
  window.setInterval = (task, ms) => {
    if (ms === 1000) everySecond.push(task);
    return repeat(task, ms);
  };"""


@pytest.mark.warm
def test_a_worker_that_hangs_or_dies_is_restarted_from_the_save(page, url, warm_context):
    watchman = warm_context.watchman
    page.add_init_script(KEEP_INTERVALS)
    player = Player(page).open(url, 2, 1).play("2-3")
    page.workers[0].evaluate("() => { self.postMessage = () => {}; }")
    page.keyboard.press("r")  # Any request will do. This one is refused, if it is ever heard.
    with page.expect_worker():
        page.evaluate("for (let second = 0; second < 61; second++) everySecond.forEach((f) => f())")

    for action, death in [("undo", "close()"), ("redo", "throw new Error('as if out of memory')")]:
        player.wait_for_table().play(action)
        with page.expect_worker():
            page.workers[-1].evaluate(f"setTimeout(() => {{ {death} }})")
    assert_plays_on(player.wait_for_table(), "2-3 undo redo")
    watchman.complaints = [text for text in watchman.complaints if "as if out of" not in text]
