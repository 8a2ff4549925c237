"""The engine's searches again, in Cython, for the millions of games that training takes.

Importing this compiles them into the build's cache if a source has changed, which needs a C
compiler. Seeded tests hold them to the engine.
"""

import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from web.builder.cache import cached

_SOURCES = Path(__file__).parent
_FLAGS = ["-O3", "-march=native", "-ffast-math", "-g0", "-w"]


def _compile(folder: Path) -> None:
    from Cython.Build import cythonize
    from setuptools import Distribution, Extension

    print("Compiling the simulator...", file=sys.stderr, flush=True)
    module = Extension("simulator_core", [_SOURCES / "core.pyx"], extra_compile_args=_FLAGS)
    with TemporaryDirectory() as work:
        modules = cythonize([module], build_dir=work, quiet=True)
        build: Any = Distribution({"ext_modules": modules}).get_command_obj("build_ext")
        build.build_lib, build.build_temp = str(folder), work
        build.ensure_finalized()
        build.run()


_inputs = {path.name: path.read_bytes() for path in _SOURCES.glob("*.p[xy][ix]")}
_inputs["compiler"] = repr((sys.version, _FLAGS)).encode()
sys.path.append(str(cached("simulator", _inputs, _compile)))
core: Any = import_module("simulator_core")
