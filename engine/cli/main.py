"""Reads the arguments, replays the actions and hands the game to a command."""

import argparse
import sys
from collections.abc import Sequence
from typing import Final

from engine.actions import parse_action, split_actions
from engine.cards import DIFFICULTIES
from engine.cli import coach, hint, replay, review, solve
from engine.cli.command import BAD_INPUT, Command
from engine.errors import RefusedError, quoted
from engine.game import Game, Setup
from engine.links import read_deal

_COMMANDS: Final = (replay.COMMAND, solve.COMMAND, coach.COMMAND, hint.COMMAND, review.COMMAND)
_ACTIONS_HELP: Final = "Actions follow, such as 3-7 3-7x4 deal undo redo, between spaces or commas."


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    # Actions may stand before, between or after the options.
    arguments, actions = parser.parse_known_args(argv)
    command: Command = arguments.command
    if unknown := [word for word in actions if word.startswith("--") or not command.takes_actions]:
        parser.error(f"unrecognized arguments: {' '.join(unknown)}")
    try:
        game = Game(Setup(*read_deal(arguments.deal, arguments.suits)))
        _take(game, split_actions(" ".join(actions)))
    except RefusedError as error:
        print(f"error: {error}", file=sys.stderr)
        return BAD_INPUT
    return command.run(game, arguments)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m engine", description="Spider Solitaire")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for command in _COMMANDS:
        sub = commands.add_parser(
            command.name,
            help=command.summary,
            description=command.summary,
            epilog=_ACTIONS_HELP if command.takes_actions else None,
        )
        sub.set_defaults(command=command)
        sub.add_argument("--suits", type=int, choices=DIFFICULTIES, default=2, help="default: 2")
        sub.add_argument("--deal", required=True, metavar="NUMBER")
        if command.add_options:
            command.add_options(sub)
    return parser


def _take(game: Game, words: list[str]) -> None:
    for number, word in enumerate(words, start=1):
        action = parse_action(word)
        try:
            game.act(action)
        except RefusedError as error:
            raise RefusedError(f"action {number}, {quoted(word)}, is refused: {error}") from None
