"""Measurements that `solver_pyodide` runs in both Pythons. Only shipped modules can be imported."""

import gc
import json
import sys
import time
from functools import partial
from itertools import islice

from engine import rules
from engine.deals import opening
from engine.search import finish
from engine.solver import NODES_PER_SECOND, improve, no_useful_moves, solve
from engine.solver.beam.config import THOROUGH
from engine.solver.beam.search import MAX_WIDTH, attempt
from engine.solver.best_first import best_first
from engine.solver.pacing import at_once, paced

IN_PYODIDE = sys.platform == "emscripten"
FIRST_DEAL = 100_001
REPEATS = 3

clock = time.perf_counter if IN_PYODIDE else time.process_time  # Pyodide has no processor clock.


def time_slices(search):
    """The seconds that each slice takes, the last of which frees the search; and the nodes."""
    times, nodes, start = [], 0, clock()
    for step in search:
        times.append(clock() - start)
        nodes += step
        start = clock()
    return [*times, clock() - start], nodes


def measure(make_search):
    """Searches repeat exactly, so a slice's least time is its time without interruptions."""
    runs = [time_slices(make_search()) for _ in range(REPEATS)]
    times = sorted(map(min, zip(*(times for times, _ in runs), strict=True)))
    return {
        "nodes": runs[0][1],
        "seconds": sum(times),
        "99th percentile": times[len(times) * 99 // 100],
        "longest": times[-1],
    }


def solve_each(positions):
    for position in positions:
        yield from solve(position)


def check_each(positions):
    for position in positions:
        yield from no_useful_moves(position, nodes=NODES_PER_SECOND)


def widest_beam(position, nodes):
    return paced(partial(attempt, position, THOROUGH, MAX_WIDTH), nodes)


def find_win(position, discard=at_once):
    return best_first(position, discard)


def heap_megabytes():
    """Where the heap ends: a block too big for any hole goes there, and `id` is its address."""
    return id(bytes(32_000_000)) / 1e6


def heap_growth(position):
    """The worst case: the widest beam runs to its end beside a full exhaustive search."""
    before = heap_megabytes()
    steps_until_full = sum(1 for _ in find_win(position))
    nearly_full = find_win(position)
    sum(islice(nearly_full, steps_until_full - 1))
    samples = islice(widest_beam(position, None), 0, None, 100)
    return max(heap_megabytes() for _ in samples) - before


def main():
    gc.disable()
    openings = [opening(4, FIRST_DEAL + index) for index in range(20)]
    first = openings[0]
    heap = heap_growth(first) if IN_PYODIDE else None
    line = finish(solve(first))
    on_the_way = [rules.play_line(first, line[:played]) for played in range(len(line))]
    endings = [position for position in on_the_way if not position.stock]
    searches = {
        "solve, 20 deals": lambda: solve_each(openings),
        "improve": lambda: improve(first, line, len, nodes=30_000),
        "widest beam": lambda: widest_beam(first, 80_000),
        "exhaustive, until full": lambda: paced(partial(find_win, first), None),
        f"no_useful_moves, {len(endings)} positions": lambda: check_each(endings),
    }
    results = {name: measure(make_search) for name, make_search in searches.items()}
    print(json.dumps({"searches": results, "heap": heap}))


main()
