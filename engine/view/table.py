"""The view, which the page stores so as to draw it again before the engine has started."""

from typing import Final

from engine import rules
from engine.actions import DEAL
from engine.core.cards import DIFFICULTIES
from engine.game import Game
from engine.protocol.view import GameView, Standing, View
from engine.saves.backup import MAX_BYTES
from engine.saves.profile import Profile
from engine.view.endings import ending
from engine.view.keypad import typed_table
from engine.view.lifts import lifts
from engine.view.narrator import Narrator
from engine.view.offers import offer
from engine.view.scenes import scene
from engine.view.sharing import shared_link, shared_text
from engine.view.titles import kind
from engine.view.today import Today
from engine.view.words import words

DEFAULT_SUITS: Final = 2


def view(profile: Profile, game: GameView | None) -> View:
    games = profile.slots.games
    last = games.get("main" if profile.slots.active == "lesson" else profile.slots.active)
    return {
        "game": game,
        "suits": last.setup.suits if last else DEFAULT_SUITS,
        "settings": profile.settings,
        "standings": [_standing(profile, suits) for suits in DIFFICULTIES],
        "backupLimit": MAX_BYTES,
    }


def _standing(profile: Profile, suits: int) -> Standing:
    summary = profile.records.summary(suits)
    best = summary.best.score if summary.best else None
    return {"suits": suits, "played": len(summary.results), "wins": summary.wins, "best": best}


def game_view(
    profile: Profile,
    game: Game,
    narrator: Narrator,
    today: Today,
    *,
    carry_stacks: bool,
    futile: bool,
    can_finish: bool,
) -> GameView:
    setup, position = game.setup, game.position
    end, boast = ending(profile, game, today, futile=futile), shared_text(game)
    gaps_allowed = position.deal_onto_empty or not rules.gaps_blocking_deal(position)
    return {
        "id": setup.id,
        "suits": setup.suits,
        "deal": setup.number,
        "day": setup.day,
        "link": shared_link(game),
        "boast": words(boast) if boast else None,
        "title": words(kind(setup)),
        "scene": scene(position, len(game.log), narrator),
        "lifts": list(lifts(game, narrator, carry_stacks=carry_stacks)),
        "status": game.status,
        "elapsedMs": game.elapsed_ms,
        "canUndo": game.can_undo(),
        "canRedo": game.can_redo,
        "undoesDeal": game.line[-1:] == [DEAL],
        "redoesDeal": game.next_redo == DEAL,
        "seenDeal": any(all(map(narrator.seen, row)) for row in position.stock[:1]),
        "canDeal": bool(position.stock) and gaps_allowed,
        "canDiscard": setup.slot == "table",
        "canAnalyse": True,
        "canReview": bool(game.log),
        "saved": True,
        "assisted": game.assisted and setup.recorded,
        "ending": end,
        "offer": offer(profile, game, end, can_finish=can_finish),
        "typed": typed_table(game),
    }
