"""Downloads the pinned packages, once. Nothing else in a build uses the network."""

from pathlib import Path
from typing import Final

from .cache import cached
from .files import Tree, write_tree
from .tools import find_npm, find_pip, run

ADVICE: Final = "The first build needs the network: check the connection and try again."


def fetch_npm_packages(manifests: Tree) -> Path:
    """A folder with `node_modules` in it."""

    def install(folder: Path) -> None:
        command = [find_npm(), "ci", "--omit=dev", "--fetch-retries=1"]
        print("Downloading Pyodide and the build tools...", flush=True)
        write_tree(folder, manifests)
        run(command, f"npm could not download the packages. {ADVICE}", cwd=folder)

    return cached("packages", manifests, install)


def fetch_wheel(requirement: str, python_version: str) -> Path:
    """A wheel for that Python, whichever one is running the build."""
    name = requirement.partition("==")[0]
    pin = {"requirements.txt": requirement.encode()}

    def download(folder: Path) -> None:
        command = [*find_pip(), "download", "--requirement=requirements.txt", "--no-deps"]
        command += [f"--python-version={python_version}", "--only-binary=:all:"]
        command += ["--retries=1", "--quiet"]
        print(f"Downloading {name}...", flush=True)
        write_tree(folder, pin)
        run(command, f"pip could not download {name}. {ADVICE}", cwd=folder)

    return next(cached(name, pin, download).glob("*.whl"))
