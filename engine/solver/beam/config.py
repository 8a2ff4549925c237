"""What the beam search values, as whole numbers so that every device ranks alike.

`training.tune_solver` made each set. Change a number and `solve` finds other lines,
so update the signature test and run the benchmarks again.
"""

from typing import Final, NamedTuple

from engine.search import Rng


class SolverWeights(NamedTuple):
    # Costs of a column. A joint is a card lying on another, face up or not, outside a run.
    card: int
    hidden: int
    king_base: int
    other_base: int
    off_suit: int
    """A joint that descends by one. The costliest, since it is the only kind that moves make."""
    off_suit_again: int
    """The same, on a run that is already in sequence."""
    lower: int
    higher: int
    king: int
    last_ace: int
    long_run: int
    """Taken off, times the square of each run's length."""

    # Rewards for what could be played next, each counted once a rank or card.
    landing: int
    """A gap, or a rank that ends some column."""
    fit: int
    """A rank that ends a column and that some run would go on."""
    suit_fit: int
    """A card that ends a column and that some run would join."""

    # Costs of the way there.
    action: int
    revisit: int
    """For each earlier level of the beam that held a position with the same core."""

    def jittered(self, rng: Rng, percent: int) -> "SolverWeights":
        """These weights, each moved up or down by at most `percent`."""
        return SolverWeights(
            *(weight * (100 - percent + rng.below(2 * percent + 1)) // 100 for weight in self)
        )


class BeamConfig(NamedTuple):
    """The parameters of one attempt, apart from its width."""

    weights: SolverWeights
    patience: int
    """Levels without a new best position before the next row is dealt; twice that at the end."""
    shortlist_factor: int
    """Positions on which to try each deal, as a multiple of the width."""
    combines: bool = False
    """Whether it takes `moves.combinations` of two or three moves as one step."""


# fmt: off
QUICK: Final = BeamConfig(SolverWeights(
    card=103, hidden=181, king_base=600, other_base=626, off_suit=451, off_suit_again=367,
    lower=294, higher=315, king=204, last_ace=107, long_run=11,
    landing=307, fit=116, suit_fit=232, action=16, revisit=11,
), patience=15, shortlist_factor=2)
"""Wins most deals with a very narrow beam."""

THOROUGH: Final = BeamConfig(SolverWeights(
    card=42, hidden=155, king_base=261, other_base=368, off_suit=259, off_suit_again=240,
    lower=113, higher=126, king=112, last_ace=-29, long_run=4,
    landing=246, fit=81, suit_fit=110, action=1, revisit=12,
), patience=15, shortlist_factor=4, combines=True)
"""Fitted to the openings and tangled tables that `QUICK` loses."""

SHORT: Final = {
    1: BeamConfig(SolverWeights(
        card=53, hidden=176, king_base=210, other_base=355, off_suit=308, off_suit_again=262,
        lower=594, higher=580, king=278, last_ace=-10, long_run=5,
        landing=51, fit=8, suit_fit=160, action=566, revisit=0,
    ), patience=5, shortlist_factor=4),
    2: BeamConfig(SolverWeights(
        card=74, hidden=132, king_base=385, other_base=468, off_suit=599, off_suit_again=433,
        lower=502, higher=643, king=437, last_ace=68, long_run=11,
        landing=117, fit=92, suit_fit=68, action=426, revisit=0,
    ), patience=9, shortlist_factor=4),
    4: BeamConfig(SolverWeights(
        card=180, hidden=236, king_base=420, other_base=856, off_suit=724, off_suit_again=659,
        lower=517, higher=616, king=235, last_ace=126, long_run=19,
        landing=192, fit=36, suit_fit=291, action=293, revisit=0,
    ), patience=9, shortlist_factor=5),
}
"""For each number of suits, a configuration that finds short wins, at the risk of finding none."""
# fmt: on
