"""A rule for a dialog that does not exist fails silently, so the stylesheets are checked."""

import re

from web.builder.files import read_tree
from web.builder.sources import ROOT

PARTS = {"head", "body"}


def test_every_dialog_that_is_styled_is_a_screen():
    styles = b"".join(read_tree(ROOT / "web/src", "**/*.css").values()).decode()
    index = (ROOT / "web/src/screens/index.js").read_text("utf-8")
    screens = {re.sub("([A-Z])", r"-\1", word).lower() for word in re.findall(r"\w+", index)}
    assert set(re.findall(r"\.dialog-([\w-]+)", styles)) - PARTS - screens == set()
