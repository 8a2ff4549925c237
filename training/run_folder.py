"""The folder in which a run keeps all that it needs to resume."""

import json
import sys
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).parents[1]


def write_whole(path: Path, data: bytes) -> None:
    """A kill leaves the old file or the new, never a part."""
    partial = path.with_name(f"{path.name}.partial")
    partial.write_bytes(data)
    partial.replace(path)


def open_run(folder: Path, settings: Mapping[str, object]) -> None:
    """Start a run, or check that the one in `folder` had the same settings."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "settings.json"
    if not path.exists():
        write_whole(path, json.dumps(settings, indent=2).encode())
    for name, value in json.loads(path.read_text()).items():
        if settings.get(name) != value:
            sys.exit(f"error: the run in {folder} has {name} {value}. Use that, or a new folder.")
