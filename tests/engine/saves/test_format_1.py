"""A store and a backup that the first release wrote in Chromium. Every release must open them.

The player won an Easy deal and the Easy daily deal, left a Hard game, changed six settings, and
stopped in the game below. `store.json` is every entry of IndexedDB. Never edit either file.
"""

import json
from pathlib import Path

import pytest

from engine.settings import DEFAULTS
from tests.engine.client import Client

FOLDER = Path(__file__).with_name("formats") / "a46763b"
STORE = json.loads((FOLDER / "store.json").read_text())
ACTIONS = "2-3 8-1 6-8 undo redo 10-6 deal undo undo"
CHANGED = {"theme": "dark", "felt": "plum", "back": "red"}
CHANGED |= {"fourColours": True, "leftHanded": True, "sound": False}


def from_store():
    # The page keeps these two for itself.
    return Client({key: text for key, text in STORE.items() if key not in {"view", "revision"}})


def from_backup():
    client = Client()
    client.import_((FOLDER / "backup.json").read_bytes(), confirmed=True)
    return client


@pytest.fixture(params=[from_store, from_backup])
def client(request):
    """After a write in today's format, and another visit."""
    return request.param().set(showTime=False).set(showTime=True).reopened()


def faces(client):
    return [[card["face"] for card in each["cards"]] for each in client.table["scene"]["columns"]]


def test_the_game_resumes_with_its_undo_and_redo_history(client):
    replayed = Client().start(2, 1).play(ACTIONS)
    assert (client.table["scene"]["score"], client.table["elapsedMs"] > 1000) == (491, True)
    assert faces(client) == faces(replayed)
    for action in ["redo"] * 2 + ["undo"] * 5:
        assert faces(client.play(action)) == faces(replayed.play(action))
    assert not client.table["canUndo"]


def test_the_records_and_daily_wins_are_whole(client):
    easy, hard = client.sheet(1), client.sheet(4)
    assert (easy["played"], easy["wins"], easy["assistedWins"], easy["streak"]) == (2, 2, 0, 2)
    assert (easy["bestScore"], easy["fewestMoves"], easy["bestTimeMs"]) == (1198, 102, 11_133)
    assert client.send("daily")["daily"]["won"] == {"2026-12-26": [1]}
    assert (hard["played"], hard["wins"], client.sheet(2)["played"]) == (1, 0, 0)


def test_the_settings_are_whole_and_nothing_is_set_aside(client):
    assert client.view["settings"] == DEFAULTS | CHANGED | {"prompts": False}
    assert "aside/0" not in client.stored
