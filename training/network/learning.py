"""The loss, and one pass over the choices that games recorded."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, huber_loss

from training.network.model import Model
from training.network.selfplay import Choice

BATCH = 32
IMPORTANCE = torch.tensor([1.0, 2.0]) / 3
"""Of the win and of progress."""
COPY_ODDS = 1.0
COPY_GAPS = 40.0
"""The gaps between rivals are small beside the odds themselves, and they decide the plan."""
OUTLIER = 0.05
"""Beyond this, an error in a gap counts by its size and not by its square."""


def losses(model: Model, choices: Sequence[Choice]) -> Tensor:
    """Two sums: the cross-entropy of the chosen plans, and the distance from a teacher's odds."""
    odds = model([choice.candidates for choice in choices])
    *chosen, _ = accumulate((len(choice.opinions) or 1 for choice in choices), initial=0)
    targets = torch.tensor([choice.target for choice in choices])
    outcome = binary_cross_entropy_with_logits(odds[chosen], targets, IMPORTANCE, reduction="sum")

    taught = [
        (first + rank, first, opinion, choice.opinions[0])
        for first, choice in zip(chosen, choices, strict=True)
        for rank, opinion in enumerate(choice.opinions)
    ]
    if not taught:
        return torch.stack([outcome, torch.zeros(())])
    own, best, teachers_own, teachers_best = map(torch.tensor, zip(*taught, strict=True))
    error, error_of_best = odds[own] - teachers_own, odds[best] - teachers_best
    in_gaps = huber_loss(error, error_of_best, reduction="none", delta=OUTLIER)
    distance = COPY_ODDS * error**2 + COPY_GAPS * in_gaps
    return torch.stack([outcome, (IMPORTANCE * distance).sum()])


def learn(model: Model, optimiser: torch.optim.Optimizer, choices: Sequence[Choice]) -> None:
    for batch in _batches(choices):
        optimiser.zero_grad()
        torch.autograd.backward(losses(model, batch).sum() / BATCH)
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()


@torch.no_grad()
def mean_losses(model: Model, choices: Sequence[Choice]) -> list[float]:
    total = torch.stack([losses(model, batch) for batch in _batches(choices)]).sum(0)
    return (total / len(choices)).tolist()


def _batches(choices: Sequence[Choice]) -> Iterator[Sequence[Choice]]:
    return (choices[start : start + BATCH] for start in range(0, len(choices), BATCH))
