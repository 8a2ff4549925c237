"""Short ways to ask the coach about a table."""

from engine import coach
from engine.actions import parse_action
from engine.game import Game, Setup
from engine.reviews import mistakes
from engine.search import finish
from tests.engine.coach.test_coach import ROW
from tests.engine.tables import table

SPADES_TO_2 = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
KINGS = ["KH"] * 10


def line_of(text):
    return tuple(map(parse_action, text.split()))


def look(position, plan=(), suits=4):
    return coach.observe(suits, [position], plan)


def suggestion_for(position, plan=(), suits=4):
    return finish(coach.suggest(look(position, plan, suits)))


def full(*columns):
    """A table with no gap but those that are asked for."""
    return table(*[*columns, *KINGS][:10], stock=[ROW])


def alternatives(position, suits):
    observation = look(position, suits=suits)
    shown = [finish(coach.suggest(observation))]
    while other := finish(coach.suggest_another(observation, shown)):
        shown.append(other)
    return shown


def told(game, at, better):
    """The mistake, had `better` been the better line at that point of a game."""
    suits = game.setup.suits
    seen = [coach.observe(suits, [p], (), game.unseen_at(n)) for n, p in enumerate(game.history)]
    return finish(mistakes.describe(seen, tuple(game.line), at, better, drop=0, cost=0))


def game_from(position, line, suits=4):
    game = Game(Setup(suits, 1))
    game.history, game.unseen = [position], position.face_down
    for action in line:
        game.act(action)
    return game
