"""Train a network for the coach, from nothing.

Everything is written to the run's folder. Give the same command again to resume, or with more
--generations to go on.
"""

import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from engine.coach.network.vectors import LENGTH
from training.games import digests, network_file
from training.run_folder import open_run
from training.workers import command_line, positive, workers


def main(arguments: Sequence[str] | None = None) -> None:
    parser = command_line(__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--teacher", type=network_file, help="a network file to learn from first")
    parser.add_argument("--generations", type=positive, default=1)
    parser.add_argument("--games", type=positive, default=1000, help="in each generation")
    parser.add_argument("--epochs", type=positive, default=6, help="in each generation")
    parser.add_argument("--rate", type=float, default=0.002)
    parser.add_argument("--width", type=positive, default=LENGTH)
    parser.add_argument("--summary-width", type=positive, default=32)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args(arguments)
    if max(options.width, options.summary_width) > LENGTH:
        parser.error(f"the engine reads layers up to {LENGTH} wide")
    if options.games < 2:
        parser.error("--games must be 2 or more, since some are held out")
    if not find_spec("torch"):
        sys.exit("error: PyTorch is not installed. See docs/training.md.")
    # Imported here, or every process that plays games would load PyTorch too.
    from training.network.recipe import Run, Settings

    settings = Settings(*(getattr(options, name) for name in Settings._fields))
    open_run(options.folder, settings._asdict() | digests(options.teacher or b""))
    with workers(options.jobs, interpreted=options.interpreted) as run:
        print(Run(options.folder, settings, run).train(options.teacher, options.generations))


if __name__ == "__main__":
    main()
