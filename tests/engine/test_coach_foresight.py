"""In a doubtful game the coach imagines each card that it could turn, still without peeking."""

from functools import cache
from math import exp
from random import Random

import pytest

from engine import coach, rules
from engine.coach.census import take_census
from engine.coach.foresight import best_plan, prospects, sight_after
from engine.coach.outlook import UNIT, chance_of
from engine.coach.planner import find_plans
from engine.coach.style import usual_style
from engine.deals import opening
from engine.search import finish
from tests.engine.strategies import reshuffled
from tests.engine.tables import table


def look(position, suits=4):
    sight = coach.observe(suits, [position], ())
    return sight, usual_style(sight)


@cache
def change_of_mind():
    """The first position where foresight overrules the first opinion, and the line it prefers."""
    for deal in range(1, 10):
        position = opening(2, deal)
        while plan := finish(best_plan(*look(position, 2))):
            if plan.line != finish(find_plans(*look(position, 2)))[0].line:
                return position, plan.line
            position = rules.play_line(position, plan.line)
            if not position.hidden_count:
                break
    pytest.fail("Foresight never changed a hint")


def test_foresight_chooses_the_same_whatever_lies_hidden():
    position, line = change_of_mind()
    for seed in range(3):
        assert finish(best_plan(*look(reshuffled(position, Random(seed)), 2))).line == line


def test_imagining_the_true_card_gives_the_table_that_the_rules_do():
    position, _ = change_of_mind()
    for plan in finish(find_plans(*look(position, 2))):
        real, _ = look(rules.play_line(position, plan.line), 2)
        turned = real.table[plan.line[-1].source].faces[-1]
        assert sight_after(plan, turned) == real


def test_the_card_imagined_is_of_a_suit_that_is_not_all_in_view():
    census = take_census(look(table("9S", "9S", "9H", "9H", "9C", "9C", "9D"))[0])
    [diamond] = look(table("9D"))[0].table[0].faces
    assert (census.unseen[9], census.likeliest_face(9)) == (1, diamond)


def test_prospects_see_past_a_completed_run_to_a_dead_end():
    run = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
    position = table(f"2H | KH {run}", "2D | KD AS", *["7C", "7H", "9C", "9H"] * 2)
    [plan] = finish(find_plans(*look(position)))
    assert sight_after(plan).runs_done == 1
    assert chance_of(finish(prospects(*look(position))).win) < 1000


@pytest.mark.parametrize("odds", [-8, -3, -0.5, 0, 1, 3, 8])
def test_whole_numbers_give_the_logistic_function(odds):
    assert chance_of(int(odds * UNIT)) / 1e6 == pytest.approx(1 / (1 + exp(-odds)), abs=2e-4)
