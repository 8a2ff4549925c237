"""Which ending a game has come to, and what the player may do next."""

from engine.actions import DEAL
from engine.game import Game
from engine.protocol.words import Ending
from engine.saves.profile import Profile
from engine.text import Text, _
from engine.view.titles import title
from engine.view.words import opens, sends, words


def ending(profile: Profile, game: Game) -> Ending | None:
    """One that follows from the save alone."""
    if game.won:
        return _win(profile, game)
    if game.status == "stuck":
        return _dead_end(game, _("No More Moves"), _("The stock is empty and no card can move"))
    return None


def futile(game: Game) -> Ending:
    text = _("Cards can still move, but none of it can turn a card or complete a run")
    return _dead_end(game, _("No useful moves left"), text)


def _win(profile: Profile, game: Game) -> Ending:
    badge = _badge(profile, game)
    return {
        "id": f"{game.setup.id} won",
        "won": True,
        "title": words(_("You won!")),
        "text": words(title(game.setup)),
        "badge": words(badge) if badge else None,
        "buttons": [
            sends(_("Review"), {"type": "review"}),
            opens(_("Share"), "share"),
            opens(_("New Game"), "newGame"),
        ],
    }


def _badge(profile: Profile, game: Game) -> Text | None:
    if game.setup.practice:
        return _("Practice")
    if game.assisted:
        return _("Assisted")
    best = profile.records.summary(game.setup.suits).best
    return _("New best") if best and (best.id, best.score) == (game.setup.id, game.score) else None


def _dead_end(game: Game, heading: Text, text: Text) -> Ending:
    position = game.position
    undo = [sends(_("Undo"), {"type": "act", "action": "undo"})] if game.can_undo() else []
    progress = game.log.count(DEAL), position.hidden_count, len(position.runs)
    return {
        "id": f"{game.setup.id} {progress}",
        "won": False,
        "title": words(heading),
        "text": words(text),
        "badge": None,
        "buttons": [
            *undo,
            sends(_("Review"), {"type": "review"}),
            sends(_("Restart"), {"type": "restart"}),
            opens(_("New Game"), "newGame"),
        ],
    }
