"""What a game is called."""

from engine.game import Game, Setup
from engine.text import Text, _


def difficulty(suits: int) -> Text:
    return _("Easy") if suits == 1 else _("Medium") if suits == 2 else _("Hard")


def moment(game: Game, step: int) -> Text:
    """A position of the game's line, by the count of moves that the header showed there."""
    moves = game.moves_at(step)
    return _("Move {number}", number=moves) if moves else _("The opening")


def title(setup: Setup) -> Text:
    level, number = difficulty(setup.suits), str(setup.deal)
    if setup.practice:
        return _("{difficulty} · Practice on deal {number}", difficulty=level, number=number)
    if setup.day:
        return _("{difficulty} · Daily deal {number}", difficulty=level, number=number)
    return _("{difficulty} · Deal {number}", difficulty=level, number=number)
