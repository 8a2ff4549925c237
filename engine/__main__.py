"""`python -m engine`. The commands are in `cli`; the names here are the first release's."""

import sys

from engine.cli.command import BAD_INPUT, NO_WIN
from engine.cli.main import main
from engine.cli.replay import state

__all__ = ["BAD_INPUT", "NO_WIN", "main", "state"]

if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
