"""Faults that must never cost a player a game. Each test really causes its fault."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from engine.actions import parse_action
from tests.browser.player import Player, expected_state
from tests.browser.store import EDIT_ENTRY, OVERTAKE
from tests.engine.client import WINS, Client
from tests.engine.saves.test_backup import BACKUP

GAME = WINS[1]["actions"].split()

KEEP_HANDLES = """
  window.workers = [];
  window.Worker = class extends Worker {
    constructor(...parts) { super(...parts); workers.push(this); }
  };
  const transaction = IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (...parts) {
    window.connection = this;
    return transaction.apply(this, parts);
  };"""

NO_COOKIES = """
  const refuse = function () { throw new DOMException("", "SecurityError"); };
  window.BroadcastChannel = indexedDB.open = refuse;
  Object.defineProperty(window, "localStorage", { get: refuse });"""

# While `silent`, a transaction is carried out but never says so.
SILENCE = """() => {
  window.silent = true;
  IDBTransaction.prototype.addEventListener = function (...parts) {
    if (silent) window.unheard = true;
    else EventTarget.prototype.addEventListener.apply(this, parts);
  };
}"""


def after(count, extra=""):
    return expected_state(1, 1, " ".join([*GAME[:count], extra]))


def erase_saves(page, url):
    saves = {"origin": url.rstrip("/"), "storageTypes": "indexeddb"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", saves)


def back_after_a_kill(profile, url):
    profile.kill()
    player = Player(profile.launch())
    player.page.goto(url)
    return player.wait_for_table()


def test_a_killed_browser_has_every_move_that_it_showed_and_records_that_agree(profile, url):
    def results(player):
        return len(player.download("Menu", "Settings", "Export backup")["results"])

    player = Player(profile.launch()).resume_at(url, 1, 1, " ".join(GAME[:-4]))
    player.play(" ".join(GAME[-4:-1])).tap_move(parse_action(GAME[-1]))
    player = back_after_a_kill(profile, url)  # As the winning move is tapped.
    won = player.state()["runs"] == 8
    player.expect_state(after(len(GAME) - (not won)))
    assert results(player.press("Close") if won else player) == won

    player.resume_at(url, 1, 1, " ".join(GAME[:-1])).play(GAME[-1])
    player = back_after_a_kill(profile, url)  # As it is shown.
    player.expect_state(after(len(GAME)))
    assert results(player.press("Close")) == 1


@pytest.mark.warm
def test_the_saved_table_can_be_played_before_the_engine_starts(page, url):
    held = []
    player = Player(page).open(url, 1, 1).play(GAME[0])
    page.route("**/worker*.js", lambda route: held.append(route), times=1)
    page.reload()
    player.wait_for_score(499)
    player.tap_move(parse_action(GAME[1]))
    page.get_by_test_id("stock").tap()
    expect(page.locator("html")).to_have_attribute("data-engine", "loading")
    player.expect_state(after(1))
    held[0].continue_()
    player.wait_for_score(498)
    player.reload().expect_state(after(2))


@pytest.mark.warm
def test_a_stale_tab_that_heard_nothing_catches_up_and_drops_only_an_outdated_move(page, url):
    first = Player(page).open(url, 1, 1)
    frozen = page.context.new_page()
    frozen.add_init_script("window.BroadcastChannel = class { postMessage() {} }")
    stale = Player(frozen).open(url, 1, 1)
    first.play(" ".join(GAME[:3]))
    frozen.get_by_test_id("stock").tap()
    stale.wait_for_score(497)
    assert stale.state() == first.reload().state() == after(3)

    page.evaluate(OVERTAKE, "act")  # The table is the same, so the move still stands.
    first.play(GAME[3]).expect_state(after(4))


def test_a_full_disk_shows_not_saving_with_export_and_saving_resumes(profile, url):
    page = profile.launch()
    devtools = page.context.new_cdp_session(page)
    origin = {"origin": "://".join(urlsplit(url)[:2])}
    # Before the first write, since Chromium remembers for a while that there was room.
    devtools.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": 1})
    player = Player(page).open(url, 1, 1).play(" ".join(GAME[:3]))
    expect(page.get_by_text("Not saving.", exact=True)).to_be_visible()
    assert player.download("Export")["game"]["moves"] == 3

    devtools.send("Storage.overrideQuotaForOrigin", origin)
    player.play(GAME[3])
    expect(page.locator("#not-saving")).to_be_hidden()
    player.reload().expect_state(after(4))


@pytest.mark.warm
def test_with_cookies_blocked_the_game_goes_on_even_through_a_crash(page, url):
    page.add_init_script(KEEP_HANDLES)
    page.add_init_script(NO_COOKIES)
    player = Player(page).open(url, 1, 1).play(" ".join(GAME[:2]))
    expect(page.locator("#not-saving")).to_be_visible()
    page.evaluate("workers[0].terminate()")
    page.wait_for_function("() => workers.length === 2")
    player.wait_for_engine().play(GAME[2]).expect_state(after(3))


@pytest.mark.warm
def test_storage_is_asked_to_persist_and_is_written_again_if_it_is_dropped_or_erased(page, url):
    page.add_init_script(KEEP_HANDLES)
    page.add_init_script("window.asked = 0; navigator.storage.persist = async () => ++asked")
    player = Player(page).open(url, 1, 1)
    assert page.evaluate("asked") == 0
    player.play(" ".join(GAME[:2]))
    assert page.evaluate("asked") == 1

    page.evaluate("connection.close()")
    player.play(GAME[2])
    expect(page.locator("#not-saving")).to_be_hidden()
    player.reload().expect_state(after(3))

    erase_saves(page, url)
    player.play(GAME[3]).reload().expect_state(after(4))


def test_a_transaction_that_never_settles_stops_neither_play_nor_later_saves(open_page, url):
    page = open_page(service_workers="block")
    page.clock.install()
    player = Player(page).open(url, 1, 1).play(GAME[0])
    page.evaluate(SILENCE)
    player.tap_move(parse_action(GAME[1]))
    page.wait_for_function("() => window.unheard")
    page.clock.fast_forward("00:04")
    player.expect_state(after(2))
    expect(page.locator("#not-saving")).to_be_visible()
    player.play(GAME[2])

    page.evaluate("silent = false")
    page.clock.fast_forward("00:10")
    player.play(" ".join(GAME[3:5]))
    expect(page.locator("#not-saving")).to_be_hidden()
    player.reload().expect_state(after(5))


@pytest.mark.warm
def test_an_unreadable_save_is_set_aside_and_the_records_survive(page, url):
    key, text, reason = "log/0", "1-1", "breaks the rules"
    player = Player(page).resume(url, Client().win(1).start(2, 1).play("2-3"))
    page.evaluate(EDIT_ENTRY, [key, text])
    page.reload()
    expect(player.dialog("Saved data set aside", slow=True)).to_contain_text(reason)
    expect(player.press("OK").dialog("Spider Solitaire")).to_contain_text("Best 1189")
    expect(page.locator("[data-column]")).to_have_count(0)
    backup = player.press("Play").wait_for_table().download("Menu", "Settings", "Export backup")
    assert json.loads(backup["setAside"][0])["entries"][key] == text


@pytest.mark.warm
def test_a_damaged_copy_of_the_view_costs_nothing(page, url):
    player = Player(page).open(url, 1, 1).play(GAME[0])
    texts = ["{", '{"table": {"scene": 5}}', '{"settings": 1, "table": 2}']
    for played, text in enumerate(texts, 1):
        page.evaluate(EDIT_ENTRY, ["view", text])
        player.reload().play(GAME[played]).expect_state(after(played + 1))


@pytest.mark.warm
def test_a_backup_goes_to_another_device_as_notepad_saves_it(page, url):
    phone = Player(page).resume(url, Client().win(1).start(1, 1)).play(GAME[0])
    text = json.dumps(phone.download("Menu", "Settings", "Export backup"), indent=4)
    laptop = Player(page).resume(url, Client(seed=7).start(2, 1).play("2-3"))  # A trial move.
    laptop.import_backup(text.replace("\n", "\r\n").encode("utf-16"), "backup.txt")
    laptop.dialog("Which game do you want to keep?")
    laptop.press("The backup’s game")
    expect(page.locator("#toast")).to_contain_text("with 1 new result")
    laptop.reload().expect_state(after(1))
    assert len(laptop.download("Menu", "Settings", "Export backup")["results"]) == 1


@pytest.mark.warm
def test_a_huge_file_is_refused_and_the_words_of_a_bad_one_stay_text(page, url, tmp_path):
    huge = tmp_path / "huge.json"
    huge.write_bytes(b" " * 20_000_001)
    player = Player(page).open(url, 1, 1).play(GAME[0])
    markup = json.loads(BACKUP)
    markup["game"].update(actions=["<b>bold</b>"], moves=1)
    for data, reason in [
        (huge, "20 MB"),
        (json.dumps(markup), '"<b>bold</b>"'),
    ]:
        player.import_backup(data)
        expect(player.dialog("Nothing was imported")).to_contain_text(reason)
        player.press("OK", "Close")
    player.expect_state(after(1))
