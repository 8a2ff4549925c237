"""What a game is called."""

from engine.game import Setup
from engine.text import Text, _


def difficulty(suits: int) -> Text:
    return _("Easy") if suits == 1 else _("Medium") if suits == 2 else _("Hard")


def title(setup: Setup) -> Text:
    level, number = difficulty(setup.suits), str(setup.deal)
    if setup.practice:
        return _("{difficulty} · Practice on deal {number}", difficulty=level, number=number)
    if setup.day:
        return _("{difficulty} · Daily deal {number}", difficulty=level, number=number)
    return _("{difficulty} · Deal {number}", difficulty=level, number=number)
