"""Writes the engine-only wheel that micropip installs, with no build backend and no network."""

import base64
import hashlib
from typing import Final

from ..files import Tree, zip_tree

PROJECT: Final = "spider_solitaire_engine"
VERSION: Final = "0"  # It never leaves the build.


def engine_wheel(sources: Tree) -> Tree:
    """The wheel, under its proper file name."""
    info = f"{PROJECT}-{VERSION}.dist-info"
    metadata = f"Metadata-Version: 2.1\nName: {PROJECT}\nVersion: {VERSION}\n"
    tree = sources | {
        f"{info}/METADATA": metadata.encode(),
        f"{info}/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    rows = [f"{name},sha256={_digest(content)},{len(content)}\n" for name, content in tree.items()]
    tree[f"{info}/RECORD"] = "".join([*rows, f"{info}/RECORD,,\n"]).encode()
    return {f"{PROJECT}-{VERSION}-py3-none-any.whl": zip_tree(tree)}


def _digest(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
