"""Hypothesis strategies for games and for damaged JSON."""

import copy

from hypothesis import strategies as st

from engine import rules
from engine.actions import DEAL, REDO, UNDO, Move, parse_action
from engine.deals import LAST_DEAL
from engine.game import Game, HouseRules, Setup
from tests.engine.client import WINS

any_action = st.sampled_from([DEAL, UNDO, REDO]) | st.builds(
    Move, st.integers(0, 9), st.integers(0, 9), st.integers(1, 13)
)

json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=6), inner, max_size=3)
    ),
    max_leaves=6,
)


def legal_actions(game):
    if game.won:
        return []
    position = game.position
    can_deal = position.stock and not rules.gaps_blocking_deal(position)
    allowed = {DEAL: can_deal, UNDO: game.can_undo(), REDO: game.can_redo}
    return [*rules.legal_moves(position), *(action for action, ok in allowed.items() if ok)]


@st.composite
def games(draw):
    """Random play, from a random opening or from part of the way through a recorded win."""
    suits = draw(st.sampled_from([1, 2, 4]))
    house_rules = HouseRules(draw(st.booleans()), draw(st.booleans()))
    recorded = WINS[suits]["actions"].split()
    prefix = draw(st.just(0) | st.integers(0, len(recorded)))
    deal = WINS[suits]["deal"] if prefix else draw(st.integers(1, LAST_DEAL))
    game = Game(Setup(suits, deal, "drawn", house_rules))
    for word in recorded[:prefix]:
        game.act(parse_action(word))
    for choice in draw(st.lists(st.integers(0, 1000), max_size=40)):
        if actions := legal_actions(game):
            game.act(actions[choice % len(actions)])
    return game


@st.composite
def with_one_value_changed(draw, document):
    document = copy.deepcopy(document)
    holder = document
    while True:
        key = draw(
            st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder)))
        )
        if not (isinstance(holder[key], dict | list) and holder[key] and draw(st.integers(0, 3))):
            break
        holder = holder[key]
    if draw(st.integers(0, 4)):
        holder[key] = draw(json_values)
    else:
        del holder[key]
    return document


@st.composite
def with_a_piece_replaced(draw, text):
    start = draw(st.integers(0, len(text)))
    end = draw(st.integers(start, min(len(text), start + 20)) | st.just(len(text)))
    return text[:start] + draw(st.text(max_size=8)) + text[end:]
