"""`python -m engine coach`."""

from argparse import Namespace

from engine.actions import format_actions
from engine.cli.command import Command
from engine.coach import play_out
from engine.game import Game
from engine.search import finish


def _run(game: Game, _: Namespace) -> int:
    print(format_actions(finish(play_out(game.setup.suits, game.position))))
    return 0


COMMAND = Command(
    "coach", "play a deal by the coach's hints and print the actions", _run, takes_actions=False
)
