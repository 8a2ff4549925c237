"""`python3 -m tests [pytest's arguments]`: set up what the tests need, and run them.

With `--tools` it only installs the packages, and fills the cache with the site and the simulator.
"""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

from tests.chromium import SETTING, find_chromium
from web.builder.errors import BuildError
from web.builder.site import build_site
from web.builder.sources import ROOT
from web.builder.tools import find_npm

ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def require(command: list, failure: str, cwd: Path = ROOT) -> None:
    if subprocess.run(command, cwd=cwd).returncode != 0:
        sys.exit(f"error: {failure}")


def install_python_packages() -> None:
    if not PYTHON.with_stem("pip").exists():
        print(f"Installing the test tools in {ENVIRONMENT.name}...", flush=True)
        require(
            [sys.executable, "-m", "venv", ENVIRONMENT],
            "Python cannot make a virtual environment. On Debian or Ubuntu, install python3-venv.",
        )
    groups = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]
    pins = groups["dev"] + groups["training"]
    installed = ENVIRONMENT / "pins.txt"
    if installed.exists() and installed.read_text("utf-8").split() == pins:
        return
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    require([*pip, *pins], "pip could not install the test tools.")
    installed.write_text("\n".join(pins), "utf-8")


def install_npm_packages() -> None:
    """For axe-core and the linters. The builder keeps its own packages in the user's cache."""
    web = ROOT / "web"
    pinned, installed = web / "package-lock.json", web / "node_modules/.package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < pinned.stat().st_mtime:
        require([find_npm(), "ci"], "npm could not install the test tools.", cwd=web)


def install_chromium() -> None:
    if find_chromium() is None:
        require(
            [PYTHON, "-m", "playwright", "install", "chromium"],
            f"Chromium could not be downloaded. Put one on PATH, or its path in {SETTING}.",
        )


def main(arguments: list[str]) -> int:
    try:
        install_npm_packages()
        build_site()  # It fills the cache once, or each worker would.
    except BuildError as error:
        sys.exit(f"error: {error}")
    install_python_packages()
    require([PYTHON, "-c", "import training.simulator"], "The simulator could not be compiled.")
    if arguments == ["--tools"]:
        return 0
    install_chromium()
    # A browser test often waits, so there is one worker more than there are cores.
    defaults = [f"--numprocesses={min((os.cpu_count() or 1) + 1, 4)}", "--dist=worksteal"]
    if not os.environ.get("CI"):
        print("Leaving out Firefox, WebKit, nginx and pip. `-m needs` runs those.", flush=True)
        defaults += ["-m", "not needs"]
    command = [PYTHON, "-m", "pytest", *defaults, *arguments]  # A later option wins.
    # Without cached bytecode, every worker and every command under test compiles the engine again.
    settings = {n: value for n, value in os.environ.items() if n != "PYTHONDONTWRITEBYTECODE"}
    return subprocess.run(command, cwd=ROOT, env=settings).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
