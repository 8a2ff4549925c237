"""The network's tables as arrays of real numbers, and as the text that is shipped."""

from base64 import b64encode
from math import ceil
from pathlib import Path
from textwrap import wrap

import numpy as np

from engine.coach.outlook.network import UNIT, read_tables

PATH = Path(__file__).parents[2] / "engine/coach/outlook/learned.py"
MODULE = '''"""The network's tables. `python -m tests.tuning.train` writes this file."""

from typing import Final

TABLES: Final = """
{}"""
'''


def to_arrays(text):
    return {
        name: (np.frombuffer(values, np.uint8).reshape(shape) - 128.0) * step / UNIT
        for name, (shape, step, values) in read_tables(text)
    }


def to_text(arrays):
    lines = []
    for name, array in arrays.items():
        step = max(1, ceil(abs(array).max() * UNIT / 127 - 1e-9))
        values = (np.round(array * UNIT / step) + 128).astype(np.uint8).tobytes()
        lines.append(" ".join(map(str, ["#", name, step, *array.shape])))
        lines += wrap(b64encode(values).decode(), 100)
    return "\n".join(lines) + "\n"


def store(arrays):
    PATH.write_text(MODULE.format(to_text(arrays)))
