"""The backup: one JSON file with the games, the records and the settings."""

import json
from typing import Final, NamedTuple

from engine.errors import RefusedError
from engine.game import Game
from engine.records import Result
from engine.saves import formats
from engine.saves.fields import Fields, parse_json
from engine.saves.profile import Profile
from engine.saves.results import read_results, write_result
from engine.settings import Settings
from engine.text import _

MAX_BYTES: Final = 20_000_000

_APP: Final = "spider-solitaire"
_BLANKS: Final = str.maketrans("\xa0\ufffd\ufeff\0\x1a", "     ")
"""Mail programs indent with no-break spaces, in any encoding; editors leave marks at the ends."""


class Backup(NamedTuple):
    games: list[Game]
    """The one that was on the table comes first."""
    results: list[Result]
    settings: Settings
    solved: set[tuple[int, int]]
    lessons_passed: set[str]
    history: list[object]
    """Unread: `History.merge` checks each game that it takes."""


def write_backup(profile: Profile) -> str:
    store = profile.store
    games = dict(profile.slots.games)
    games.pop("lesson", None)
    shown = games.pop(profile.slots.active, None)
    backup = {
        "app": _APP,
        "format": formats.FORMAT,
        "settings": profile.settings,
        "game": shown and formats.write_whole_game(shown),
        "otherGames": [formats.write_whole_game(game) for game in games.values()],
        "results": [write_result(result) for result in profile.records.results],
        "history": profile.history.export(),
        "solved": formats.write_deals(profile.solved),
        "lessonsPassed": sorted(profile.lessons_passed),
        "setAside": [store.entries[key] for key in store.keys("aside")],
    }
    return json.dumps(backup, indent=1) + "\n"


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise RefusedError(
            _("The file is over the {size} MB limit for a backup", size=MAX_BYTES // 10**6)
        )


def read_backup(data: bytes) -> Backup:
    """Check a file whole, in whichever encoding an editor left it. Changes nothing."""
    check_size(len(data))
    text = data.decode(json.detect_encoding(data), "replace").translate(_BLANKS).strip()
    if not text:
        raise RefusedError(_("The file is empty"))
    value = parse_json(text, _("The file")) if text.startswith(("{", "[")) else None
    if not isinstance(value, dict) or value.get("app") != _APP:
        raise RefusedError(_("The file is not a Spider Solitaire backup"))
    not_in_format_1: formats.Json = {
        "otherGames": [],
        "solved": [],
        "history": [],
        "lessonsPassed": [],
    }
    fields = Fields(not_in_format_1 | value, _("The backup"))
    formats.check_format(fields)
    games = [value["game"]] if fields.has("game") else []
    return Backup(
        games=[_read_game(game) for game in [*games, *fields.items("otherGames")]],
        results=read_results(fields),
        settings=formats.read_settings(fields.child("settings", _("The settings file"))),
        solved=formats.read_deals(fields, "solved"),
        lessons_passed=set(fields.texts("lessonsPassed")),
        history=fields.items("history"),
    )


def _read_game(value: object) -> Game:
    return formats.read_whole_game(Fields(value, _("The backup’s game")))
