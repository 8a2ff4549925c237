"""The whole view, worked out from the profile alone, so that the page can store and redraw it."""

from typing import Final

from engine import rules
from engine.cards import DIFFICULTIES
from engine.game import Game
from engine.links import deal_link
from engine.protocol import Prompt, Standing, Table, View
from engine.saves.backup import MAX_BYTES
from engine.saves.profile import Profile
from engine.text import _
from engine.view.lifts import lifts
from engine.view.narrator import Narrator
from engine.view.scenes import scene
from engine.view.titles import title
from engine.view.words import words

PROMPTED_MOVES: Final = 9
"""A first game shows prompts for this many moves."""


def narrator_for(profile: Profile) -> Narrator:
    return Narrator(printed=profile.settings["twoDecks"])


def view(profile: Profile) -> View:
    return {
        "table": _table(profile, profile.game) if profile.game else None,
        "waiting": [
            {"slot": slot, "title": words(title(game.setup))}
            for slot, game in sorted(profile.slots.games.items())
            if game.under_way and game is not profile.game
        ],
        "settings": profile.settings,
        "standings": [_standing(profile, suits) for suits in DIFFICULTIES],
        "hasSetAside": bool(profile.store.keys("aside")),
        "backupLimit": MAX_BYTES,
    }


def _standing(profile: Profile, suits: int) -> Standing:
    summary = profile.records.summary(suits)
    best = summary.best.score if summary.best else None
    return {"suits": suits, "played": len(summary.results), "wins": summary.wins, "best": best}


def _table(profile: Profile, game: Game) -> Table:
    setup, position, narrator = game.setup, game.position, narrator_for(profile)
    best = profile.records.summary(setup.suits).best
    gaps_allowed = setup.house_rules.deal_onto_empty or not rules.gaps_blocking_deal(position)
    return {
        "game": setup.id,
        "suits": setup.suits,
        "deal": setup.deal,
        "link": deal_link(setup.suits, setup.deal),
        "title": words(title(setup)),
        "scene": scene(position, len(game.log), narrator),
        "lifts": list(lifts(game, narrator, carry_stacks=profile.settings["carryStacks"])),
        "status": game.status,
        "elapsedMs": game.elapsed_ms,
        "canUndo": game.can_undo(),
        "canRedo": game.can_redo,
        "canDeal": bool(position.stock) and gaps_allowed,
        "assisted": game.assisted,
        "practice": setup.practice,
        "newBest": game.won
        and best is not None
        and (best.id, best.score) == (setup.id, game.score),
        "prompt": _prompt(profile, len(game.log)),
    }


def _prompt(profile: Profile, moves: int) -> Prompt | None:
    if not profile.settings["prompts"]:
        return None
    if moves == 0:
        return {"text": words(_("Tap a card, then a card one rank higher")), "offersOneTap": False}
    if moves < PROMPTED_MOVES // 2:
        text = words(_("Build King to Ace in one suit. Out of moves? Tap the stock"))
        return {"text": text, "offersOneTap": False}
    if profile.settings["oneTap"]:
        return None
    return {"text": words(_("Send cards to their best place with one tap?")), "offersOneTap": True}
