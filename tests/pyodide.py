"""Runs Python as the player's browser does: in real Pyodide, with only the shipped files."""

from web.builder.pyodide.bake import bake
from web.builder.pyodide.interpreter import run_python
from web.builder.sources import ROOT, engine_sources
from web.builder.workspace import open_workspace


def run_in_pyodide(source: str) -> str:
    """Return what `source` prints. If it raises, so does this, with the Python traceback."""
    with open_workspace(ROOT) as workspace:
        baked = bake(workspace, engine_sources(ROOT))
        return run_python(workspace, source, workspace.scratch(), *baked)
