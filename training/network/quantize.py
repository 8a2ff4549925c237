"""From a trained model to the bytes of a network file."""

from math import ceil, prod

import torch

from engine.coach.network.feature_set import FEATURE_SHAPES
from engine.coach.network.file_format import Tensor, write_tensors
from engine.coach.network.model import UNIT
from training.network.encoding import FIRST_ROW
from training.network.model import Model


def to_bytes(model: Model) -> bytes:
    tensors = {
        name: model.vectors.weight.narrow(0, FIRST_ROW[name], prod(sides)).view(*sides, -1)
        for name, sides in FEATURE_SHAPES.items()
    } | {
        "parts_to_table": model.parts_to_table.weight.T,
        "table_to_summary": model.table_to_summary.weight.T,
        "summary_bias": model.table_to_summary.bias[None],
        "summary_to_odds": model.summary_to_odds.weight.T,
        "odds_bias": model.summary_to_odds.bias[None],
    }
    return write_tensors({name: _quantize(real.detach()) for name, real in tensors.items()})


def _quantize(real: torch.Tensor) -> Tensor:
    scale = max(1, ceil(real.abs().max().item() * UNIT / 127))
    values = (real * UNIT / scale).round().int() + 128
    return Tensor(tuple(real.shape), scale, bytes(values.flatten().tolist()))
