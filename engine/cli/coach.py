"""`python -m engine coach`."""

from argparse import Namespace

from engine.actions import format_actions
from engine.cli.command import Command, require_known
from engine.game import Game
from engine.hinting import follow_hints
from engine.search import finish


def _run(game: Game, _: Namespace) -> int:
    finish(follow_hints(game))
    print(format_actions(game.line))
    require_known(game, game.unnamed)
    return 0


COMMAND = Command(
    "coach", "play a game by the coach's hints and print the actions", _run, takes_actions=False
)
