"""The solver in Pyodide beside CPython: its speed, its longest slices and its memory.

python -m tests.benchmarks.solver_pyodide
"""

import json
import subprocess
import sys
from pathlib import Path

from tests.pyodide import run_in_pyodide


def main():
    probe = Path(__file__).with_name("solver_probe.py").read_text()
    native = json.loads(subprocess.check_output([sys.executable, "-c", probe]))
    wasm = json.loads(run_in_pyodide(probe))
    for name, here in native["searches"].items():
        there = wasm["searches"][name]
        print(f"{name}: Pyodide takes {there['seconds'] / here['seconds']:.2f} times as long")
        for python, result in ("CPython", here), ("Pyodide", there):
            print(
                f"  {python}: {result['nodes']:,} nodes in {result['seconds']:.2f} s; slices: "
                f"99% within {result['99th percentile'] * 1000:.1f} ms, "
                f"longest {result['longest'] * 1000:.1f} ms"
            )
    print(f"Pyodide's heap grows by {wasm['heap']:.0f} MB at worst")


if __name__ == "__main__":
    main()
