"""`engine.coach.network.model` in real numbers, for PyTorch to train."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from engine.position import COLUMN_COUNT
from training.network.selfplay import FEATURE_COUNT, NO_FEATURE, SLOTS


def stack(encoded: Sequence[bytes]) -> Tensor:
    """Encoded candidates as one tensor, which is what a `Model` takes."""
    rows = torch.frombuffer(bytearray().join(encoded), dtype=torch.int16)
    return rows.view(len(encoded), COLUMN_COUNT + 1, SLOTS)


class Model(nn.Module):
    def __init__(self, width: int, summary_width: int) -> None:
        super().__init__()
        self.vectors = nn.EmbeddingBag(FEATURE_COUNT, width, mode="sum")
        self.columns_to_table = nn.Linear(width, width, bias=False)
        self.table_to_summary = nn.Linear(width, summary_width)
        self.summary_to_odds = nn.Linear(summary_width, 2)
        nn.init.normal_(self.vectors.weight, std=0.02)  # Dozens are summed.

    def forward(self, rows: Tensor) -> Tensor:
        """The log odds of a win and of progress, for each candidate."""
        used = rows != NO_FEATURE
        sizes = used.sum(2).flatten()
        sums = self.vectors(rows[used].long(), sizes.cumsum(0) - sizes).unflatten(0, rows.shape[:2])
        table = self.columns_to_table(sums[:, :-1].relu().sum(1)) + sums[:, -1]
        odds: Tensor = self.summary_to_odds(self.table_to_summary(table.relu()).relu())
        return odds
