"""Writes the site to its folder, and deletes nothing that the builder did not put there."""

from pathlib import Path
from typing import Final

from .errors import BuildError
from .files import Tree, read_tree, write_tree

RECEIPT: Final = ".spider-solitaire"
"""Lists the files of the last build. It also marks the folder as ours."""


def check_output(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder} is a file. Give --out a folder.")
    if folder.is_dir() and any(folder.iterdir()) and not (folder / RECEIPT).is_file():
        raise BuildError(
            f"{folder} holds files that this builder did not write, so it was left alone. "
            "Give --out a new or empty folder."
        )


def write_output(folder: Path, site: Tree) -> None:
    check_output(folder)
    earlier = set(read_tree(folder, RECEIPT).get(RECEIPT, b"").decode().splitlines())
    # The receipt goes first, so that an interrupted build leaves a folder that is still ours.
    _write_receipt(folder, earlier | site.keys())
    write_tree(folder, site)
    for name in earlier - site.keys():
        if folder.resolve() in (folder / name).resolve().parents:
            (folder / name).unlink(missing_ok=True)
    _write_receipt(folder, set(site))


def _write_receipt(folder: Path, names: set[str]) -> None:
    write_tree(folder, {RECEIPT: "".join(f"{name}\n" for name in sorted(names)).encode()})
