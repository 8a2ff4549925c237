"""`build.py` as a user runs it."""

import os
import re
import shutil
import socket
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from web.builder.files import read_tree
from web.builder.sources import ROOT

COMMAND = [sys.executable, ROOT / "build.py"]


def complaint(*arguments, **environment):
    done = subprocess.run(
        [*COMMAND, *arguments], env=os.environ | environment, capture_output=True, text=True
    )
    assert done.returncode != 0
    assert "Traceback" not in done.stderr
    return done.stderr


def test_it_serves_the_site_at_the_address_it_prints(tmp_path, files):
    command = [*COMMAND, "--out", tmp_path, "--serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(filter(None, (re.search(r"http://\S+", line) for line in server.stdout)))
            with build_opener(ProxyHandler({})).open(address[0]) as response:
                assert response.read() == files["index.html"]
        finally:
            server.terminate()


@pytest.mark.posix
def test_a_rebuild_needs_neither_npm_nor_the_network(tmp_path, files):
    (tmp_path / "node").symlink_to(shutil.which("node"))
    offline = os.environ | {"PATH": str(tmp_path), "PIP_NO_INDEX": "1"}
    subprocess.run([*COMMAND, "--out", tmp_path / "site"], env=offline, check=True)
    assert read_tree(tmp_path / "site") == files


@pytest.mark.usefixtures("site")
def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert f"Port {port} is in use" in complaint("--out", tmp_path, "--serve", "--port", port)


def test_an_impossible_port_is_named():
    assert "'70000' is not a port" in complaint("--port", "70000")


def test_a_foreign_folder_is_named(tmp_path):
    (tmp_path / "thesis.txt").touch()
    assert f"{tmp_path} holds files" in complaint("--out", tmp_path)


def test_missing_node_is_named(tmp_path):
    assert "Node.js was not found" in complaint("--out", tmp_path, PATH=str(tmp_path))


@pytest.mark.posix
def test_old_node_is_named(tmp_path):
    (tmp_path / "node").write_text("#!/bin/sh\necho v18.19.0\n")
    (tmp_path / "node").chmod(0o755)
    assert "v18.19.0 is too old" in complaint("--out", tmp_path / "site", PATH=str(tmp_path))


def test_a_failed_download_is_explained_and_leaves_nothing_behind(tmp_path):
    cache = tmp_path / "cache"
    no_network = {"npm_config_offline": "true", "npm_config_cache": str(tmp_path / "npm")}
    message = complaint("--out", tmp_path / "site", SPIDER_SOLITAIRE_CACHE=str(cache), **no_network)
    assert "could not download" in message
    assert list(cache.iterdir()) == []
    assert not (tmp_path / "site").exists()
