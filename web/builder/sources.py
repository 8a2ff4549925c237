"""Where the site's sources are: in the checkout, or carried inside the installed package."""

from pathlib import Path
from typing import Final

from .files import Tree, read_tree

BUILDER: Final = Path(__file__).resolve().parent
ROOT: Final = BUILDER / "sources" if (BUILDER / "sources").is_dir() else BUILDER.parents[1]


def engine_sources(root: Path) -> Tree:
    """The engine without its command line, which the page has no use for."""
    tree = read_tree(root, "engine/**/*.py")
    del tree["engine/__main__.py"]
    return tree


def script_sources(root: Path) -> Tree:
    """All that Node runs or reads, laid out as in the checkout."""
    tools = {f"web/builder/{name}": code for name, code in read_tree(BUILDER, "**/*.mjs").items()}
    return tools | read_tree(root, "web/src/**/*") | read_tree(root, "service_worker/*.js")


def package_sources(root: Path) -> Tree:
    """What tells npm which packages to fetch."""
    names = ("package.json", "package-lock.json", ".npmrc")
    return {name: (root / "web" / name).read_bytes() for name in names}
