"""A scratch copy of the sources, placed where Node finds the fetched packages."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from .fetch import fetch_npm_packages
from .files import Tree, read_tree, write_tree
from .sources import BUILDER, package_sources, script_sources
from .tools import find_node, run


@dataclass(frozen=True)
class Workspace:
    node: str
    folder: Path

    @property
    def node_modules(self) -> Path:
        return self.folder.parent / "node_modules"

    def recipe(self, source: str) -> Tree:
        """What a cached step depends on: the builder, the packages' pins, and one source."""
        builder: Tree = {}
        for pattern in ("*.py", "node/*.mjs", "pyodide/**/*.py", "pyodide/*.mjs"):
            builder |= read_tree(BUILDER, pattern)
        pins = read_tree(self.folder.parent, "package-lock.json")
        return builder | pins | read_tree(self.folder, source)

    def scratch(self) -> Path:
        """An empty folder that goes when the workspace does."""
        return Path(tempfile.mkdtemp(dir=self.folder))

    def run_node(self, script: str, *arguments: str | Path, failure: str, stdin: str = "") -> str:
        path = self.folder / "web/builder" / script
        return run([self.node, path, *arguments], failure, stdin=stdin)


@contextmanager
def open_workspace(root: Path) -> Iterator[Workspace]:
    node = find_node()
    packages = fetch_npm_packages(package_sources(root))
    with tempfile.TemporaryDirectory(dir=packages, prefix="workspace-") as folder:
        write_tree(Path(folder), script_sources(root))
        yield Workspace(node, Path(folder))
