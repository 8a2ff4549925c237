"""`python -m engine solve`."""

import argparse
import math
import sys
import time
from typing import TypeVar

from engine import solver
from engine.actions import Line, format_actions
from engine.cli.command import NO_WIN, Command, require_known
from engine.errors import quoted
from engine.game import Game
from engine.search import Search

T = TypeVar("T")


def _add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seconds", type=_seconds, default=10.0, help="default: 10")
    parser.add_argument("--improve", action="store_true", help="spend them on a shorter win")


def _seconds(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number of seconds above zero")


def _run(game: Game, arguments: argparse.Namespace) -> int:
    require_known(game, game.unnamed or game.position.unknown)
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


def _until(deadline: float, search: Search[T]) -> T | None:
    try:
        while time.monotonic() < deadline:
            next(search)
    except StopIteration as stop:
        answer: T = stop.value
        return answer
    return None


COMMAND = Command("solve", "print a win from the position after some actions", _run, _add_options)
