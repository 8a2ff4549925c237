"""Builds later releases of the site, by editing a copy of the sources."""

import tempfile
from pathlib import Path

from web.builder.files import Tree, read_tree, write_tree
from web.builder.site import build_site
from web.builder.sources import ROOT, package_sources, script_sources

NEW_SCRIPT = {"web/src/main.js": "document.documentElement.dataset.edition = 'second';"}
NEW_STYLES = {"web/src/styles/main.css": ":root { --edition: second; }"}
NEW_ENGINE = {"engine/__init__.py": "EDITION = 'second'"}


def build_edited(additions: dict[str, str]) -> Tree:
    """The site, with a line added to the end of each of these sources."""
    sources = script_sources(ROOT) | read_tree(ROOT, "engine/**/*.py")
    sources |= {f"web/{name}": content for name, content in package_sources(ROOT).items()}
    for name, line in additions.items():
        sources[name] += f"\n{line}\n".encode()
    with tempfile.TemporaryDirectory() as folder:
        write_tree(Path(folder), sources)
        return build_site(Path(folder))
