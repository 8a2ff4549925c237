"""Processes that play games, and the options that every command has for them."""

import argparse
import gc
import multiprocessing
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from multiprocessing.pool import Pool
from typing import Any, TypeVar
from unittest.mock import patch

from training.compiled import compiled_engine

T = TypeVar("T")
Map = Callable[[Callable[[Any], T], Iterable[Any]], Iterable[T]]
"""Like `map`, and the answers keep their order."""


def positive(text: str) -> int:
    if (number := int(text)) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return number


def command_line(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--jobs", type=positive, help="processes (default: one a core)")
    parser.add_argument("--interpreted", action="store_true", help="do not compile the coach")
    return parser


@contextmanager
def workers(jobs: int | None, *, interpreted: bool) -> Iterator[Map[Any]]:
    """The processes start, and the coach is compiled, only once there is work for them."""
    pools: list[Pool] = []

    def run(function: Callable[[Any], T], tasks: Iterable[Any]) -> Iterable[T]:
        if not (tasks := list(tasks)):
            return []
        if not pools:
            pools.append(_start(jobs, [] if interpreted else [str(compiled_engine())]))
        return pools[0].imap(function, tasks)

    try:
        yield run
    finally:
        for pool in pools:
            pool.terminate()


def _start(jobs: int | None, first_on_path: list[str]) -> Pool:
    # A spawned process imports everything afresh, along this process's path.
    with patch.object(sys, "path", first_on_path + sys.path):
        # The searches make no cycles, so collecting would only take time.
        return multiprocessing.get_context("spawn").Pool(jobs, initializer=gc.disable)
