"""The command line: `python -m engine replay | solve | coach`."""

import argparse
import json
import math
import sys
import time
from collections.abc import Callable, Sequence
from typing import TypeVar

from engine import coach, solver
from engine.actions import Line, format_actions, parse_action, split_actions
from engine.cards import DIFFICULTIES, Cards
from engine.errors import RefusedError, quoted
from engine.game import Game, Setup
from engine.links import read_deal
from engine.search import Search, finish

T = TypeVar("T")

NO_WIN = 1
BAD_INPUT = 2


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    # Actions may stand before, between or after the options.
    arguments, actions = parser.parse_known_args(argv)
    if unknown := [word for word in actions if word.startswith("--") or not arguments.replays]:
        parser.error(f"unrecognized arguments: {' '.join(unknown)}")
    try:
        game = Game(Setup(*read_deal(arguments.deal, arguments.suits)))
        _take(game, split_actions(" ".join(actions)))
    except RefusedError as error:
        print(f"error: {error}", file=sys.stderr)
        return BAD_INPUT
    command: Callable[[Game, argparse.Namespace], int] = arguments.command
    return command(game, arguments)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m engine", description="Spider Solitaire")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    actions_help = "Actions follow, such as 3-7 3-7x4 deal undo redo, between spaces or commas."
    for name, command, summary in (
        ("replay", _replay, "print the state after some actions, as JSON"),
        ("solve", _solve, "print a win from the position after some actions"),
        ("coach", _coach, "play a deal by the coach's hints and print the actions"),
    ):
        replays = name != "coach"
        sub = commands.add_parser(
            name, help=summary, description=summary, epilog=actions_help if replays else None
        )
        sub.set_defaults(command=command, replays=replays)
        sub.add_argument("--suits", type=int, choices=DIFFICULTIES, default=2, help="default: 2")
        sub.add_argument("--deal", required=True, metavar="NUMBER")
        if name == "solve":
            sub.add_argument("--seconds", type=_seconds, default=10.0, help="default: 10")
            sub.add_argument("--improve", action="store_true", help="spend them on a shorter win")
    return parser


def _seconds(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number of seconds above zero")


def _take(game: Game, words: list[str]) -> None:
    for number, word in enumerate(words, start=1):
        action = parse_action(word)
        try:
            game.act(action)
        except RefusedError as error:
            raise RefusedError(f"action {number}, {quoted(word)}, is refused: {error}") from None


def state(game: Game) -> dict[str, object]:
    """The whole game, hidden cards included."""

    def text(cards: Cards) -> str:
        return " ".join(map(str, cards))

    position = game.position
    return {
        "columns": [{"down": text(down), "up": text(up)} for down, up in position.columns],
        "stock": [text(row) for row in position.stock],
        "runs": len(position.runs),
        "score": game.score,
        "status": game.status,
    }


def _replay(game: Game, _: argparse.Namespace) -> int:
    print(json.dumps(state(game)))
    return 0


def _solve(game: Game, arguments: argparse.Namespace) -> int:
    deadline = time.monotonic() + arguments.seconds
    verdict = _until(deadline, solver.judge(game.position))
    if verdict is None or verdict.outcome == "undecided":
        print(f"undecided: no win found within {arguments.seconds:g} s", file=sys.stderr)
        return NO_WIN
    if verdict.outcome == "lost":
        print("lost: no way of playing on wins", file=sys.stderr)
        return NO_WIN
    wins: list[Line] = [verdict.line]
    if arguments.improve:
        _until(deadline, solver.improve(game.position, verdict.line, wins.append))
    print(format_actions(wins[-1]))
    return 0


def _coach(game: Game, _: argparse.Namespace) -> int:
    print(format_actions(finish(coach.play_out(game.setup.suits, game.position))))
    return 0


def _until(deadline: float, search: Search[T]) -> T | None:
    try:
        while time.monotonic() < deadline:
            next(search)
    except StopIteration as stop:
        answer: T = stop.value
        return answer
    return None


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
