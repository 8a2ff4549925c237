"""Runs Python as the player's browser does: in real Pyodide, with only the shipped zips."""

from web.builder.bake import bake
from web.builder.sources import ROOT, engine_sources
from web.builder.workshop import open_workshop


def run_in_pyodide(source: str) -> str:
    """Return what `source` prints. If it raises, so does this, with the Python traceback."""
    with open_workshop(ROOT) as workshop:
        baked = bake(workshop, engine_sources(ROOT))
        return workshop.run_python(source, workshop.scratch(), baked.library, baked.engine)
