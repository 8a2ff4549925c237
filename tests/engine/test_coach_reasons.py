"""Every reason is true, as judged by the real rules on the real cards."""

import re
from itertools import accumulate
from random import Random

import pytest

from engine import coach, rules
from engine.actions import DEAL, parse_action
from engine.cards import ACE, KING, continues_run, rank_name
from engine.search import finish
from engine.text import Chip, Text
from tests.engine.tables import table
from tests.engine.test_coach import ROW, followed, hint_for

RANK_OF = {rank_name(rank): rank for rank in range(ACE, KING + 1)}
SPADES_TO_2 = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"


def chip(cards):
    return str(Chip(str(cards[0]), str(cards[-1])))


def gains(before, after):
    return after.hidden_count < before.hidden_count or len(after.runs) > len(before.runs)


def check(position, hint):
    """Fail unless the reason is a known claim that playing the plan bears out."""
    assert isinstance(hint.reason, Text)
    claim, count = re.fullmatch(r"(.*?)(?: in (\w+) moves)?", hint.reason).groups()
    number = int(count or 1)
    positions = list(accumulate(hint.plan, rules.play, initial=position))
    before, after, move = positions[number - 1], positions[number], hint.plan[number - 1]

    if found := re.fullmatch(r"Turns (a hidden card|two hidden cards)", claim):
        assert before.hidden_count == position.hidden_count
        assert before.hidden_count - after.hidden_count == 1 + found[1].startswith("two")
    elif found := re.fullmatch(r"Completes (?:a run|the run (.+))", claim):
        assert len(after.runs) > len(before.runs)
        assert found[1] in (None, chip(after.runs[-1]))
    elif found := re.fullmatch(r"Joins the (?:run (.+)|cards from (\w+) to (\w+))", claim):
        column = rules.place(before, move).columns[move.target]
        run = column.up[-column.run_length :]
        assert continues_run(column.up[-move.size - 1], column.up[-move.size])
        if found[1]:
            assert found[1] == chip(run)
        else:
            assert (run[0].rank, run[-1].rank) == (RANK_OF[found[2]], RANK_OF[found[3]])
    elif found := re.fullmatch(r"Empties column (\d+)", claim):
        assert int(found[1]) - 1 in set(after.empty_columns) - set(position.empty_columns)
    elif found := re.fullmatch(r"Uncovers the (\S+) in column (\d+)", claim):
        assert int(found[2]) - 1 == move.source
        card = after.columns[move.source].up[-1]
        assert found[1] in (chip([card]), rank_name(card.rank))
    elif found := re.fullmatch(r"Fills (the|a) gap so you can deal", claim):
        gaps = rules.gaps_blocking_deal(position)
        assert move.target in gaps
        assert (len(gaps) == 1) == (found[1] == "the")
        assert hint.plan[len(gaps) :] == (DEAL,)
    else:
        assert hint.plan == (DEAL,)
        could_gain = any(gains(before, rules.play(before, m)) for m in rules.legal_moves(before))
        assert claim == ("Deals ten new cards" if could_gain else "Nothing more to gain: deal")


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_reasons_are_true_throughout_a_game(suits):
    for position, hint in followed(suits)[:-1]:
        check(position, hint)


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_reasons_are_true_of_any_saved_plan(suits):
    random = Random(suits)
    for start, _ in followed(suits)[:-1]:
        position, plan = start, []
        for _ in range(random.randint(1, 8)):
            can_deal = position.stock and not rules.gaps_blocking_deal(position)
            if actions := [*rules.legal_moves(position), *([DEAL] if can_deal else [])]:
                plan.append(random.choice(actions))
                position = rules.play(position, plan[-1])
        check(start, hint_for(start, suits, tuple(plan)))


@pytest.mark.parametrize(
    ("columns", "plan", "reason"),
    [
        (["2S | 9S 5H 7D", "8C", "6C", "TC"], "1-2 1-3 1-4", "Turns a hidden card in 3 moves"),
        (["KS 6H 5H 4H", "9H 8H 7H"], "1-2x3", "Joins the run 9♥–4♥"),
        (["KS QH", "KH"], "1-2", "Joins the run K♥–Q♥"),
        (["KS", "KS", "KS", "KS", "5C", "4H"], "6-5", "Empties column 6"),
        (["KS 5H", "6C"], "1-2", "Uncovers the K♠ in column 1"),
        (["KS 5H", "6H", "6C"], "1-2 2-3", "Uncovers the K♠ in column 1"),
        ([SPADES_TO_2, "KH AS"], "2-1", "Completes the run K♠–A♠"),
        ([f"4H | {SPADES_TO_2}", "4H | AS"], "2-1", "Completes the run K♠–A♠"),
        (["KS 5H", *["KH"] * 8], "1-10 deal", "Fills the gap so you can deal"),
        (["KS 5H 9H", *["KH"] * 7], "1-9 1-10 deal", "Fills a gap so you can deal"),
        (["KH"] * 10, "deal", "Nothing more to gain: deal"),
        (["2S | QS", *["KH"] * 9], "deal", "Deals ten new cards"),
    ],
)
def test_wording(columns, plan, reason):
    position, plan = table(*columns, stock=[ROW]), tuple(map(parse_action, plan.split()))
    assert hint_for(position, plan=plan) == (plan, reason)


def test_a_near_goal_is_named_before_a_far_one():
    position = table("2S | 5H", "KS 9H", "TH", "KC 3C", "4D", "4S", "6D")
    plan = tuple(map(parse_action, ["2-3", "4-5", *["5-6", "6-5"] * 3, "1-7"]))
    assert hint_for(position, plan=plan).reason == "Joins the run 10♥–9♥"
    assert hint_for(position, plan=plan[1:2] + plan[-1:]).reason.startswith("Turns")


def test_suits_go_unnamed_on_request():
    reasons = []
    for position, hint in followed(2)[:-1]:
        observation = coach.observe(2, [position], hint.plan, name_suits=False)
        unnamed = finish(coach.advise(observation))
        check(position, unnamed)
        reasons.append(unnamed.reason)
    assert any(reason.startswith("Joins the cards") for reason in reasons)
    assert not any(isinstance(value, Chip) for r in reasons for value in r.values.values())
