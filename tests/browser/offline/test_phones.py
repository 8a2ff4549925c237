"""What phones and other browsers do differently, each simulated in Chromium."""

import json
import lzma
import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import DOUBLE_TAP_MS, PATIENCE_MS, Player, expected_state
from tests.browser.store import NO_GAME
from tests.browser.visits import hold_back, install, name_of
from tests.browser.warm import pretend
from tests.engine.client import WINS, Client

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Mobile Safari/604.1"
IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.5 Safari/604.1"

IOS_APP = """
  navigator.standalone = true;
  navigator.canShare = () => true;
  navigator.share = async ({ files: [file] }) => {
    window.shared = { name: file.name, text: await file.text() };
  };"""

# Audio starts only during a touch that has not moved.
IOS_AUDIO = """
  Object.assign(window, { contexts: [], cues: 0 });
  let dragged = false;
  addEventListener("touchstart", () => { dragged = false; }, true);
  addEventListener("touchmove", () => { dragged = true; }, true);
  window.AudioContext = class extends AudioContext {
    state = "suspended";
    constructor() { super(); contexts.push(this); }
    resume() {
      if (window.event?.type === "touchend" && !dragged) this.state = "running";
      return Promise.resolve();
    }
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...parts) {
    if (contexts.includes(this.context)) cues += 1;
    start.apply(this, parts);
  };"""

NOTE_ANNOUNCEMENTS = """() => {
  const announcer = document.querySelector("#announcer");
  window.announced = [];
  const note = () => announcer.textContent && announced.push([announcer.textContent, Date.now()]);
  new MutationObserver(note).observe(announcer, { childList: true });
}"""

HOLD_FIRST_VERSION = """() => new Promise((done) => {
  const opening = indexedDB.open("spider-solitaire:/", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("entries").put("yes", "kept");
  opening.onsuccess = () => { window.held = opening.result; done("opened"); };
  opening.onerror = () => done(opening.error.name);
})"""
READ_KEPT = """() => new Promise((done) => {
  indexedDB.open("spider-solitaire:/").onsuccess = ({ target }) => {
    const read = target.result.transaction("entries").objectStore("entries").get("kept");
    read.onsuccess = () => done(read.result);
  };
})"""


def pyodide_sees_ios(page, files):
    """By its own test, which keeps it from what would crash there."""
    glue = lzma.decompress(files[f"assets/{name_of(files, 'pyodide-*.js.xz')}"]).decode()
    [is_ios] = re.findall(r"let isIOS=(.*?);", glue)
    return page.workers[-1].evaluate(is_ios)


def import_a_win(page):
    """By way of the input that is always in the page."""
    backup = Client().start(1, 1).play(WINS[1]["actions"]).start(2, 1).export().encode()
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": backup}
    page.get_by_test_id("backup-file").set_input_files(file)
    expect(page.locator("#announcer")).to_contain_text("imported")


def test_the_installed_ios_app_never_leaves_its_page(open_page, host, files):
    page, escapes = open_page(user_agent=IPHONE), []
    page.add_init_script(IOS_APP)
    page.on("download", lambda download: escapes.append(download))
    page.on("popup", lambda popup: escapes.append(popup))
    player = install(page, host.url, actions="")
    host.stop()
    import_a_win(page)
    player.play("2-3")

    player.press("Menu", "Settings", "Export backup")
    shared = page.wait_for_function("() => window.shared").json_value()
    assert shared["name"].endswith(".json")
    assert json.loads(shared["text"])["game"]["moves"] == 1

    player.press("Close", "Menu")
    expect(player.button("Install")).to_have_count(0)
    page.wait_for_timeout(DOUBLE_TAP_MS)  # The link lies where Menu was.
    page.get_by_role("link", name="Licences").click()
    expect(player.dialog("Licences")).to_contain_text("Mozilla Public License")
    expect(page.get_by_text("seven days")).to_have_count(0)
    assert escapes == []
    assert pyodide_sees_ios(page, files)


def test_a_safari_tab_warns_of_seven_days_and_the_install_cuts_no_message_short(
    open_page, host, files
):
    page, release = open_page(user_agent=IPAD), hold_back(host, name_of(files, "icon-512-*"))
    page.add_init_script("Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })")
    player = Player(page).open(host.url)
    assert pyodide_sees_ios(page, files), "An iPad calls itself a Mac."
    expect(page.get_by_text("seven days")).to_have_count(0)
    page.evaluate(NOTE_ANNOUNCEMENTS)
    import_a_win(page)
    release.set()
    expect(player.dialog("Keep your records")).to_contain_text("seven days")
    assert player.download("Export")["results"]
    expect(player.press("Install").dialog("Install Spider")).to_contain_text("Add to Home Screen")
    expect(page.locator("#announcer")).to_have_text("Ready to play offline", timeout=PATIENCE_MS)
    (first, began), (_, ended), *_ = page.evaluate("announced")
    assert "imported" in first
    assert ended - began > 2000

    player.reload().play("2-3")
    expect(page.get_by_text("seven days")).to_have_count(0)


@pytest.mark.warm
def test_ios_audio_starts_on_a_tap_and_drops_the_cues_before_it(page, url):
    pretend(page, userAgent=IPHONE)
    page.add_init_script(IOS_AUDIO)
    player = Player(page, by="drag").resume_at(url, 2, 1, "2-3", sound=True).reload().play("8-1")
    page.wait_for_function("() => contexts.length === 1")
    page.wait_for_timeout(500)  # Longer than a cue waits.
    player.press("Menu").dialog("Menu")
    player.tap(player.centre("offline-status"))
    assert page.evaluate("[contexts[0].state, cues]") == ["running", 0]

    page.evaluate("contexts[0].state = 'interrupted'")
    player.tap(player.centre("offline-status"))
    assert page.evaluate("contexts[1].state") == "running"
    player.press("Close").play("6-8")
    page.wait_for_function("() => cues > 0")


@pytest.mark.warm
def test_an_older_tab_does_not_stop_play_and_is_then_locked_out(page, url):
    older = page.context.new_page()
    older.goto(url + NO_GAME)
    older.evaluate("void indexedDB.deleteDatabase('spider-solitaire:/')")
    assert older.evaluate(HOLD_FIRST_VERSION) == "opened"
    player = Player(page).open(url, 2, 1).play("2-3")
    expect(page.locator("#not-saving")).to_be_visible()

    older.evaluate("held.close()")
    assert older.evaluate(HOLD_FIRST_VERSION) == "VersionError"
    assert older.evaluate(READ_KEPT) == "yes"
    player.play("8-1")
    expect(page.locator("#not-saving")).to_be_hidden()
    player.reload().expect_state(expected_state(2, 1, "2-3 8-1"))
