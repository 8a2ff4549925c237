"""Between a network file's bytes and arrays of real numbers."""

from math import ceil
from pathlib import Path

import numpy as np

from engine.coach.network.file_format import Tensor, read_tensors, write_tensors
from engine.coach.network.model import DEFAULT_FILE, UNIT
from training.backprop import Arrays

PATH = Path(__file__).parents[1] / "engine" / DEFAULT_FILE


def to_arrays(data: bytes) -> Arrays:
    return {
        name: (np.frombuffer(values, np.uint8).reshape(shape) - 128.0) * scale / UNIT
        for name, (shape, scale, values) in read_tensors(data).items()
    }


def to_bytes(arrays: Arrays) -> bytes:
    tensors = {}
    for name, array in arrays.items():
        scale = max(1, ceil(abs(array).max() * UNIT / 127 - 1e-9))
        values = (np.round(array * UNIT / scale) + 128).astype(np.uint8).tobytes()
        tensors[name] = Tensor(array.shape, scale, values)
    return write_tensors(tensors)
