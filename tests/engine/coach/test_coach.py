"""The coach never peeks, never loops, and claims no more than it has proved."""

import gc
from functools import cache
from itertools import accumulate
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import coach, rules
from engine.actions import DEAL, Move, format_actions
from engine.coach.config import make_config
from engine.coach.explain import reasons
from engine.coach.fair_deals import fair_deals
from engine.coach.observation import after
from engine.coach.planner import new_tree
from engine.coach.search.lines import moves_to
from engine.coach.search.steps import every_step, likely_steps
from engine.deals import opening
from engine.search import finish
from tests.engine.coached import SOON_LOST, coachs_line
from tests.engine.strategies import games
from tests.engine.tables import reshuffled, table
from tests.pyodide import run_in_pyodide

ROW = "2S 2H 2D 2C 7S 7H 7D 7C JS JH"
DEAL_NUMBER = 1
ACES = ["AS", "AS", "AH", "AH", "AD", "AD", "AC", "AC"]


def hint_for(position, suits=4, plan=()):
    return finish(coach.suggest(coach.observe(suits, [position], plan)))


def hurried_hint(position, **limits):
    observation = coach.observe(4, [position], ())
    config = make_config(observation)
    return finish(
        coach.suggest(observation, config._replace(limits=config.limits._replace(**limits)))
    )


def follow(position, suits, plan=()):
    """Each position with its hint, for a player who does as the page says."""
    while True:
        hint = hint_for(position, suits, plan)
        yield position, hint
        if not hint.plan:
            return
        position, plan = rules.play(position, hint.plan[0]), hint.plan[1:]


@cache
def followed(suits):
    return list(follow(opening(suits, DEAL_NUMBER), suits))


def still_to_do(position):
    return position.hidden_count + len(position.stock) - len(position.runs)


def all_advice(suits, position):
    observation = coach.observe(suits, [position], ())
    hint = finish(coach.suggest(observation))
    moves = list(rules.legal_moves(position))
    places = [
        coach.best_target(
            observation, s, n, [m.target for m in moves if (m.source, m.size) == (s, n)]
        )
        for s, _, n in moves
    ]
    return observation, hint, finish(coach.suggest_another(observation, [hint])), places


@settings(max_examples=15)
@given(games(), st.integers(0, 2**32))
def test_reshuffling_the_unseen_cards_changes_no_advice(game, seed):
    suits, other = game.setup.suits, reshuffled(game.position, Random(seed))
    assert all_advice(suits, other) == all_advice(suits, game.position)


@settings(max_examples=40)
@given(games())
def test_a_new_plan_does_something_for_good_and_stops_at_the_first_card_revealed(game):
    plan = hint_for(game.position, game.setup.suits).plan
    positions = list(accumulate(plan, rules.play, initial=game.position))
    assert plan or not game.position.stock
    if plan:
        assert still_to_do(positions[-1]) < still_to_do(game.position)
        assert positions[-2].hidden_count == game.position.hidden_count
        assert positions[-2].stock == game.position.stock


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_following_hints_wins_a_fair_deal_and_never_repeats_a_position(suits):
    """The simulator, which is quicker, plays a larger sample of the list in `tests/training`."""
    positions = [position for position, _ in followed(suits)]
    assert len(set(positions)) == len(positions)
    assert DEAL_NUMBER in fair_deals(suits)
    assert rules.is_won(positions[-1])


def test_playing_out_follows_the_hints_and_wins():
    line = coachs_line(1, DEAL_NUMBER)
    assert line == tuple(hint.plan[0] for _, hint in followed(1)[:-1])
    assert followed(1)[-1][1][:2] == ((), reasons.WON)


def test_pyodide_gives_the_same_hints_through_a_loss_and_the_end_of_a_win():
    won = [hint.plan[0] for _, hint in followed(4)[:-1]]
    # From where a card has just been turned, since no plan is carried over that.
    start = next(n for n, (position, _) in enumerate(followed(4)) if position.hidden_count <= 5)
    source = f"""
from engine.actions import Move
from engine.game import Game, Setup
from engine.hinting import follow_hints
from engine.search import finish
for deal, played in [({SOON_LOST}, []), ((4, {DEAL_NUMBER}), {won[:start]})]:
    game = Game(Setup(*deal))
    for play in played:
        game.act(play)
    finish(follow_hints(game))
    print(*game.line[len(played):])
"""
    expected = [format_actions(line) for line in (coachs_line(*SOON_LOST), won[start:])]
    assert run_in_pyodide(source).splitlines() == expected


def test_a_step_comes_to_legal_moves_that_reach_the_table_of_its_node():
    kinds = set()
    for position, _ in followed(2):
        observation = coach.observe(2, [position], ())
        tree = new_tree(observation, make_config(observation))
        for node in map(tree.add, tree.children(tree.root, likely_steps(tree.root))):
            moves = moves_to(node)
            *_, reached = accumulate(moves, after, initial=observation.table)
            rules.play_line(position, moves)
            assert reached == node.table
            assert len(moves) == node.step[-1]
            kinds.add("swap" if node.step[3] else len(moves))
    assert kinds >= {1, 3, 5, "swap"}


