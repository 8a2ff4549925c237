"""How long hints take in Pyodide and in CPython, over whole games played by them.

python -m tests.benchmarks.coach_speed
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from statistics import quantiles

from tests.pyodide import run_in_pyodide


def run_in_cpython(source):
    return subprocess.check_output([sys.executable, "-c", source])


PYTHONS = {"pyodide": run_in_pyodide, "cpython": run_in_cpython}


def describe(seconds):
    percentile = dict(enumerate(quantiles(seconds, n=100), start=1))
    figures = {"median": percentile[50], "95th": percentile[95], "longest": max(seconds)}
    return ", ".join(f"{name} {1000 * value:.1f} ms" for name, value in figures.items())


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=10, help="play deals 1 to this")
    parser.add_argument("--python", nargs="+", choices=PYTHONS, default=PYTHONS)
    options = parser.parse_args()
    probe = Path(__file__).with_name("coach_probe.py").read_text() + f"main({options.deals})"
    for python in options.python:
        for suits, times in json.loads(PYTHONS[python](probe)).items():
            print(f"{python}, {suits}-suit")
            for name, seconds in times.items():
                print(f"  {name} ({len(seconds):,}): {describe(seconds)}", flush=True)


if __name__ == "__main__":
    main()
