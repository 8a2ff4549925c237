"""One digest of how the solver and the coach play, as Stockfish has its "bench" number.

A change that is meant to leave their play alone must leave it the same. One that is meant to
alter their play puts the new digest here, and runs the benchmarks again.
"""

from hashlib import sha256

from engine import rules
from engine.actions import DEAL, format_actions
from engine.coach import observe, suggest, suggest_another
from engine.deals import opening
from engine.search import finish
from engine.solver import improve, judge, no_useful_moves, solve

SIGNATURE = "b31dc3fd48ef27d4"
HINTS_A_GAME = 30


def solver_play():
    for suits in (1, 2, 4):
        for number in (1, 2, 5):
            position = opening(suits, number)
            line = finish(solve(position))
            yield format_actions(line)
        yield format_actions(finish(improve(position, line, lambda _: None, nodes=6000)))
        yield format_actions(finish(solve(position._replace(deal_onto_empty=True))))
    for number in range(1, 21):
        position = rules.play_line(opening(4, number), [DEAL] * 5)
        outcome, line = finish(judge(position, nodes=500))
        yield f"{outcome} {format_actions(line)} {finish(no_useful_moves(position, nodes=500))}"


def coach_play():
    for suits, hints in ((1, None), (2, HINTS_A_GAME), (4, HINTS_A_GAME)):
        position, given = opening(suits, 1), 0
        observation = observe(suits, [position], ())
        other = finish(suggest_another(observation, [finish(suggest(observation))]))
        yield format_actions(other.plan if other else ())
        while given != hints and (plan := finish(suggest(observe(suits, [position], ()))).plan):
            yield format_actions(plan)
            position, given = rules.play_line(position, plan), given + 1


def test_the_solver_and_the_coach_play_as_they_did():
    play = "\n".join([*solver_play(), *coach_play()])
    assert sha256(play.encode()).hexdigest()[:16] == SIGNATURE