def test_a_run_put_down_and_picked_up_again_goes_straight_there():
    observation = coach.observe(4, [table("KS 5H", "KH 6S", "KD 6D", "KC 6C")], ())
    tree = new_tree(observation, make_config(observation))

    def shortened(*hops):
        node = tree.root
        for source, target in hops:
            node = tree.add(*tree.children(node, [(source, target, 1, 0, 1)], anew=True))
        return format_actions(moves_to(node))

    assert shortened((0, 1), (1, 2), (2, 3)) == "1-4"
    assert shortened((0, 1), (3, 4), (1, 4), (4, 1)) == "1-2 4-5"


def test_the_exhaustive_search_tries_every_legal_move():
    for position, _ in followed(2):
        observation = coach.observe(2, [position], ())
        steps = every_step(new_tree(observation, make_config(observation)).root)
        spare_gaps = position.empty_columns[1:]
        expected = {move for move in rules.legal_moves(position) if move.target not in spare_gaps}
        assert {Move(*step[:3]) for step in steps} == expected


def test_gaps_that_block_the_deal_are_filled_even_by_splitting_a_run():
    position = table("KS QS JS TS 9S 8S", "KH QH JH TH 9H", stock=[ROW])
    plan = hint_for(position).plan
    assert plan[-1] == DEAL
    assert not rules.play_line(position, plan).stock


def test_too_few_cards_to_fill_the_gaps_are_dealt_on():
    assert hint_for(table("KS QS", "5H", stock=[ROW])).plan == (DEAL,)


def test_a_saved_plan_is_cut_where_it_reveals_a_card():
    position = table("4H | 9S", "TH", "5S", stock=[ROW])
    assert hint_for(position, plan=(Move(0, 1), Move(0, 2))).plan == (Move(0, 1),)


@pytest.mark.parametrize("action", [Move(0, 2), Move(0, 1, 2), Move(0, 0), Move(5, 1), DEAL])
def test_a_plan_that_cannot_be_played_is_replaced(action):
    position = table("4H | 9S", "TH", "5S", "KS QS JS TS 9S 8S 7S", stock=[ROW])
    assert hint_for(position, plan=(action,)) == hint_for(position)


def test_with_no_stock_the_exhaustive_search_finds_what_the_beam_missed():
    position = table("2S | 9S 5H 7D", "KH 8C", "KH 6C", "KD TC", *ACES[:6])
    assert format_actions(hurried_hint(position, patience=0).plan) == "1-2 1-3 1-4"


def test_moves_that_lead_nowhere_are_proved_useless():
    position = table("2S | KS 6H 5S", "6D", *ACES)
    assert any(rules.legal_moves(position))
    assert hint_for(position)[:2] == ((), reasons.NOTHING_HELPS)


def test_a_search_that_runs_out_claims_no_proof():
    position = table("KS QH JS TH 9S 8H", "KD QC JD TC 9D 8C")
    assert hurried_hint(position, nodes=50)[:2] == ((), reasons.NOTHING_FOUND)


def test_alternatives_start_differently_and_run_out():
    position = table("2S | 9S", "2H | 5H", "TS", "6H", *ACES[:6], stock=[ROW])
    observation = coach.observe(4, [position], ())
    shown = [finish(coach.suggest(observation))]
    while other := finish(coach.suggest_another(observation, shown)):
        shown.append(other)
    assert sorted(hint.plan for hint in shown) == [(Move(0, 2),), (Move(1, 3),)]


def test_an_idle_move_before_the_same_plan_is_no_alternative():
    position = table("2S | 9S", "KS TS", "KH 6H 5C", "KH 6D", *ACES[:6], stock=[ROW])
    observation = coach.observe(4, [position], ())
    shown = [finish(coach.suggest(observation))]
    assert shown[0].plan == (Move(0, 1),)
    assert finish(coach.suggest_another(observation, shown)) is None


def test_dealing_is_no_alternative_to_turning_a_card():
    observation = coach.observe(4, [table("2S | 9S", "KS TS", *ACES, stock=[ROW])], ())
    assert finish(coach.suggest_another(observation, [finish(coach.suggest(observation))])) is None


@pytest.mark.parametrize("deals_left", range(6))
@pytest.mark.parametrize("suits", [2, 4])
def test_the_best_place_is_the_same_suit_then_another_then_a_gap(suits, deals_left):
    position = table("KS 4H 8H", "", "2S | 9S", "2S | 9H", *ACES[:6], stock=[ROW] * deals_left)
    observation = coach.observe(suits, [position], ())
    assert coach.best_target(observation, 0, 1, [1, 2, 3]) == 3
    assert coach.best_target(observation, 0, 1, [1, 2]) == 2


def test_a_search_leaves_nothing_for_the_garbage_collector():
    position = next(position for position, _ in followed(2) if position.empty_columns)
    gc.collect()
    gc.disable()
    try:
        all_advice(2, position)
        assert gc.collect() == 0
    finally:
        gc.enable()
