"""Tune one set of the solver's weights, starting from the shipped ones.

It prints them as engine/solver/beam/config.py spells them. The same command again resumes.
"""

from collections.abc import Sequence

from training.tuning.solver import GOALS, solver_problem, solver_weights
from training.tuning.spsa import tune, tuner_command_line


def main(arguments: Sequence[str] | None = None) -> None:
    parser = tuner_command_line(__doc__)
    parser.add_argument("--weights", choices=GOALS, required=True)
    options = parser.parse_args(arguments)
    print(solver_weights(tune(solver_problem(options.weights), options)))


if __name__ == "__main__":
    main()
