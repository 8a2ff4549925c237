"""Does at build time what would slow every start: installing, trimming and compiling Python."""

import ast
import shutil
import zipfile
from pathlib import Path
from typing import Final, NamedTuple

from .cache import cached
from .errors import BuildError
from .fetch import fetch_micropip
from .files import Tree, read_tree, write_tree, zip_tree
from .sources import BUILDER
from .wheel import engine_wheel
from .workshop import LOADER, Workshop

GUEST: Final = BUILDER / "guest"
NETWORK: Final = "engine/coach/network/default.nnue"
"""Large, and seldom changed. It comes first in the zip, so that it can be shipped apart."""


class Baked(NamedTuple):
    """Two zips of bytecode, so that a release of our own code leaves the library as it was."""

    library: Path
    engine: Path


def bake(workshop: Workshop, sources: Tree) -> Baked:
    recipe = workshop.recipe(LOADER)

    def bake_engine(out: Path) -> None:
        print("Baking the engine...", flush=True)
        work = _install(workshop, sources)
        installed = read_tree(work / "installed", "**/*.py")
        data = read_tree(work / "installed", "**/*.nnue")
        (out / "needs.txt").write_text(_trace(workshop, work, installed))
        (out / "engine.zip").write_bytes(_compile(workshop, installed, data))

    engine = cached("engine", recipe | sources, bake_engine)
    needs = sorted(set((engine / "needs.txt").read_text().split()))

    def bake_library(out: Path) -> None:
        with zipfile.ZipFile(workshop.node_modules / "pyodide/python_stdlib.zip") as whole:
            trimmed = {name: whole.read(name) for name in needs}
        (out / "library.zip").write_bytes(_compile(workshop, trimmed, {}))

    library = cached("library", recipe | dict.fromkeys(needs, b""), bake_library)
    return Baked(library / "library.zip", engine / "engine.zip")


def import_statements(sources: Tree) -> list[str]:
    """Statements that import each module, and all that any of them could import later."""
    statements = set()
    for path, source in sources.items():
        module = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        statements.add(f"import {module}")
        try:
            nodes = ast.walk(ast.parse(source, path))
        except SyntaxError as error:
            raise BuildError(f"The engine has a syntax error: {error}") from error
        for node in nodes:
            absolute = isinstance(node, ast.ImportFrom) and node.level == 0
            if isinstance(node, ast.Import) or (absolute and "__future__" not in ast.unparse(node)):
                statements.add(ast.unparse(node))
    return sorted(statements)


def _install(workshop: Workshop, sources: Tree) -> Path:
    """A folder whose `installed` holds the engine as micropip leaves it."""
    work = workshop.scratch()
    shutil.copy(fetch_micropip(), work)
    write_tree(work, engine_wheel(sources))
    workshop.run_node("install.mjs", work, failure="micropip could not install the engine.")
    return work


def _trace(workshop: Workshop, work: Path, installed: Tree) -> str:
    (work / "imports.py").write_text("\n".join(import_statements(installed)), "utf-8")
    return workshop.run_python((GUEST / "trace.py").read_text("utf-8"), work)


def _compile(workshop: Workshop, sources: Tree, data: Tree) -> bytes:
    """Each zip gets a fresh interpreter, because bytecode varies with what else has been loaded."""
    work = workshop.scratch()
    write_tree(work / "source", sources)
    workshop.run_python((GUEST / "compile.py").read_text("utf-8"), work)
    return zip_tree(read_tree(work / "source", "**/*.pyc") | data, first=NETWORK)
