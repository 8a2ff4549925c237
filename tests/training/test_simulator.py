"""The simulator's rules, features and plans are the engine's."""

from itertools import accumulate
from random import Random

import pytest

from engine import rules
from engine.actions import DEAL
from engine.coach import observe
from engine.coach.config import make_config
from engine.coach.lookahead import chosen_plan
from engine.coach.network.feature_set import feature_index
from engine.coach.planner import ranked_plans
from engine.coach.search.beam import Limits
from engine.core.encoding import encode
from engine.deals import opening
from engine.search import finish
from engine.solver.beam.config import QUICK, SHORT, THOROUGH
from engine.solver.beam.search import attempt
from engine.tables.deck import first_covered_run
from training import solver_attempts
from training.games import PlayOut, face_up, line_of
from training.network.layout import FIRST_ROW
from training.ordinary import play_out
from training.player import shipped_player
from training.simulator import core

LIMITS = Limits(10, 5, patience=4, nodes=300, candidates=8, rivals=3, family=2)
PLAYER = shipped_player()._replace(limits=LIMITS)


def positions(suits):
    """From an ordinary player's games: as they were, with nothing hidden, and by the house rule."""
    random = Random(suits)
    for deal in (1, 2):
        start = opening(suits, deal)
        history = list(accumulate(play_out(suits, start)[0], rules.play, initial=start))
        for position in random.sample(history[:-1], 8):
            yield from (position, face_up(position), position._replace(deal_onto_empty=True))


def rows_of(features):
    return [
        FIRST_ROW[feature[0]] + feature_index(feature)
        for group in (*features.parts, features.table)
        for feature in group
    ]


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_it_ranks_the_same_plans_with_the_same_features_and_chooses_the_same(suits):
    for position in positions(suits):
        observation = observe(suits, [position], ())
        config = make_config(observation, limits=LIMITS)
        plans = finish(ranked_plans(observation, config, LIMITS.candidates))
        ranked = PLAYER.coach().ranked(observation)
        assert len(ranked) == len(plans)
        for plan, (steps, merit, odds, rows) in zip(plans, ranked, strict=True):
            assert (line_of(observation, steps), merit, odds) == (plan.line, *plan.rating)
            assert sorted(rows) == sorted(rows_of(config.ranker.features(plan.candidate)))
        if chosen := finish(chosen_plan(observation, config)):
            assert line_of(observation, PLAYER.coach().plan(observation)[0]) == chosen.line


@pytest.mark.parametrize(("suits", "house_rule"), [(1, False), (2, True), (4, False), (4, True)])
def test_a_whole_game_ends_as_it_does_under_the_real_rules(suits, house_rule):
    start = position = opening(suits, 5)._replace(deal_onto_empty=house_rule)
    shown = []
    while found := PLAYER.coach().plan(observation := observe(suits, [position], ())):
        for play in line_of(observation, found[0]):
            before, position = position, rules.play(position, play)
            new = before.face_down - position.face_down
            shown += before.stock[0] if play == DEAL else []
            shown += [card for c in before.columns for card in c.down if card.id in new]
    never = [card for column in position.columns for card in column.down]
    pack = bytes(map(encode, shown + never))[::-1]
    played = PlayOut(*PLAYER.coach().play_out(observe(suits, [start], ()), pack))
    assert played.won == rules.is_won(position)
    assert played.table == list(observation.table)


@pytest.mark.parametrize("config", [QUICK, THOROUGH, SHORT[4]])
def test_the_solvers_attempts_win_as_often_and_as_soon(config):
    starts = [opening(suits, deal) for suits in (2, 4) for deal in (1, 2, 3)]
    lines = [finish(attempt(start, config, 5)) for start in starts]
    lengths = [solver_attempts.attempt(start, config, 5).length for start in starts]
    assert lengths == [line and len(line) for line in lines]
    assert any(lengths)


def test_it_knows_the_open_tables_that_no_game_allows():
    start = opening(1, 1439)
    tables = list(map(face_up, accumulate(play_out(1, start)[0], rules.play, initial=start)))
    covered = [core.covers_a_run(observe(1, [table], ())) for table in tables]
    assert covered == [bool(first_covered_run(table)) for table in tables]
    assert any(covered)
