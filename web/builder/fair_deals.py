"""Holds the list of fair deals to the coach that won them."""

import hashlib
import json
import re
from typing import Final

from .errors import BuildError
from .files import Tree

FAIR_DEALS: Final = "engine/coach/fair_deals.json"
NETWORK: Final = "engine/coach/network/default.nnue"
WEIGHTS: Final = "engine/coach/evaluation/weights.py"


def coach_digests(network: bytes, weights_source: bytes) -> dict[str, str]:
    """Only the rows of the table of weights count, so that its comments can be edited."""
    rows = re.findall(rb"(?m)^\w+(?: +-?\d+)+", weights_source)
    parts = {"network": network, "weights": b" ".join(b" ".join(rows).split())}
    return {name: hashlib.sha256(data).hexdigest()[:16] for name, data in parts.items()}


def check_fair_deals(engine: Tree) -> None:
    listed = json.loads(engine[FAIR_DEALS])
    for name, digest in coach_digests(engine[NETWORK], engine[WEIGHTS]).items():
        if listed[name] != digest:
            raise BuildError(
                f"The fair deals were won before the coach's {name} changed. "
                "Run `python -m training.list_fair_deals`."
            )
