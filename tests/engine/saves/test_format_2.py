"""A store and a backup that the engine of be72130 wrote. Every release must open them.

The player won Easy 1 from a link, lost three games and reviewed one, passed a lesson and began the
next, and has a game in every slot. Never edit either file.
"""

import json
import textwrap
from pathlib import Path

import pytest

from engine.settings import DEFAULTS
from tests.engine.any_table.test_typed_tables import faces
from tests.engine.client import Client

FOLDER = Path(__file__).with_name("formats") / "be72130"
STORE = json.loads((FOLDER / "store.json").read_text())
BACKUP = (FOLDER / "backup.json").read_text()
CHANGED = {"theme": "dark", "felt": "slate", "language": "de", "prompts": False}
CHANGED |= {"largePrint": True, "leftHanded": True, "sound": False}


def from_store():
    return Client(STORE)


def from_backup(text=BACKUP):
    client = Client()
    client.import_(text)
    return client


@pytest.fixture(params=[from_store, from_backup])
def client(request):
    return request.param().reopened()


def is_within(old, new):
    """Whether all that was written then is written now, to which later releases may add."""
    if isinstance(old, dict):
        return all(is_within(value, new[name]) for name, value in old.items() if name != "format")
    if isinstance(old, list):
        return len(old) == len(new) and all(map(is_within, old, new))
    return old == new


def test_nothing_is_lost_or_set_aside(client):
    # The one change: points given away make room for the accuracy.
    migrated = json.loads(BACKUP.replace(" 36 ", " - "))
    assert is_within(migrated, json.loads(client.export()))
    assert (client.view["settings"], "aside/0" in client.stored) == (DEFAULTS | CHANGED, False)


def test_every_game_resumes(client):
    replayed = Client().start(2, 1).play("2-3 8-1 6-8 10-6 deal")
    assert (client.table["elapsedMs"], client.table["scene"]["score"]) == (8300, 491)
    assert faces(client.play("redo redo")) == faces(replayed)
    assert "Sender claims 1050" in client.table["offer"]["text"]
    for slot, title, moves in [
        ("daily", "Medium · Daily 2027-01-15", 3),
        ("practice", "Easy · Practice", 6),
        ("table", "Medium · Entered table", 1),
    ]:
        client.send("resume", confirmed=True, slot=slot)
        assert (client.table["title"], client.table["scene"]["moves"]) == (title, moves)
    assert faces(client)[1][-1] == "9S"


def test_the_records_and_the_history_are_whole(client):
    easy = client.sheet(1)
    assert (easy["played"], easy["bestScore"], easy["bestTimeMs"]) == (2, 1189, 240_000)
    assert client.sheet(2)["accuracyTrend"] == []  # Its points given away are another figure.
    steps = []
    for game in client.send("history")["history"]:
        client.send("reviewPast", id=game["id"])
        steps.append(client.aid["steps"])
        client.work_until(lambda: client.aid["percent"] is None)
    assert len(client.sheet(2)["accuracyTrend"]) == 1
    assert steps == [1, 1, 42, 111]
    assert client.start(4, 7).table["assisted"]


def test_the_lessons_are_as_they_were_left():
    client = from_store()
    assert [each["id"] for each in client.send("learn")["learn"]["lessons"] if each["passed"]] == [
        "inSuit"
    ]
    client.stored["active"] = '{"format":2,"slot":"lesson"}'
    assert client.reopened().aid["heading"] == "Lesson 9: Fill an empty column with a King"


def at_spaces(line, width):
    return textwrap.wrap(line, width, break_on_hyphens=False, break_long_words=False)


def at_a_column(line, width):
    return [line[start : start + width] for start in range(0, len(line), width)]


@pytest.mark.parametrize("wrap", [at_spaces, at_a_column])
@pytest.mark.parametrize("indent", [1, 4, None])
def test_a_backup_that_a_mail_program_wrapped_is_the_same_backup(wrap, indent):
    lines = json.dumps(json.loads(BACKUP), indent=indent).splitlines()
    clean = from_backup().stored
    for width in (64, 70, 72, 76, 78):
        wrapped = "\r\n".join(part for line in lines for part in wrap(line, width))
        assert from_backup(wrapped).stored == clean, width


def test_a_break_that_cannot_be_mended_is_named():
    client = from_backup(BACKUP.replace("- 170ea226", "- 170e=\na226"))
    assert ("of the backup is broken in two" in client.refusal, client.stored) == (True, {})
