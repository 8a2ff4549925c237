import json
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine.client import WINS, Client
from tests.engine.saves.test_saves import FORMATS, assert_is_the_fixture
from tests.engine.strategies import with_a_piece_replaced, with_one_value_changed

BACKUP = (FORMATS / "backup-1.json").read_text()
VALUE = json.loads(BACKUP)
ONE_LINE = json.dumps(VALUE)
UNDER_WAY = Client(seed=7).start(1, 3).play("deal").stored

RESAVED = {
    "as written": BACKUP.encode(),
    "BOM": BACKUP.encode("utf-8-sig"),
    "UTF-16": BACKUP.encode("utf-16"),
    "UTF-16 big-endian": ("\ufeff" + BACKUP).encode("utf-16-be"),
    "UTF-16 with no BOM": BACKUP.encode("utf-16-le"),
    "CRLF": BACKUP.replace("\n", "\r\n").encode(),
    "tabs, sorted keys": json.dumps(VALUE, indent="\t", sort_keys=True).encode(),
    "no-break spaces": BACKUP.replace("\n ", "\n\xa0").encode("cp1252"),
    "wrapped": textwrap.fill(ONE_LINE, 72, break_on_hyphens=False).encode(),
    "whole numbers as 1.0": json.dumps(json.loads(BACKUP, parse_int=float)).encode(),
    "end-of-file mark": BACKUP.encode() + b"\r\n\x1a",
}


def with_game(**changes):
    return json.dumps({**VALUE, "game": {**VALUE["game"], **changes}})


@pytest.mark.parametrize("data", RESAVED.values(), ids=RESAVED)
def test_a_backup_of_format_1_imports_however_it_was_resaved(data):
    client = Client()
    client.import_(data)
    assert_is_the_fixture(client.reopened())


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        ("", "empty"),
        (BACKUP[:400], "cut short"),
        (BACKUP + "Sent from my phone", "not part of the backup (line 89)"),
        (BACKUP + '-- \n"Sent [from\nmy phone', "not part of the backup (line 89)"),
        ("Hello,\n" + BACKUP, "not part of the backup (line 1)"),
        ("[External]\n" + BACKUP, "not part of the backup (line 1)"),
        (f"```json\n{BACKUP}```", "not part of the backup (line 1)"),
        (textwrap.indent(BACKUP, "> "), "not part of the backup (line 1)"),
        ("{\\rtf1{{{{{" + BACKUP + "}}}}}}", "rich text"),
        (BACKUP.replace(",", ";"), "not JSON (line 2)"),
        (with_game(deal=1.5), '"deal" must be a whole number'),
        ("[1, 2]", "not a Spider Solitaire backup"),
        (b"\x89PNG\r\n\x1a\n" + b"[" * 9, "not a Spider Solitaire backup"),
        (json.dumps({**VALUE, "format": 4}), "newer release"),
        (json.dumps({**VALUE, "results": [[[[]]]]}), "nested deeper"),
        ("[" * 200_000, "nested deeper"),
        ('{"a":' * 50_000 + "1" + "}" * 50_000, "nested deeper"),
        ("[" + "9" * 5000 + "]", "far too long"),
        (" " * 20_000_001, "20 MB"),
        (with_game(actions=["deal undo"] * 50_001), "100,000 actions"),
        (with_game(actions=["deal", "1-1"], moves=2), 'action 2, "1-1"'),
        (with_game(id=""), '"id" must be 1 to 40 characters'),
        (with_game(day="2027-02-30"), '"day" must be a date'),
        (with_game(table="1: KS KS"), "has an impossible table"),
        (json.dumps({**VALUE, "solved": ["2-1"]}), '"solved" must list deals'),
        (with_game(deal=True), '"deal" must be a whole number'),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_by_name_and_changes_nothing(data, reason):
    client = Client().win(1)
    assert client.import_(data, confirmed=True)["writes"] == {}
    assert reason in client.refusal


def test_importing_merges_and_importing_twice_adds_nothing():
    client = Client(seed=7).win(1)
    assert "2 new results" in client.import_(BACKUP)["message"]["text"]
    assert client.import_(BACKUP)["writes"] == {}
    assert client.sheet(1)["wins"] == 2


def test_a_backup_with_100_000_results_is_exported_and_imported_again():
    line = "4 2147483647 2027-01-31 yes yes -1000 100000 999999999 {0} {0} 1000 {0:016x}"
    results = [line.format(1_800_000_000_000 + number) for number in range(100_000)]
    phone, laptop = Client(), Client(seed=7)
    phone.import_(json.dumps({**VALUE, "format": 2, "results": results}))
    laptop.import_(json.dumps(json.loads(phone.export()), indent=4))
    assert laptop.sheet(4)["played"] == 100_000


def test_an_old_backup_neither_rewinds_a_game_nor_brings_a_finished_one_back():
    first, *rest = WINS[1]["actions"].split()
    client = Client().start(1, 1).play(first)
    old = client.export()
    client.play(rest[0]).import_(old)
    assert client.table["scene"]["moves"] == 2
    client.play(" ".join(rest[1:])).start(1, 2).import_(old)
    assert (client.table["deal"], client.sheet(1)["played"]) == (2, 1)


def test_a_game_that_ends_on_two_devices_counts_once_as_a_win():
    first, *rest = WINS[1]["actions"].split()
    phone, laptop = Client().start(1, 1).play(first), Client(seed=7)
    laptop.import_(phone.export())
    phone.start(1, 2)
    laptop.play(" ".join(rest))
    phone.import_(laptop.export())
    laptop.import_(phone.export())
    assert [(c.sheet(1)["played"], c.sheet(1)["wins"]) for c in (phone, laptop)] == [(1, 1)] * 2


@settings(max_examples=250)
@given(st.binary() | with_a_piece_replaced(BACKUP) | with_one_value_changed(VALUE).map(json.dumps))
def test_any_file_gives_a_state_that_reopens_or_a_refusal_that_writes_nothing(data):
    client = Client(UNDER_WAY, seed=7)
    reply = client.import_(data, confirmed=True)
    if client.refusal:
        assert reply["writes"] == {}
    else:
        later = client.reopened()
        assert ("message" in later.opening, later.view) == (False, client.view)
