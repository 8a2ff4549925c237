"""`--table` and `replay --text`."""

import io

import pytest

from engine.actions import parse_action
from engine.cli.main import main
from tests.engine.any_table.samples import FORUM, KNOWN, ONE_SHORT, SEEN, game_of


@pytest.fixture
def run(monkeypatch, capsys):
    def run(arguments, text=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        return main(arguments.split()), *capsys.readouterr()

    return run


def test_a_deal_goes_out_as_text_and_comes_back_as_the_same_state(run):
    _, text, _ = run("replay --text --deal 1")
    assert run("replay --table - 2-3 deal", text) == run("replay --deal 1 2-3 deal")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_windows_is_read(run, tmp_path, encoding):
    (tmp_path / "table.txt").write_bytes(FORUM.encode(encoding))
    assert run(f"replay --text --table {tmp_path / 'table.txt'}") == (0, SEEN, "")


@pytest.mark.parametrize("command", ["solve", "coach"])
def test_a_known_table_is_won(run, command):
    status, line, _ = run(f"{command} --table -", KNOWN)
    game = game_of(KNOWN)
    for word in line.split():
        game.act(parse_action(word))
    assert (status, game.won) == (0, True)


@pytest.mark.parametrize(
    ("arguments", "text", "words"),
    [
        ("solve --table -", SEEN, "card 1 of column 3, and 23 more"),
        ("review --peek --table -", SEEN, "card 1 of column 3"),
        ("hint --table - 10-2", SEEN, "card 1 of column 10"),
        ("replay --table - 1-2 deal 1-2", SEEN, "card 1 of deal 1, and 9 more"),
        ("coach --table -", SEEN, "an unknown card is needed"),
        ("replay --table -", ONE_SHORT, "come to 103"),
        ("replay --table -", SEEN + " " * 20_000, "20 KB"),
        ("replay --table no-such-file", "", "cannot read no-such-file"),
        ("replay --table .", "", "cannot read ."),
        ("replay --table -", "", "That is not a table"),
    ],
    ids=lambda value: value[:30],
)
def test_a_needed_card_or_a_bad_table_is_named(run, arguments, text, words):
    status, _, error = run(arguments, text)
    assert status == 2
    assert words in error
