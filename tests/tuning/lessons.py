"""What a game teaches the network: what the odds of the plans that it weighed should have been."""

from random import Random
from typing import NamedTuple

import numpy as np

from engine import coach, rules
from engine.coach.census import take_census
from engine.coach.foresight import prospects, sight_after
from engine.coach.outlook import UNIT, Traits
from engine.coach.planner import find_plans
from engine.coach.style import Style
from engine.coach.tally import TURNS
from engine.coach.weights import weights_for
from engine.deals import opening
from engine.search import finish
from tests.tuning.games import QUICK
from tests.tuning.gradient import chance

TRUST_IN_THE_RESULT = 0.55
"""Temporal-difference learning's lambda. The rest goes to the network's next opinion, which is
less true than the result but holds far less luck."""
PLANS_CONTRASTED = 3
CONTRAST_WEIGHT = 4
"""Only the differences between plans decide a hint, and they are far smaller than the odds."""


class Lesson(NamedTuple):
    traits: Traits
    target: np.ndarray
    """The chances of a win and of progress."""
    weight: float = 1


class Taught(NamedTuple):
    results: list[Lesson]
    """For each plan played, from the last to the first."""
    contrasts: list[Lesson]


def lessons(network, suits, deal):
    start = position = opening(suits, deal)
    played, contrasts, hidden_at_last_deal, random = [], [], 0, Random(deal)
    while not rules.is_won(position):
        sight = coach.observe(suits, [position], ())
        plans = finish(find_plans(sight, quick_style(sight, network)))
        if not plans:
            break
        if plans[0].opinion:
            played.append(plans[0].opinion)
            contrasts += contrast(position, plans[:PLANS_CONTRASTED], network, random)
        position = rules.play_line(position, plans[0].line)
        if sight.deals_left:
            hidden_at_last_deal = position.hidden_count

    won = rules.is_won(position)
    left = (hidden_at_last_deal if won else position.hidden_count) / start.hidden_count
    return Taught(trace_back(played, np.array([won, (won + 1 - left) / 2])), contrasts)


def trace_back(opinions, target):
    results = []
    for traits, odds in reversed(opinions):
        results.append(Lesson(traits, target))
        target = chances(odds) + TRUST_IN_THE_RESULT * (target - chances(odds))
    return results


def contrast(position, plans, network, random):
    """Show every plan the same next card or deal, so that luck drops out of their differences."""
    if len(plans) < 2:
        return []
    sight = plans[0].sight
    census = take_census(sight)
    face = census.likeliest_face(*random.choices(range(len(census.unseen)), census.unseen))

    def outcome(plan):
        if plan.end.tally & TURNS:
            later = sight_after(plan, face)
        else:
            later = coach.observe(sight.suits, [rules.play_line(position, plan.line)], ())
        return chances(finish(prospects(later, quick_style(later, network))))

    before = np.array([chances(plan.opinion.odds) for plan in plans])
    after = np.array([outcome(plan) for plan in plans])
    targets = after - after.mean(0) + before.mean(0)
    return [
        Lesson(plan.opinion.traits, target, CONTRAST_WEIGHT)
        for plan, target in zip(plans, targets, strict=True)
    ]


def quick_style(sight, network):
    return Style(weights_for(sight.suits, sight.deals_left), QUICK, network)


def chances(odds):
    return chance(np.array(odds) / UNIT)
