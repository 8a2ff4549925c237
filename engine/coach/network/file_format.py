"""The `.nnue` file, which holds one network.

8 bytes   `MAGIC`
4 bytes   `VERSION`, little-endian
4 bytes   the length of the header, little-endian
header    JSON: {"feature_set": name, "tensors": [[name, scale, shape], ...]}
the rest  each tensor's values in turn, row by row, one byte each
"""

import json
from collections.abc import Mapping
from math import prod
from typing import Final, NamedTuple

from engine.coach.network.feature_set import FEATURE_SET, FEATURE_SHAPES
from engine.coach.network.vectors import LENGTH

MAGIC: Final = b"SPIDERNN"
VERSION: Final = 1
_HEADER_START: Final = len(MAGIC) + 8

Shape = tuple[int, ...]


class NetworkFileError(ValueError):
    """The bytes are not a network that this engine can use."""


class Tensor(NamedTuple):
    """A grid of vectors. The last side of its shape is their length."""

    shape: Shape
    scale: int
    """A byte `b` stands for `scale * (b - 128)`."""
    values: bytes


def tensor_shapes(width: int, summary_width: int) -> dict[str, Shape]:
    """Every tensor of a network whose hidden layers have these widths."""
    return {name: (*sides, width) for name, sides in FEATURE_SHAPES.items()} | {
        "parts_to_table": (width, width),
        "table_to_summary": (width, summary_width),
        "summary_bias": (1, summary_width),
        "summary_to_odds": (summary_width, 2),
        "odds_bias": (1, 2),
    }


def write_tensors(tensors: Mapping[str, Tensor]) -> bytes:
    entries = [(name, tensor.scale, tensor.shape) for name, tensor in tensors.items()]
    header = json.dumps({"feature_set": FEATURE_SET, "tensors": entries}).encode()
    sizes = VERSION.to_bytes(4, "little") + len(header).to_bytes(4, "little")
    return b"".join([MAGIC, sizes, header, *(tensor.values for tensor in tensors.values())])


def read_tensors(data: bytes) -> dict[str, Tensor]:
    """Raises `NetworkFileError`, saying why, unless the file fits this engine."""
    if not data.startswith(MAGIC) or len(data) < _HEADER_START:
        raise NetworkFileError("Not a network file")
    version, length = (int.from_bytes(data[at : at + 4], "little") for at in (8, 12))
    if version != VERSION:
        raise NetworkFileError(f"The network file is version {version}, not {VERSION}")
    start = _HEADER_START + length
    tensors = {}
    for name, scale, shape in _read_header(data[_HEADER_START:start]):
        end = start + prod(shape)
        tensors[name], start = Tensor(shape, scale, data[start:end]), end
    _check_shapes({name: tensor.shape for name, tensor in tensors.items()})
    if start != len(data):
        raise NetworkFileError(f"The network file has {len(data)} bytes, not {start}")
    return tensors


def _read_header(text: bytes) -> list[tuple[str, int, Shape]]:
    try:
        header = json.loads(text)
        feature_set = header["feature_set"]
        entries = [
            (str(name), int(scale), tuple(map(int, shape)))
            for name, scale, shape in header["tensors"]
        ]
    except (ValueError, KeyError, TypeError, OverflowError) as error:
        raise NetworkFileError("The network file's header is damaged") from error
    if feature_set != FEATURE_SET:
        raise NetworkFileError(f"The network expects features {feature_set}, not {FEATURE_SET}")
    return entries


def _check_shapes(shapes: dict[str, Shape]) -> None:
    widths = shapes.get("table_to_summary", ())
    if len(widths) != 2 or not all(0 < width <= LENGTH for width in widths):
        raise NetworkFileError(f"The network needs two hidden layers, 1 to {LENGTH} wide")
    expected = tensor_shapes(*widths)
    for name in expected | shapes:
        found, wanted = shapes.get(name, "absent"), expected.get(name, "absent")
        if found != wanted:
            raise NetworkFileError(f"The network's {name} is {found}, but should be {wanted}")
