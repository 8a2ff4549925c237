"""The whole view, worked out from the profile alone, so that the page can store and redraw it."""

from typing import Final

from engine import rules
from engine.cards import DIFFICULTIES
from engine.game import Game
from engine.links import deal_link
from engine.saves.backup import MAX_BYTES
from engine.saves.profile import Profile
from engine.view.lifts import lifts
from engine.view.messages import Prompt, Standing, Table, View
from engine.view.scenes import scene
from engine.view.words import Words

PROMPTED_MOVES: Final = 9
"""A first game shows prompts for this many moves."""


def words_for(profile: Profile) -> Words:
    return Words(printed=profile.settings["twoDecks"])


def view(profile: Profile) -> View:
    return {
        "table": _table(profile, profile.game) if profile.game else None,
        "settings": profile.settings,
        "standings": [_standing(profile, suits) for suits in DIFFICULTIES],
        "hasSetAside": bool(profile.store.keys("aside")),
        "backupLimit": MAX_BYTES,
    }


def _standing(profile: Profile, suits: int) -> Standing:
    summary = profile.records.summary(suits)
    best = summary.best.score if summary.best else None
    return {"suits": suits, "wins": summary.wins, "best": best}


def _table(profile: Profile, game: Game) -> Table:
    setup, position, words = game.setup, game.position, words_for(profile)
    best = profile.records.summary(setup.suits).best
    gaps_allowed = setup.house_rules.deal_onto_empty or not rules.gaps_blocking_deal(position)
    kind = "Practice on deal" if setup.practice else "Daily deal" if setup.day else "Deal"
    return {
        "game": setup.id,
        "suits": setup.suits,
        "deal": setup.deal,
        "link": deal_link(setup.suits, setup.deal),
        "title": f"{DIFFICULTIES[setup.suits]} · {kind} {setup.deal}",
        "scene": scene(position, len(game.log), words),
        "lifts": list(lifts(game, words, carry_stacks=profile.settings["carryStacks"])),
        "status": game.status,
        "elapsedMs": game.elapsed_ms,
        "canUndo": game.can_undo(),
        "canRedo": game.can_redo,
        "canDeal": bool(position.stock) and gaps_allowed,
        "atStake": game.at_stake,
        "assisted": game.assisted,
        "practice": setup.practice,
        "newBest": best is not None and best.id == setup.id and game.won,
        "prompt": _prompt(profile, len(game.log)),
    }


def _prompt(profile: Profile, moves: int) -> Prompt | None:
    if not profile.settings["prompts"]:
        return None
    if moves == 0:
        return {"text": "Tap a card, then a card one rank higher", "offersOneTap": False}
    if moves < PROMPTED_MOVES // 2:
        text = "Build King to Ace in one suit. Out of moves? Tap the stock"
        return {"text": text, "offersOneTap": False}
    if profile.settings["oneTap"]:
        return None
    return {"text": "Send cards to their best place with one tap?", "offersOneTap": True}
