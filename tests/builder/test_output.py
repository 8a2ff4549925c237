"""The builder deletes only what it wrote."""

import pytest

from web.builder.errors import BuildError
from web.builder.files import read_tree, write_tree
from web.builder.output import RECEIPT, write_output


def test_a_foreign_folder_is_refused_and_untouched(tmp_path):
    theirs = {"index.html": b"their home page", "assets/photo.png": b"irreplaceable"}
    write_tree(tmp_path, theirs)
    with pytest.raises(BuildError, match="did not write"):
        write_output(tmp_path, {"index.html": b"ours"})
    assert read_tree(tmp_path) == theirs


def test_a_file_is_refused_as_a_folder(tmp_path):
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(BuildError, match="notes is a file"):
        write_output(tmp_path / "notes", {})


def test_a_rebuild_removes_our_old_files_and_keeps_what_was_added(tmp_path):
    write_output(tmp_path, {"index.html": b"1", "assets/old.js": b"1"})
    added = {"CNAME": b"cards.example", "assets/theirs.png": b""}
    write_tree(tmp_path, added)
    second = {"index.html": b"2", "assets/new.js": b"2"}
    write_output(tmp_path, second)
    assert read_tree(tmp_path) == second | added | {RECEIPT: b"assets/new.js\nindex.html\n"}


def test_a_damaged_receipt_reaches_nothing_outside_the_folder(tmp_path):
    write_tree(tmp_path, {"beside": b"safe", f"site/{RECEIPT}": b"../beside\n\n"})
    write_output(tmp_path / "site", {})
    assert (tmp_path / "beside").read_bytes() == b"safe"
