"""On set tables, a hint or a mistake says what a teacher would."""

from statistics import mean

import pytest

from engine import coach, rules
from engine.actions import DEAL, UNDO, format_actions
from engine.coach.explain import reasons
from engine.deals import opening
from engine.search import finish
from tests.engine.coach.asking import (
    KINGS,
    SPADES_TO_2,
    alternatives,
    full,
    game_from,
    line_of,
    look,
    suggestion_for,
    told,
)
from tests.engine.coach.claims import (
    false_claims,
    false_in_mistake,
    passed_up,
)
from tests.engine.coach.test_coach import ROW
from tests.engine.tables import RUN_HELD_BACK, table

EASY_21 = (
    "4-5 4-6 6-4x2 1-2 3-7 3-2 3-2 3-1 7-10x2 8-7 1-8x2 8-3x3 7-4x2 8-7 3-4x4 8-3 4-2x7 10-3 "
    "deal 3-1 3-9x3 9-3x4 9-2 7-6 7-6x2 8-4 7-8 1-3x2 6-1x4 6-2 5-6 5-8x2 9-8 6-9x2 6-9 6-8 "
    "3-8x6 2-8 9-10 10-3x2 10-4 4-5x2 5-10 9-10x3 3-10 10-5x5 5-4x6 4-2 "
)
EASY_577 = "3-6 7-6 9-7 7-9x2 deal 5-3 5-9 8-7 5-2 1-5 1-2"


def test_a_card_seen_through_undo_is_named():
    game = game_from(full("2S 9D | 6H", "7S"), [*line_of("1-2"), UNDO])
    hint = finish(coach.suggest(coach.observe(4, game.history, (), game.unseen)))
    assert hint.reason == "Turn up the 9♦ that you saw in column 1"
    assert not false_claims(game.position, hint, game.unseen)
    assert false_claims(game.position, hint)


def test_a_long_plan_has_a_purpose_for_each_stage():
    position = full("2S | QC 9S 8H", "KS TC", "4H", "KD 5H")
    suggestion = suggestion_for(position, line_of("3-4 1-3 1-2 3-2 1-5"))
    assert (
        suggestion.reason == "First move the 4♥, to empty column 3. Later a card turns in column 1"
    )
    assert [(format_actions(line), purpose) for line, purpose in suggestion.stages] == [
        ("3-4", "Empty column 3"),
        ("1-3 1-2 3-2 1-5", "Borrow an empty column to turn a card in column 1"),
    ]


@pytest.mark.parametrize(
    ("columns", "plan", "reason"),
    [
        (
            ["2S | 8S", "9H 4C", "5D"],
            "2-3 1-2",
            "First clear the 4♣, to free the 9♥. Later a card turns in column 1",
        ),
        (["2S | 8S", "9H"], "1-2", "Move the 8♠: no other move turns a card"),
        (["2S | 8S", "9H", "9D"], "1-2", "Turn the last hidden card in column 1"),
        (["2S | KS", ""], "1-2", "A King suits an empty column, and turns a card in column 1"),
        (["KS 6H 5H 4H", "9H 8H 7H"], "1-2x3 deal", "Join the run 9♥–4♥. Then deal"),
        (["KS 5H", "6C"], "1-2 deal", "Put more cards in order while you can. Then deal"),
        (["KS 5H", ""], "1-2 deal", "Fill an empty column with the 5♥. Then deal"),
        (
            ["KS 5H 9C", "6H", ""],
            "1-3 1-2 deal",
            "First clear the 9♣, to free the 5♥. Later the run 6♥–5♥ is joined. A deal comes later",
        ),
        ([SPADES_TO_2, "KH AS"], "2-1", "Complete the run K♠–A♠"),
        (
            [SPADES_TO_2, "KH AS", "2S 2S | 8H", "9H"],
            "3-4",
            "8♥ on 9♥ turns a card and stays in suit. "
            "The run K♠–A♠ can still be completed afterwards",
        ),
        (
            [SPADES_TO_2, "KH AS", "2S | AH"],
            "3-1",
            "Move the A♥: no other move turns a card. "
            "The run K♠–A♠ must wait, as this needs its cards",
        ),
        (
            ["2S | 6H", "7H", "2S | 9S", "TH"],
            "1-2",
            "Turn a card in column 1 before column 3. This way also joins the run 7♥–6♥",
        ),
        ([], "deal", "No card can move: deal"),
        (["KS 6H 5S", "6D"], "deal", "Nothing more to gain: deal"),
        (["5H", "6H"], "deal", "Deal now. Joining 6♥–5♥ would leave an empty column to fill"),
        (["KS 5S", "6H"], "deal", "No way to turn a card or join a run was found: deal"),
    ],
)
def test_wording(columns, plan, reason):
    suggestion = suggestion_for(position := full(*columns), line_of(plan))
    assert (suggestion.plan, suggestion.reason) == (line_of(plan), reason)
    assert not false_claims(position, suggestion)


