"""The solver's proofs, checked against plain brute force over the real rules."""

import random
from collections import Counter

import pytest

from engine import rules
from engine.actions import DEAL
from engine.deals import opening
from engine.errors import RefusedError
from engine.search import finish
from engine.solver import exhaustive, judge, no_useful_moves
from engine.solver.best_first import best_first
from engine.solver.states import StateSpace
from engine.solver.visited import Visited
from tests.engine.tables import scattered, table

AMPLE = 1_000_000
SHUTTLE = ["KS | 9H 8S", "KH | 9D"]
ACES = ["AS", "AH", "AD", "AC"] * 2


def successors(position):
    for action in [*rules.legal_moves(position), DEAL]:
        try:
            yield rules.play(position, action)
        except RefusedError:
            assert action == DEAL


def faces(position):
    """What tells positions apart: not which of two like cards lies where."""
    columns = [(len(down), *(card[:2] for card in down + up)) for down, up in position.columns]
    return len(position.stock), *(columns if position.stock else sorted(columns))


def brute_force(position, is_goal, limit):
    """The fewest actions to the goal, "impossible", or None if there are too many positions."""
    seen, queue = {faces(position)}, [(position, 0)]
    for current, distance in queue:
        if is_goal(current):
            return distance
        if len(seen) > limit:
            return None
        for following in successors(current):
            if faces(following) not in seen:
                seen.add(faces(following))
                queue.append((following, distance + 1))
    return "impossible"


def cramped(rng):
    """A few columns in play, some with nearly whole runs, and the others blocked by Aces."""
    columns = []
    for _ in range(rng.randint(3, 5)):
        cards = [rng.choice("23456") + rng.choice("SH") for _ in range(rng.randint(1, 4))]
        cards.insert(rng.choice([0, 0, 1]) % len(cards), "|")
        columns.append(" ".join(cards))
    if rng.random() < 0.5:
        columns[:2] = "KS QS JS TS 9S 8S 7S 6S 5S 4S", f"{rng.choice(['4H', 'KH'])} 3S 2S AS"
    return table(*columns, *["KD AC"] * (10 - len(columns)))


def test_the_state_space_offers_exactly_what_the_rules_allow():
    rng = random.Random(1)
    starts = [opening(suits, 1) for suits in (1, 2, 4)]
    starts += [scattered(rng, runs_left, 1) for runs_left in (1, 1, 2, 2, 3) * 4]
    for position in starts:
        for _ in range(40):
            position = position._replace(deal_onto_empty=rng.random() < 0.3)
            space = StateSpace(position)
            options = list(successors(position))
            expected = {StateSpace(option).start for option in options}
            assert set(space.successors(space.start)) == expected
            position = min(
                rng.sample(options, min(3, len(options))),
                key=lambda option: -len(option.runs),
                default=position,
            )


def test_lost_agrees_with_brute_force():
    proofs = 0
    for number in range(1, 61):
        position = rules.play_line(opening(4, number), [DEAL] * 5)
        if finish(judge(position, nodes=500)).outcome == "lost":
            # The relaxation proves losses that are far beyond the reach of brute force.
            answer = brute_force(position, rules.is_won, limit=400)
            assert answer in ("impossible", None)
            proofs += answer == "impossible"
        else:
            assert brute_force(position, rules.is_won, limit=15) != "impossible"
    assert proofs >= 10


@pytest.mark.parametrize("number", [130, 179, 650, 870, 1105, 1202])
def test_lost_with_a_row_still_to_deal_agrees_with_brute_force(number):
    position = rules.play_line(opening(4, number), [DEAL] * 4)
    assert finish(judge(position, nodes=1500)).outcome == "lost"
    assert brute_force(position, rules.is_won, limit=5000) == "impossible"


def test_a_position_on_a_winning_line_is_never_called_lost():
    position = opening(4, 3)
    line = finish(judge(position)).line
    for left in range(9):
        ending = rules.play_line(position, line[: len(line) - left])
        assert finish(judge(ending)).outcome == "winnable"
        assert rules.is_won(rules.play_line(ending, finish(best_first(ending))))


def test_no_useful_moves_agrees_with_brute_force():
    rng, answers = random.Random(3), Counter()
    for _ in range(200):
        position = cramped(rng)

        def progressed(other, start=position):
            return other.hidden_count < start.hidden_count or len(other.runs) > len(start.runs)

        distance = brute_force(position, progressed, limit=150)
        if distance is not None and any(rules.legal_moves(position)):
            useless = distance == "impossible"
            assert finish(no_useful_moves(position, nodes=AMPLE)) is useless
            if not useless:
                assert len(finish(exhaustive.find_progress(position))) == distance
            answers["useless" if useless else "far" if distance > 1 else "near"] += 1
    assert min(answers[kind] for kind in ("useless", "near", "far")) >= 10


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        pytest.param(table(*SHUTTLE, *ACES), True, id="back and forth"),
        pytest.param(table("KS | 8S", "9D", *ACES), False, id="a card turns"),
        pytest.param(table(*SHUTTLE, *ACES, stock=["2S " * 10]), False, id="stock left"),
        pytest.param(table("9S", "9D", *ACES), False, id="no move at all"),
        pytest.param(table(runs=8), False, id="won"),
    ],
)
def test_no_useful_moves(position, expected):
    assert finish(no_useful_moves(position, nodes=AMPLE)) is expected


def test_no_useful_moves_answers_quickly_all_through_an_ending():
    position = opening(4, 3)
    for action in finish(judge(position)).line:
        position = rules.play(position, action)
        assert sum(no_useful_moves(position, nodes=AMPLE)) < 1000


def test_no_useful_moves_says_nothing_when_out_of_budget():
    position = table(*SHUTTLE, *ACES)
    assert finish(no_useful_moves(position, nodes=AMPLE))
    assert not finish(no_useful_moves(position, nodes=1))


def test_a_search_that_fills_its_memory_proves_nothing(monkeypatch):
    position = table(*SHUTTLE, *ACES)
    assert finish(judge(position)).outcome == "lost"
    monkeypatch.setattr(exhaustive, "MEMORY_LIMIT", 40)
    assert finish(judge(position)).outcome == "undecided"
    assert not finish(no_useful_moves(position, nodes=AMPLE))


def test_the_visited_set_tells_a_state_from_part_of_another(monkeypatch):
    monkeypatch.setattr("engine.solver.visited._BUCKETS", 1)
    visited, states = Visited(), [b"abc", b"ab", b"bc", b"b", b"ca"]
    assert all(visited.add(state, max(0, index - 1)) for index, state in enumerate(states))
    assert not any(visited.add(state, 0) for state in states)
    assert visited.path_to(4) == states[1:]
