"""A cached step, such as the compiled simulator, is never seen half made."""

import pytest

from web.builder.cache import cached


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("SPIDER_SOLITAIRE_CACHE", str(tmp_path))


def whole(folder):
    (folder / "made").write_text("whole")


def test_a_second_process_does_not_take_what_the_first_is_still_writing(tmp_path):
    def slowly(folder):
        (folder / "made").write_text("half")
        assert (cached("step", {}, whole) / "made").read_text() == "whole"
        whole(folder)

    folder = cached("step", {}, slowly)
    assert list(tmp_path.iterdir()) == [folder]
    assert (folder / "made").read_text() == "whole"


def test_an_interrupted_step_is_made_again():
    def interrupted(folder):
        (folder / "made").write_text("half")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached("step", {}, interrupted)
    assert (cached("step", {}, whole) / "made").read_text() == "whole"
    assert cached("step", {}, interrupted).is_dir()
