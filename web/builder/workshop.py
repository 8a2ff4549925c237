"""A scratch copy of the sources, placed where Node finds the fetched packages."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from .fetch import fetch_npm_packages
from .files import Tree, read_tree, write_tree
from .sources import package_sources, script_sources
from .tools import find_node, run


@dataclass(frozen=True)
class Workshop:
    node: str
    folder: Path

    @property
    def node_modules(self) -> Path:
        return self.folder.parent / "node_modules"

    def inputs(self, *patterns: str) -> Tree:
        """The sources that match, and the packages' pins: what a cached step depends on."""
        tree = read_tree(self.folder.parent, "package-lock.json")
        for pattern in patterns:
            tree |= read_tree(self.folder, pattern)
        return tree

    def scratch(self) -> Path:
        """An empty folder that goes when the workshop does."""
        return Path(tempfile.mkdtemp(dir=self.folder))

    def run_node(self, script: str, *arguments: str | Path, failure: str, stdin: str = "") -> str:
        path = self.folder / "web/builder/node" / script
        return run([self.node, path, *arguments], failure, stdin=stdin)

    def run_python(self, source: str, cwd: Path, *zips: Path) -> str:
        """Run in Pyodide, with the given library and engine, or else the untrimmed library."""
        zips = zips or (self.node_modules / "pyodide/python_stdlib.zip",)
        return self.run_node("python.mjs", cwd, *zips, failure="Pyodide failed.", stdin=source)


@contextmanager
def open_workshop(root: Path) -> Iterator[Workshop]:
    node = find_node()
    packages = fetch_npm_packages(package_sources(root))
    with tempfile.TemporaryDirectory(dir=packages, prefix="workshop-") as folder:
        write_tree(Path(folder), script_sources(root))
        yield Workshop(node, Path(folder))
