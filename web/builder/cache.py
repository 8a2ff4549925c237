"""The user's cache of downloads and slow steps. Any part of it may be deleted between builds."""

import os
import sys
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path

from .files import fingerprint


def cache_root() -> Path:
    if chosen := os.environ.get("SPIDER_SOLITAIRE_CACHE"):
        return Path(chosen).resolve()
    if base := os.environ.get("XDG_CACHE_HOME"):
        return Path(base) / "spider-solitaire"
    # Not %LOCALAPPDATA%: the Microsoft Store's Python redirects it to where Node does not look.
    usual = "Library/Caches" if sys.platform == "darwin" else ".cache"
    return Path.home() / usual / "spider-solitaire"


def cached(step: str, inputs: Mapping[str, bytes], fill: Callable[[Path], None]) -> Path:
    """The folder that `fill` makes of these inputs. It runs only if they are new.

    The folder appears whole or not at all, so builds can be interrupted, or run side by side.
    """
    folder = cache_root() / f"{step}-{fingerprint(inputs)}"
    if folder.is_dir():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix="unfinished-") as scratch:
        draft = Path(scratch, step)
        draft.mkdir()
        fill(draft)
        try:
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():  # If it is, another build got there first.
                raise
    return folder
