"""A scratch copy of the sources, placed where Node finds the fetched packages."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Final

from .cache import cached
from .fetch import fetch_npm_packages
from .files import Tree, read_tree, write_tree
from .sources import BUILDER, package_sources, script_sources
from .tools import find_node, run
from .trim import Pyodide, trim

LOADER: Final = "web/src/worker/python.js"


@dataclass(frozen=True)
class Workshop:
    node: str
    folder: Path

    @property
    def node_modules(self) -> Path:
        return self.folder.parent / "node_modules"

    @cached_property
    def pyodide(self) -> Path:
        """A folder with the `pyodide.wasm` and `pyodide.mjs` that we ship."""

        def write(out: Path) -> None:
            whole = read_tree(self.node_modules / "pyodide", "pyodide.asm.*")
            stock = Pyodide(whole["pyodide.asm.wasm"], whole["pyodide.asm.mjs"].decode())
            wasm, glue = trim(stock, caller=(self.folder / LOADER).read_text("utf-8"))
            write_tree(out, {"pyodide.wasm": wasm, "pyodide.mjs": glue.encode()})

        return cached("pyodide", self.recipe(LOADER), write)

    def recipe(self, source: str) -> Tree:
        """What a cached step depends on: the builder, the packages' pins, and one source."""
        builder = read_tree(BUILDER, "*.py") | read_tree(BUILDER, "guest/*.py")
        builder |= read_tree(BUILDER, "node/*.mjs")
        pins = read_tree(self.folder.parent, "package-lock.json")
        return builder | pins | read_tree(self.folder, source)

    def scratch(self) -> Path:
        """An empty folder that goes when the workshop does."""
        return Path(tempfile.mkdtemp(dir=self.folder))

    def run_node(self, script: str, *arguments: str | Path, failure: str, stdin: str = "") -> str:
        path = self.folder / "web/builder/node" / script
        return run([self.node, path, *arguments], failure, stdin=stdin)

    def run_python(self, source: str, cwd: Path, *zips: Path) -> str:
        """Run in Pyodide, with the given library and engine, or else the untrimmed library."""
        zips = zips or (self.node_modules / "pyodide/python_stdlib.zip",)
        arguments = (self.pyodide, cwd, *zips)
        return self.run_node("python.mjs", *arguments, failure="Pyodide failed.", stdin=source)


@contextmanager
def open_workshop(root: Path) -> Iterator[Workshop]:
    node = find_node()
    packages = fetch_npm_packages(package_sources(root))
    with tempfile.TemporaryDirectory(dir=packages, prefix="workshop-") as folder:
        write_tree(Path(folder), script_sources(root))
        yield Workshop(node, Path(folder))
