"""A game as it is shared, and the score to beat as it is received."""

from engine.game import Game
from engine.links import link_to
from engine.tables import Table, table_link, visible
from engine.text import Text, _, ngettext
from engine.view.titles import title


def shared_link(game: Game) -> str:
    """Only a win with no help sets a score to beat."""
    if game.setup.start:
        return table_link(Table(game.setup.suits, visible(game.history[0])))
    clean = game.won and not game.assisted and game.setup.recorded
    return link_to(game.setup, game.score if clean else None)


def shared_text(game: Game) -> Text | None:
    """What to say of a win. Any other game is shared as its link alone."""
    if not game.won or not game.setup.recorded:
        return None
    name, score = title(game.setup), str(game.score)
    if game.assisted:
        return _("I won Spider Solitaire ({game}) with help. Can you win it alone?", game=name)
    return _(
        "I won Spider Solitaire ({game}) with a score of {score}. Can you beat it?",
        game=name,
        score=score,
    )


def claim(game: Game) -> Text | None:
    """Anyone can write a score into a link, so it is never stated as a fact."""
    return None if game.to_beat is None else _("Sender claims {score}", score=str(game.to_beat))


def comparison(game: Game) -> Text | None:
    if game.to_beat is None:
        return None
    lead, score = game.score - game.to_beat, str(game.to_beat)
    if game.assisted:
        return _("The sender claims {score}. An assisted win does not compete", score=score)
    if lead > 0:
        return ngettext(
            "You beat the sender’s claim of {score} by {count} point",
            "You beat the sender’s claim of {score} by {count} points",
            lead,
            score=score,
        )
    if lead < 0:
        return ngettext(
            "You are {count} point short of the sender’s claim of {score}",
            "You are {count} points short of the sender’s claim of {score}",
            -lead,
            score=score,
        )
    return _("You matched the sender’s claim of {score}", score=score)
