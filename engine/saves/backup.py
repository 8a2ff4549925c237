"""The backup: one JSON file with the game, the records and the settings."""

import json
from typing import Final, NamedTuple

from engine.actions import format_actions
from engine.errors import RefusedError
from engine.game import Game
from engine.records import Result
from engine.saves import formats
from engine.saves.fields import Fields, parse_json
from engine.saves.profile import Profile
from engine.settings import Settings

MAX_BYTES: Final = 20_000_000

_APP: Final = "spider-solitaire"
_ACTIONS_A_LINE: Final = 8  # Short enough that no mail program needs to wrap it.


class Backup(NamedTuple):
    game: Game | None
    results: list[Result]
    settings: Settings


def write_backup(profile: Profile) -> str:
    store, game = profile.store, profile.game
    backup = {
        "app": _APP,
        "format": formats.FORMAT,
        "settings": profile.settings,
        "game": game and {**formats.write_game(game), "actions": _action_lines(game)},
        "results": [formats.write_result(result) for result in profile.records.results],
        "setAside": [store.entries[key] for key in store.keys("aside")],
    }
    return json.dumps(backup, indent=1) + "\n"


def _action_lines(game: Game) -> list[str]:
    starts = range(0, len(game.log), _ACTIONS_A_LINE)
    return [format_actions(game.log[start : start + _ACTIONS_A_LINE]) for start in starts]


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise RefusedError(f"The file is over the {MAX_BYTES // 10**6} MB limit for a backup")


def read_backup(data: bytes) -> Backup:
    """Check a file whole, in whichever encoding an editor left it. Changes nothing."""
    check_size(len(data))
    text = _decode(data)
    if not text:
        raise RefusedError("The file is empty")
    value = parse_json(text, "The file")
    if not isinstance(value, dict) or value.get("app") != _APP:
        raise RefusedError("The file is not a Spider Solitaire backup")
    fields = Fields(value, "The backup")
    formats.check_format(fields)
    return Backup(
        game=_read_game(fields.child("game", "The backup's game")) if fields.has("game") else None,
        results=formats.read_results(fields),
        settings=formats.read_settings(fields.child("settings", "The backup's settings")),
    )


def _read_game(fields: Fields) -> Game:
    lines = fields.items("actions")
    texts = [line for line in lines if isinstance(line, str)]
    if len(texts) < len(lines):
        raise fields.fault("actions", "a list of text")
    return formats.read_game(fields, texts)


def _decode(data: bytes) -> str:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("latin-1")  # What we write is ASCII, so any 8-bit encoding will do.
    # Mail programs indent with no-break spaces, and some editors leave marks at the ends.
    return text.replace("\xa0", " ").strip(" \t\r\n\0\x1a\ufeff")
