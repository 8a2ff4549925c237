"""Downloads the pinned packages, once. Nothing else in a build uses the network."""

from pathlib import Path
from typing import Final

from .cache import cached
from .files import Tree, write_tree
from .tools import find_npm, find_pip, run

MICROPIP: Final = (
    b"micropip==0.11.1"
    b" --hash=sha256:768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"
)
ADVICE: Final = "The first build needs the network: check the connection and try again."


def fetch_npm_packages(manifests: Tree) -> Path:
    """A folder with `node_modules` in it."""

    def install(folder: Path) -> None:
        command = [find_npm(), "ci", "--omit=dev", "--fetch-retries=1"]
        print("Downloading Pyodide and the build tools...", flush=True)
        write_tree(folder, manifests)
        run(command, f"npm could not download the packages. {ADVICE}", cwd=folder)

    return cached("packages", manifests, install)


def fetch_micropip() -> Path:
    """The wheel, chosen for Pyodide's Python: the host's may be too old to install it."""
    pin = {"requirements.txt": MICROPIP}

    def download(folder: Path) -> None:
        command = [*find_pip(), "download", "--requirement=requirements.txt", "--no-deps"]
        command += ["--python-version=3.14", "--only-binary=:all:", "--retries=1", "--quiet"]
        print("Downloading micropip...", flush=True)
        write_tree(folder, pin)
        run(command, f"pip could not download micropip. {ADVICE}", cwd=folder)

    return next(cached("micropip", pin, download).glob("*.whl"))
