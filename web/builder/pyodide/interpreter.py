"""The trimmed Pyodide that the site ships, and a way to run Python in it under Node."""

from pathlib import Path
from typing import Final

from ..cache import cached
from ..files import read_tree, write_tree
from ..workspace import Workspace
from .blank import blank_unused_tables
from .trim import Pyodide, trim

LOADER: Final = "web/src/worker/python.js"


def trimmed_pyodide(workspace: Workspace) -> Path:
    """A folder with `pyodide.wasm` and `pyodide.mjs`."""

    def write(out: Path) -> None:
        whole = read_tree(workspace.node_modules / "pyodide", "pyodide.asm.*")
        stock = Pyodide(whole["pyodide.asm.wasm"], whole["pyodide.asm.mjs"].decode())
        wasm, glue = trim(stock, caller=(workspace.folder / LOADER).read_text("utf-8"))
        write_tree(out, {"pyodide.wasm": blank_unused_tables(wasm), "pyodide.mjs": glue.encode()})

    return cached("pyodide", workspace.recipe(LOADER), write)


def whole_library(workspace: Workspace) -> Path:
    """The zip of the standard library, as Pyodide publishes it."""
    return workspace.node_modules / "pyodide/python_stdlib.zip"


def run_python(workspace: Workspace, source: str, cwd: Path, *baked: Path) -> str:
    """Run with the paths of a `Baked`, or else with the untrimmed library and no engine."""
    arguments = (trimmed_pyodide(workspace), cwd, *(baked or [whole_library(workspace)]))
    failure = "Pyodide failed."
    return workspace.run_node("pyodide/python.mjs", *arguments, failure=failure, stdin=source)
