"""The weights, and the tuner that sets them."""

from pathlib import Path

from engine import coach
from engine.coach.config import make_config
from engine.coach.evaluation import weights
from engine.deals import opening
from engine.rules import play_line
from engine.search import finish
from training.reward import QUICK, reward
from training.spsa import spsa
from training.weight_table import shipped_anchors, with_anchors

SOURCE = Path(weights.__file__).read_text()


def test_a_weight_slides_from_the_first_stage_to_the_fifth_and_has_its_own_for_the_last():
    by_stage = [weights.at_stage([100, 500, -7], deals_left) for deals_left in range(5, -1, -1)]
    assert by_stage == [100, 200, 300, 400, 500, -7]


def test_every_weight_is_used():
    read = set()

    class Watched(dict):
        def __getitem__(self, name):
            read.add(name)
            return super().__getitem__(name)

    position, watched = opening(2, 1), Watched(weights.weights_for(2, 3))
    while True:
        observation = coach.observe(2, [position], ())
        config = make_config(observation, weights=watched, limits=QUICK)
        if not (plan := finish(coach.advise(observation, config)).plan):
            break
        position = play_line(position, plan)
    assert read == set(weights.read_table())


def test_rewriting_the_table_changes_only_the_values_given():
    assert with_anchors(SOURCE, 2, shipped_anchors(2)) == SOURCE
    module = {}
    exec(with_anchors(SOURCE, 2, {"turn": [1, -2, 30000]}), module)
    expected = weights.read_table()
    expected["turn"][4:7] = [1, -2, 30000]
    assert module["read_table"]() == expected


def test_the_shipped_weights_earn_more_than_their_opposites():
    shipped = shipped_anchors(1)
    opposite = {name: [-value for value in values] for name, values in shipped.items()}
    opposite |= {name: shipped[name] for name in ("move", "at_turn_share", "priority_dip")}
    assert reward(shipped, 1, deal=1) > max(0.9, reward(opposite, 1, deal=1))


def test_spsa_finds_a_peak_and_keeps_within_the_limits():
    def rewards(games):
        return [
            -((a["turn"][0] - 900) ** 2 + (a["turn"][1] + 400) ** 2) / 1e6 + a["move"][0] / 1e3
            for a, _ in games
        ]

    start, steps = {"turn": [0, 0], "move": [-100]}, {"turn": 100, "move": 20}
    *_, (found, _) = spsa(start, steps, rewards, rounds=60, rate=1, seed=1)
    assert abs(found["turn"][0] - 900) < 20
    assert abs(found["turn"][1] + 400) < 20
    assert -25 < found["move"][0] <= -20
