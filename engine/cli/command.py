"""What a command is made of."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import Final, NamedTuple

from engine.game import Game

NO_WIN: Final = 1
BAD_INPUT: Final = 2


class Command(NamedTuple):
    name: str
    summary: str
    run: Callable[[Game, Namespace], int]
    """Prints the answer and returns the exit status."""
    add_options: Callable[[ArgumentParser], None] | None = None
    """Beyond `--suits` and `--deal`."""
    takes_actions: bool = True
