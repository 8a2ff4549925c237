#!/usr/bin/env python3
"""Build the site into `dist/`. With `--serve`, also serve it. See `--help`."""

import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("error: Python 3.11 or later is needed, and this is " + sys.version.split()[0] + ".")

from web.builder.cli import main

if __name__ == "__main__":
    sys.exit(main(default_out=Path(__file__).parent / "dist"))
