"""What the builder's tests and the browser tests share."""

from pathlib import Path

import pytest

from web.builder.output import write_output
from web.builder.site import build_site


@pytest.fixture(scope="session")
def site(tmp_path_factory) -> Path:
    """The built site, which tests must not change.

    Each xdist worker builds its own. That takes a moment, as the slow steps are cached.
    """
    folder = tmp_path_factory.mktemp("site")
    write_output(folder, build_site())
    return folder
