"""The build holds the list of fair deals to the coach that won them."""

import pytest

from web.builder import site
from web.builder.errors import BuildError
from web.builder.fair_deals import NETWORK, WEIGHTS, check_fair_deals
from web.builder.sources import ROOT, engine_sources

ENGINE = engine_sources(ROOT)


@pytest.mark.parametrize(
    ("path", "old", "new", "part"),
    [(NETWORK, b"\x80", b"\x81", "network"), (WEIGHTS, b" -", b"  ", "weights")],
)
def test_a_changed_coach_fails_the_build(monkeypatch, path, old, new, part):
    changed = ENGINE | {path: ENGINE[path].replace(old, new, 1)}
    monkeypatch.setattr(site, "engine_sources", lambda _root: changed)
    with pytest.raises(BuildError, match=f"coach's {part} changed"):
        site.build_site()


def test_a_comment_on_the_weights_may_change():
    check_fair_deals(ENGINE | {WEIGHTS: b"# A note\n" + ENGINE[WEIGHTS]})
