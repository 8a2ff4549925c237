"""From a game to its review, which is handed only what the player saw."""

from engine.actions import UNDO
from engine.coach import GameReview, observe
from engine.game import Game


def review_of(game: Game, *, name_suits: bool = True) -> GameReview:
    """Of the game as far as it is known. Later actions do not change it."""
    steps = known_steps(game)
    suits, onto_empty = game.setup.suits, game.setup.house_rules.deal_onto_empty
    observations = [
        observe(suits, [position], (), name_suits=name_suits, deal_onto_empty=onto_empty)
        for position in game.history[: steps + 1]
    ]
    return GameReview(observations, game.line[:steps], informed_steps(game))


def known_steps(game: Game) -> int:
    """How much of `game.line` can be reviewed: all but a play whose card awaits its name."""
    return len(game.line[:-1] if game.unnamed else game.line)


def informed_steps(game: Game) -> set[int]:
    """The indexes into `game.line` of actions taken while undo had shown a card still hidden."""
    if UNDO not in game.log:
        return set()
    replay = Game(game.setup)
    fewest = _unseen(replay)
    informed: list[bool] = []
    for action in game.log:
        if action == UNDO:
            informed.pop()
        else:
            informed.append(_unseen(replay) != fewest)
        replay.act(action)
        fewest = list(map(min, fewest, _unseen(replay)))
    return {step for step, knew in enumerate(informed) if knew}


def _unseen(game: Game) -> list[int]:
    """The rows of stock, and the face-down cards of each column."""
    return [len(game.position.stock), *(len(column.down) for column in game.position.columns)]
