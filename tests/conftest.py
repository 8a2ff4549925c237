"""What all the tests share."""

import gc
import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from web.builder.files import read_tree
from web.builder.output import write_output
from web.builder.site import build_site

# A property test takes its settings as it is imported, and browser tests import some of them.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def site(tmp_path_factory) -> Path:
    """The built site, which tests must not change.

    Each xdist worker builds its own. That takes a moment, as the slow steps are cached.
    """
    folder = tmp_path_factory.mktemp("site")
    write_output(folder, build_site())
    return folder


@pytest.fixture(scope="session")
def files(site):
    """The site's contents by path."""
    return read_tree(site)


def pytest_configure(config):
    config.addinivalue_line("markers", "posix: left out, and reported, on Windows")


def pytest_collection_modifyitems(items):
    """Or one worker would still be at a long test when the others have finished."""
    items.sort(key=lambda item: not item.get_closest_marker("long"))


def pytest_collection_finish():
    """As in the engine's worker: searches make no cycles, and the collector only slows them."""
    gc.freeze()
    gc.set_threshold(1_000_000)


def pytest_runtest_setup(item):
    """Leave out a test that needs POSIX or an optional program. In CI, no program is optional."""
    if item.get_closest_marker("posix") and os.name != "posix":
        pytest.skip("needs POSIX")
    needed = (program for mark in item.iter_markers("needs") for program in mark.args)
    if missing := ", ".join(program for program in needed if not shutil.which(program)):
        leave_out = pytest.fail if os.environ.get("CI") else pytest.skip
        leave_out(f"not on PATH: {missing}")


def pytest_terminal_summary(terminalreporter):
    for report in terminalreporter.stats.get("skipped", []):
        reason = report.longrepr[-1].removeprefix("Skipped: ")
        terminalreporter.write_line(f"Left out {report.nodeid} ({reason})", yellow=True)
