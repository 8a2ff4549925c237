"""Over whole games, every sentence of a hint or a mistake is true, as judged by the real rules."""

import ast
from functools import cache
from pathlib import Path
from random import Random
from statistics import mean

import pytest

from engine import coach, rules
from engine.actions import DEAL, UNDO
from engine.coach import explain
from engine.game import Game, Setup
from engine.reviews import mistakes, review_of
from engine.search import finish
from engine.text import Chip, _
from tests.engine.coach.asking import (
    SPADES_TO_2,
    alternatives,
    full,
    game_from,
    line_of,
    suggestion_for,
    told,
)
from tests.engine.coach.claims import (
    CHECKS,
    OPINIONS,
    false_claims,
    false_in_mistake,
    parts,
    passed_up,
)
from tests.engine.coach.claims.played import Played
from tests.engine.coach.test_coach import followed
from training import ordinary


def wander(position, random):
    """Up to a dozen random actions, as far as the first card revealed."""
    line, hidden = [], position.hidden_count
    while len(line) < 12 and DEAL not in line and position.hidden_count == hidden:
        can_deal = position.stock and not rules.gaps_blocking_deal(position)
        actions = [*rules.legal_moves(position), *([DEAL] if can_deal else [])]
        if not actions or (line and random.random() < 0.2):
            break
        line.append(random.choice(actions))
        position = rules.play(position, line[-1])
    return tuple(line)


@cache
def suggestions(suits):
    return followed(suits)[:-1]


def ordinary_game(suits, deal, *, peeks):
    """If it peeks, it now and then plays a few actions ahead and takes them back."""
    game = Game(Setup(suits, deal))
    line, _end = ordinary.play_out(suits, game.position)
    for at in range(len(line)):
        ahead = line[at : at + 6] if peeks and at % 15 == 3 else ()
        if rules.play_line(game.position, ahead).runs == game.position.runs:
            for action in (*ahead, *[UNDO] * len(ahead)):
                game.act(action)
        game.act(line[at])
    return game


def test_every_sentence_has_a_check():
    keys = {
        node.args[0].value
        for path in (*Path(explain.__file__).parent.glob("*.py"), Path(mistakes.__file__))
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "ngettext")
    }
    assert keys - set(OPINIONS) == set(CHECKS)


@pytest.mark.parametrize(
    "lie",
    [
        _("Nothing more to gain: deal"),
        _("First move the {card} to an empty column", card=Chip("5H", "5H", ((0, 2),))),
        _("First move the {card}, to empty column {column}", card=Chip("5H", "5H"), column=1),
        _(
            "First move the {card} onto the {home}",
            card=Chip("5H", "5H", ((0, 2),)),
            home=Chip("6C", "6C", ((3, 0),)),  # The other 6♣.
        ),
        _("Later a card turns in column {column}", column=1),  # True, but not of the arrow.
    ],
)
def test_a_false_reason_is_caught(lie):
    position = full("2S | 9S 5H", "6C", "TC", "6C")
    suggestion = suggestion_for(position, line_of("1-2 1-3"))
    assert not false_claims(position, suggestion)
    assert false_claims(position, suggestion._replace(reason=lie)) == [lie]


@pytest.mark.parametrize(
    ("columns", "gain"),
    [([SPADES_TO_2, "KH AS"], "run"), (["2S | QS"], "turn"), (["KS 5H", "6H"], "join")],
)
def test_a_gain_that_is_passed_up_in_silence_is_caught(columns, gain):
    position = full(*columns)
    stage = explain.Stage((DEAL,), _("Deal now"))
    assert passed_up(position, coach.Suggestion(*stage, (stage,), None)) == gain


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_reasons_are_true_throughout_a_game_and_pass_up_nothing_in_silence(suits):
    for position, suggestion in suggestions(suits):
        assert not false_claims(position, suggestion)
        assert not passed_up(position, suggestion)
        assert ("deal" in suggestion.reason.lower()) == (DEAL in suggestion.plan)


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_hints_and_mistakes_are_true_of_anyones_lines(suits):
    random = Random(suits)
    for position, hint in suggestions(suits)[::3]:
        if (line := wander(position, random)) in ((), hint.plan):
            continue
        assert not false_claims(position, suggestion_for(position, line, suits))
        for better, played in ((hint.plan, line), (line, hint.plan)):
            game = game_from(position, played, suits)
            assert not false_in_mistake(game, told(game, 0, better))


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_an_ordinary_players_mistakes_are_true_and_most_have_an_idea(suits):
    ideas = []
    for deal in (2, 3, 9, 10):
        game = ordinary_game(suits, deal, peeks=deal % 2)
        finish((review := review_of(game)).grade())
        for mistake in review.mistakes:
            ideas.append(mistake.idea)
            if not game.history[mistake.at].all_in_view:  # There the solver has the word.
                assert not false_in_mistake(game, mistake)
    assert mean(map(bool, ideas)) >= 0.85


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_stages_add_up_to_the_plan_and_stay_put_as_it_is_played(suits):
    expected = []
    for _position, (plan, _reason, stages, *_rest) in suggestions(suits):
        lines = [stage.line for stage in stages]
        assert sum(lines, ()) == plan
        assert all(line == (DEAL,) or DEAL not in line for line in lines)
        assert len(plan) > 3 or len(lines) == 1 + (DEAL in plan[1:])
        assert expected in ([], lines)
        expected = [line for line in (lines[0][1:], *lines[1:]) if line]


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_another_hint_is_another_idea_with_its_own_reason(suits):
    others = 0
    for position, _hint in suggestions(suits)[:40:5]:
        shown = alternatives(position, suits)
        plans = [Played(position, hint.plan) for hint in shown]
        ideas = {(*plan.turned, plan.gaps, plan.completed) for plan in plans}
        assert len(ideas) == len({tuple(parts(hint.reason)) for hint in shown}) == len(shown)
        for hint in shown:
            assert not false_claims(position, hint)
            assert not passed_up(position, hint)
        others += len(shown) - 1
    assert others
