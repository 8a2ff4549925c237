"""Trees of files held in memory, and reproducible ways to pack them."""

import hashlib
import io
import zipfile
from collections.abc import Mapping
from pathlib import Path

Tree = dict[str, bytes]
"""File contents by relative POSIX path."""


def read_tree(root: Path, pattern: str = "**/*") -> Tree:
    found = (path for path in root.glob(pattern) if path.is_file())
    return dict(sorted((path.relative_to(root).as_posix(), path.read_bytes()) for path in found))


def write_tree(root: Path, tree: Mapping[str, bytes]) -> None:
    for name, content in tree.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def zip_tree(tree: Mapping[str, bytes]) -> bytes:
    """Pack with no dates and no compression: xz over the whole does better, and only once."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name in sorted(tree):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Otherwise it differs on Windows.
            archive.writestr(entry, tree[name])
    return packed.getvalue()


def fingerprint(tree: Mapping[str, bytes]) -> str:
    """A short name that changes whenever any path or content does."""
    return hashlib.sha256(zip_tree(tree)).hexdigest()[:16]
