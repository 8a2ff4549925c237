"""Games, results and settings as JSON values, shared by the save and the backup."""

from collections.abc import Iterable
from typing import Final, cast

from engine import rules
from engine.actions import DEAL, Line, Move, Play, format_actions, parse_action, split_actions
from engine.cards import DIFFICULTIES
from engine.deals import LAST_DEAL
from engine.errors import RefusedError, quoted
from engine.game import MAX_ACTIONS, Game, HouseRules, Setup, score_of
from engine.links import read_day
from engine.position import RUNS_TO_WIN
from engine.records import Result
from engine.saves.fields import Fields
from engine.settings import CHOICES, DEFAULTS, Settings

FORMAT: Final = 1
LONGEST_TIME: Final = 2**53 - 1

_LONGEST_ID: Final = 40
_LONGEST_PLAN: Final = 500
_SCORES: Final = (score_of(MAX_ACTIONS, 0), score_of(0, RUNS_TO_WIN))

Json = dict[str, object]


def check_format(fields: Fields) -> None:
    if fields.whole("format", 1, LONGEST_TIME) > FORMAT:
        raise RefusedError(f"{fields.what} comes from a newer release: update the app to open it")


def write_game(game: Game) -> Json:
    """Everything but the actions, which the save and the backup lay out differently."""
    setup = game.setup
    return {
        "id": setup.id,
        "suits": setup.suits,
        "deal": setup.deal,
        "day": setup.day,
        "practice": setup.practice,
        "undoPastRuns": setup.house_rules.undo_past_runs,
        "dealOntoEmpty": setup.house_rules.deal_onto_empty,
        "assisted": game.assisted,
        "elapsedMs": game.elapsed_ms,
        "moves": len(game.log),
        "plan": format_actions(game.plan),
    }


def read_game(fields: Fields, actions: Iterable[str]) -> Game:
    """Replay a game through the rules, so that an impossible position cannot load."""
    setup = Setup(
        suits=fields.choice("suits", DIFFICULTIES),
        deal=fields.whole("deal", 1, LAST_DEAL),
        id=_read_id(fields),
        house_rules=HouseRules(fields.flag("undoPastRuns"), fields.flag("dealOntoEmpty")),
        day=_read_day(fields),
        practice=fields.flag("practice"),
    )
    words = split_actions(" ".join(actions))
    if len(words) > MAX_ACTIONS:
        raise RefusedError(f"{fields.what} has more than the limit of {MAX_ACTIONS:,} actions")
    if len(words) != fields.whole("moves", 0, MAX_ACTIONS):
        raise fields.fault("moves", f"the number of actions, which is {len(words):,}")
    game = Game(setup)
    try:
        for word in words:
            game.act(parse_action(word))
    except RefusedError as error:
        place = f"action {len(game.log) + 1:,}, {quoted(words[len(game.log)])}"
        raise RefusedError(f"{fields.what} breaks the rules at {place}: {error}") from None
    game.assisted |= fields.flag("assisted")
    game.elapsed_ms = fields.whole("elapsedMs", 0, LONGEST_TIME)
    game.plan = _read_plan(fields.text("plan"), game)
    return game


def _read_plan(text: str, game: Game) -> Line:
    """A plan is only advice, so one that cannot be played is dropped and the game kept."""
    try:
        actions = map(parse_action, split_actions(text)[:_LONGEST_PLAN])
        plan: list[Play] = [a for a in actions if isinstance(a, Move) or a == DEAL]
        rules.play_line(game.position, plan)
    except RefusedError:
        return ()
    return tuple(plan)


def write_result(result: Result) -> Json:
    return {
        "id": result.id,
        "suits": result.suits,
        "deal": result.deal,
        "day": result.day,
        "won": result.won,
        "assisted": result.assisted,
        "score": result.score,
        "moves": result.moves,
        "elapsedMs": result.elapsed_ms,
        "endedAt": result.ended_at,
    }


def read_results(fields: Fields) -> list[Result]:
    return [
        _read_result(Fields(item, f"{fields.what}, result {number}"))
        for number, item in enumerate(fields.items("results"), start=1)
    ]


def _read_result(fields: Fields) -> Result:
    return Result(
        id=_read_id(fields),
        suits=fields.choice("suits", DIFFICULTIES),
        deal=fields.whole("deal", 1, LAST_DEAL),
        day=_read_day(fields),
        won=fields.flag("won"),
        assisted=fields.flag("assisted"),
        score=fields.whole("score", *_SCORES),
        moves=fields.whole("moves", 1, MAX_ACTIONS),
        elapsed_ms=fields.whole("elapsedMs", 0, LONGEST_TIME),
        ended_at=fields.whole("endedAt", 0, LONGEST_TIME),
    )


def read_settings(fields: Fields, base: Settings = DEFAULTS) -> Settings:
    """The settings that `fields` names, over `base`. A release may so add one with no migration."""
    named = {
        name: fields.choice(name, CHOICES[name]) if name in CHOICES else fields.flag(name)
        for name in DEFAULTS
        if fields.has(name)
    }
    return cast(Settings, {**base, **named})


def _read_id(fields: Fields) -> str:
    game_id = fields.text("id")
    if not 1 <= len(game_id) <= _LONGEST_ID:
        raise fields.fault("id", f"1 to {_LONGEST_ID} characters long")
    return game_id


def _read_day(fields: Fields) -> str | None:
    if not fields.has("day"):
        return None
    day = fields.text("day")
    try:
        read_day(day)
    except RefusedError:
        raise fields.fault("day", "a date such as 2027-01-31") from None
    return day
