"""Timings that `coach_speed` takes in both Pythons. Only shipped modules can be imported."""

import gc
import json
import sys

from engine import coach, rules
from engine.cards import DIFFICULTIES
from engine.deals import opening

if sys.platform == "emscripten":
    from js import process

    def clock():
        """Pyodide's own `process_time` is the wall clock, so ask Node."""
        used = process.cpuUsage()
        return (used.user + used.system) / 1e6

else:
    from time import process_time as clock


def timed_hint(suits, position, plan):
    """The hint, and the seconds that each slice of the search took."""
    slices, start = [], clock()
    search = coach.advise(coach.observe(suits, [position], plan))
    while True:
        try:
            next(search)
        except StopIteration as stop:
            return stop.value, [*slices, clock() - start]
        now = clock()
        slices.append(now - start)
        start = now


def time_best_targets(suits, position):
    targets = {}
    for source, target, size in rules.legal_moves(position):
        targets.setdefault((source, size), []).append(target)
    start = clock()
    sight = coach.observe(suits, [position], ())
    for (source, size), places in targets.items():
        coach.best_target(sight, source, size, places)
    return clock() - start


def time_games(suits, deals):
    times = {"any hint": [], "a new plan": [], "a slice": [], "all best places": []}
    for deal in deals:
        position, plan = opening(suits, deal), ()
        while not rules.is_won(position):
            hint, slices = timed_hint(suits, position, plan)
            times["any hint"].append(sum(slices))
            times["all best places"].append(time_best_targets(suits, position))
            if not plan:
                times["a new plan"].append(sum(slices))
                times["a slice"] += slices
            if not hint.plan:
                break
            position, plan = rules.play(position, hint.plan[0]), hint.plan[1:]
    return times


def main(deals):
    gc.disable()
    print(json.dumps({suits: time_games(suits, range(1, deals + 1)) for suits in DIFFICULTIES}))
