"""A greedy, noisy player, who stands in for a casual one. It never sees a hidden card."""

from random import Random

from engine import rules
from engine.actions import DEAL
from engine.coach.config import make_config
from engine.coach.move_score import move_score
from engine.coach.observation import gaps_to_fill, observe
from engine.coach.planner import new_tree
from engine.coach.search.exhaustive import find_progress
from engine.coach.search.lines import moves_to
from engine.deals import opening
from engine.search import finish

NOISE = 1000
"""In points of the coach's score: a little under what it is worth to join two runs."""
TURN_BONUS = 3000
LAST_LOOK = 300
"""Tables examined for a way on, once the stock is gone and no single move gains."""


def greedy_game(suits, deal, seed):
    """The actions of a game played one move deep, to a win or until it sees no way on."""
    random, position, line = Random(f"{suits} {deal} {seed}"), opening(suits, deal), []
    while not rules.is_won(position) and (actions := choose(suits, position, random)):
        position = rules.play_line(position, actions)
        line += actions
    return tuple(line)


def choose(suits, position, random):
    """A move that gains, or else a deal, or else a way to turn a card or complete a run."""
    observation = observe(suits, [position], ())

    def gain(move):
        down, up = position.columns[move.source]
        return move_score(observation, move) + TURN_BONUS * (bool(down) and move.size == len(up))

    gains = {move: gain(move) for move in rules.legal_moves(position)}
    if good := [move for move in gains if gains[move] > 0]:
        return [max(good, key=lambda move: random.gauss(gains[move], NOISE))]
    if position.stock:
        return fill_and_deal(suits, position)
    tree = new_tree(observation, make_config(observation))
    found = finish(find_progress(tree, LAST_LOOK)).found
    return moves_to(found) if found else []


def fill_and_deal(suits, position):
    line = []
    while gaps := gaps_to_fill((observation := observe(suits, [position], ())).table):
        fillers = [
            move
            for move in rules.legal_moves(position)
            if move.target == gaps[0] and move.size < position.columns[move.source].size
        ]
        line.append(max(fillers, key=lambda move: move_score(observation, move)))
        position = rules.play(position, line[-1])
    return [*line, DEAL]