@pytest.mark.parametrize(
    ("columns", "better", "other", "idea"),
    [
        ([SPADES_TO_2, "KH AS"], "2-1", "deal", "completeRun"),
        (["2S | 6H", "7S"], "1-2", "deal", "turnCards"),
        (["2S | 6H", "7S", "7H"], "1-3", "1-2", "inSuit"),
        (["2S | 7H", "8S", "2S | 6S"], "1-2", "3-1", "higherFirst"),
        (["2S | 6H", "7S", ""], "1-2", "1-3", "keepGap"),
        (["2S | 6H", "7S", "2S 2S | 6D"], "1-2", "3-2", "nearestEmpty"),
        (["2S | 9S 8H", "TC", ""], "1-3 1-2", "2-3", "takeApart"),
        (["KS 9S 5H", "TS", ""], "1-3 1-2", "1-3", "sortSuits"),
        (["2S KS", "9D 3H", ""], "1-3 deal", "2-3 deal", "refill"),
        (["KS 5H", "6H"], "1-2 deal", "deal", "tidyUp"),
        (["2S | 6H", "7S", "7C", "2S | 3D", "4C"], "1-2", "4-5", "keepHome"),
        (["2S | 6H", "7S", "9C 3D", "4C"], "1-2", "3-4 1-2", "keepHome"),
        (["KS 9C 8D", "9H"], "deal", "1-2 deal", "inSuit"),
    ],
)
def test_each_idea_is_told_apart(columns, better, other, idea):
    game = game_from(full(*columns), line_of(other))
    mistake = told(game, 0, line_of(better))
    assert mistake.idea == idea
    assert not false_in_mistake(game, mistake)
    assert told(game, 0, line_of(other)).idea is None


def test_a_gap_that_is_only_filled_is_not_said_to_help():
    position = full("KS 5H", "6H", "", "KD 9C")
    stage, _deal = suggestion_for(position, line_of("4-3 1-2 deal")).stages
    assert stage.purpose == "Join the run 6♥–5♥"


def test_a_like_card_is_not_the_same_move():
    game = game_from(full("2S | 6H", "7S", "2S 2S | 6H", "KS 3D", "4D"), line_of("4-5 3-2"))
    assert "You made" not in told(game, 0, line_of("1-2")).reason


def test_a_run_is_not_held_back_in_silence():
    position = rules.play_line(opening(*RUN_HELD_BACK["deal"]), line_of(RUN_HELD_BACK["actions"]))
    hint = suggestion_for(position, suits=1)
    assert hint.stages[-1].purpose.startswith("Deal now. Joining K♠–A♠ would")
    assert not false_claims(position, hint)
    assert not passed_up(position, hint)


def test_a_move_that_buries_a_card_is_not_said_to_free_it():
    position = rules.play_line(opening(1, 21), line_of(EASY_21)[:44])
    plan = line_of("3-10 10-5x5 5-4x6 4-2 4-6x6 1-4 1-9x2 4-9 4-1x2")
    for step, play in enumerate(plan[:-1]):
        hint = suggestion_for(position, plan[step:], suits=1)
        assert not false_claims(position, hint)
        if step < 2:  # These pile cards on the 7♠ in column 5.
            assert "free" not in hint.reason.lower()
        position = rules.play(position, play)


def test_a_taller_column_is_not_called_nearer_to_empty():
    position = rules.play_line(opening(1, 21), line_of(EASY_21)[:47])
    for plan in ((), line_of("4-2 4-6x6 1-4 1-9x2 4-9 4-1x2"), line_of("9-6")):
        hint = suggestion_for(position, plan, suits=1)
        assert "nearer" not in hint.reason
        assert not false_claims(position, hint)


def test_the_same_joins_in_another_order_are_no_other_hint():
    assert len(alternatives(rules.play_line(opening(1, 577), line_of(EASY_577)), suits=1)) == 1


def test_another_hint_says_how_good_it_is():
    losses = {reasons.AS_GOOD: [], reasons.WORSE: []}
    for deal in range(1, 13):
        observation = look(opening(2, deal), suits=2)
        first = finish(coach.suggest(observation))
        if other := finish(coach.suggest_another(observation, [first])):
            verdict = other.reason.values["sentence"]
            losses[verdict].append(first.chance - other.chance)
    assert max(losses[reasons.AS_GOOD]) < 0.02
    assert mean(losses[reasons.AS_GOOD]) < mean(losses[reasons.WORSE])


def test_a_gap_that_was_only_passed_through_is_not_said_to_make_a_join():
    position = table("KH QH JH TH 4H 3H", "", "4D", "KC 4C", "KS 5D", *KINGS[:5])
    suggestion = suggestion_for(position, line_of("1-2x2 2-3 3-4 3-5"))
    assert suggestion.stages[-1].purpose == "Join the run 5♦–4♦"
    assert not false_claims(position, suggestion)


def test_a_run_that_only_changes_places_is_not_the_join_that_a_deal_passes_up():
    columns = ["4S 3S 2S AS JH TH", "JH TH 9H 8H", "KS QS JS", "AH", "9S 8S 7S 6S 5S 4H", "4H 3S"]
    position = table(*columns, "QS JS", "2H AH", "9S 8S", "9H 8H 7H 6H", stock=[ROW])
    suggestion = suggestion_for(position, (DEAL,), suits=2)
    assert "Joining" in suggestion.reason
    assert not false_claims(position, suggestion)
