"""`python -m engine replay`."""

import json
from argparse import Namespace

from engine.cards import Cards
from engine.cli.command import Command
from engine.game import Game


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


def _run(game: Game, _: Namespace) -> int:
    print(json.dumps(state(game)))
    return 0


COMMAND = Command("replay", "print the state after some actions, as JSON", _run)
