"""Installed outside the checkout, `spider-solitaire` builds the very same site."""

import os
import subprocess
import sys
import zipfile

import pytest

from web.builder.files import read_tree, write_tree
from web.builder.sources import ROOT

pytestmark = pytest.mark.posix  # A virtual environment has no `bin` on Windows.

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


@pytest.fixture
def repository(tmp_path):
    """The working tree as a commit, so that uncommitted changes are tested too."""
    names = run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    present = (name for name in names.splitlines() if (ROOT / name).is_file())
    folder = tmp_path / "repository"
    write_tree(folder, {name: (ROOT / name).read_bytes() for name in present})
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for step in (
        ["init", "--quiet"],
        ["add", "."],
        ["commit", "--no-gpg-sign", "--message=Snapshot"],
    ):
        run(*git, *step, cwd=folder)
    return folder


def install_and_build(requirement, tmp_path, **environment):
    """Return what the installed command leaves in the folder that it is run from."""
    venv, home = tmp_path / "venv", tmp_path / "elsewhere"
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    run(*PIP, "--python", venv / "bin/python", "install", requirement)
    installed = read_tree(venv)
    home.mkdir()
    run(venv / "bin/spider-solitaire", cwd=home, env=os.environ | environment)
    assert read_tree(venv) == installed
    return read_tree(home)


def in_dist(files):
    return {f"dist/{name}": content for name, content in files.items()}


def test_a_wheel_with_an_empty_cache_builds_the_same_bytes(repository, tmp_path, files):
    run(*PIP, "wheel", "--no-deps", "--wheel-dir", tmp_path, repository)
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        top_level = {name.split("/")[0] for name in archive.namelist() if ".dist-info/" not in name}
    assert top_level == {"spider_solitaire"}
    built = install_and_build(wheel, tmp_path, SPIDER_SOLITAIRE_CACHE=str(tmp_path / "cache"))
    assert built == in_dist(files)


def test_an_install_from_git_builds_the_same_bytes(repository, tmp_path, files):
    assert install_and_build(f"git+{repository.as_uri()}", tmp_path) == in_dist(files)
