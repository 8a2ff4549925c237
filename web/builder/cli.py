"""The command line of `build.py` and of the installed `spider-solitaire`."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from .errors import BuildError
from .output import check_output, write_output
from .serve import USUAL_PORT, serve
from .site import build_site


def main(arguments: Sequence[str] | None = None, *, default_out: Path = Path("dist")) -> int:
    options = _parser(default_out).parse_args(arguments)
    try:
        check_output(options.out)  # Before the slow part.
        site = build_site()
        write_output(options.out, site)
        print(f"Built {options.out} ({sum(map(len, site.values())) / 1e6:.1f} MB)", flush=True)
        if options.serve:
            serve(options.out, options.host, options.port)
    except (BuildError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser(default_out: Path) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description="Build Spider Solitaire as a static site.")
    add = parser.add_argument
    add("--out", type=Path, default=default_out, metavar="DIR", help="where to (default: dist)")
    add("--serve", action="store_true", help="then serve it, and print the address")
    add("--host", default="127.0.0.1", help="the address to serve on (default: %(default)s)")
    add("--port", type=_port, help=f"the port (default: the first free one from {USUAL_PORT})")
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)
