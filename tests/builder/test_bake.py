"""The trimmed library holds all that the engine needs, and Pyodide answers as CPython does."""

import io
import json
import lzma
import unicodedata
import zipfile
import zlib

import pytest

from engine.session import Router
from tests.engine.client import Client
from tests.pyodide import run_in_pyodide
from tests.releases import NEW_ENGINE, build_edited
from web.builder.errors import BuildError
from web.builder.pyodide.bake import import_statements
from web.builder.pyodide.blank import blank_unused_tables
from web.builder.pyodide.trim import Pyodide, trim
from web.builder.sources import ROOT

ENCODINGS = [
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-be",
    "cp1252",
]
RUBBISH = [b"", b"{", b"\xff\xfe\x00", b"\x81\x8d", b"[" * 100_000, b"9" * 5000, b'"\\ud800"']


def converse():
    """A whole game, the aids, and backups good and bad."""
    client = Client()
    client.start(4, 1).play("deal").win(2)
    client.send("review")
    client.back()
    client.case("no more moves").start(1, 1).hint()
    client.send("act", action="1-1")
    for which in ("\N{FULLWIDTH DIGIT FOUR}711", "\N{SPIDER}"):
        client.send("newGame", confirmed=True, suits=2, kind="number", which=which)
    backup = client.export().replace('"app"', '"note": "café", "app"')
    for data in [*map(backup.encode, ENCODINGS), *RUBBISH]:
        client.import_(data, confirmed=True)
    client.sheet(2)
    client.reopened()
    Client(client.stored | {"game": "{"})


def test_the_shipped_engine_gives_cpythons_replies(monkeypatch):
    requests, replies, handle = [], [], Router.handle

    def record(router, request):
        requests.append(request)
        replies.append(handle(router, request))
        return replies[-1]

    monkeypatch.setattr(Router, "handle", record)
    monkeypatch.setattr(Client, "skip", Client.play)  # Every view is compared too.
    converse()
    script = f"from engine.session import handle\nfor text in {requests!r}: print(handle(text))"
    shipped = run_in_pyodide(script).splitlines()
    for request, reply, expected in zip(requests, shipped, replies, strict=True):
        assert json.loads(reply) == json.loads(expected), request[:200]


def test_an_exception_in_pyodide_comes_with_its_traceback():
    with pytest.raises(BuildError, match=r"(?s)engine/session/router\.py.*JSONDecodeError"):
        run_in_pyodide("from engine.session import handle; handle('{')")


def test_data_files_are_read_alike_from_inside_the_zip_and_beside_it():
    script = """import engine
for name in ("calibration.json", "default.nnue", "other.nnue"):
    try:
        print(len(engine.__loader__.get_data(f"{engine.__path__[0]}/coach/network/{name}")))
    except FileNotFoundError:
        print("absent")
"""
    folder = ROOT / "engine/coach/network"
    sizes = [str((folder / name).stat().st_size) for name in ("calibration.json", "default.nnue")]
    assert run_in_pyodide(script).split() == [*sizes, "absent"]


def test_a_pyodide_laid_out_otherwise_is_refused():
    with pytest.raises(BuildError, match="not laid out as"):
        trim(Pyodide(b"", "function bindExports(){}"), caller="")
    with pytest.raises(BuildError, match="not laid out as"):
        blank_unused_tables(b"")


def test_imports_inside_functions_are_found():
    source = b"from __future__ import annotations\ndef later():\n    from heapq import merge"
    statements = import_statements({"engine/lazy/__init__.py": source})
    assert statements == ["from heapq import merge", "import engine.lazy"]


def test_blanking_leaves_unicode_whole():
    letters = "".join(
        letter for letter in map(chr, range(0x20000)) if unicodedata.category(letter)[0] in "LNPZ"
    )
    source = f"""
import binascii, unicodedata
letters = {letters!a}
plain = "".join(unicodedata.normalize("NFKC", letter) for letter in letters).encode()
print(binascii.crc32(plain), all(unicodedata.category(letter)[0] in "LNPZ" for letter in letters))
"""
    plain = "".join(unicodedata.normalize("NFKC", letter) for letter in letters).encode()
    assert run_in_pyodide(source).split() == [str(zlib.crc32(plain)), "True"]


def names_in(packed_zip):
    return zipfile.ZipFile(io.BytesIO(lzma.decompress(packed_zip))).namelist()


def test_new_python_changes_no_asset_but_the_engine(files):
    edited = build_edited(NEW_ENGINE)
    [new] = edited.keys() - files.keys()
    assert new.startswith("assets/engine-")
    assert [name for name in names_in(edited[new]) if name.endswith(".nnue")] == []
    assert len(edited[new]) < 250_000


def test_the_site_is_within_its_size_limit(files):
    unfetched = (".webp", "licences.txt")
    sizes = [len(content) for name, content in files.items() if not name.endswith(unfetched)]
    assert sum(sizes) + len(files["index.html"]) < 3_900_000  # The page comes twice.


@pytest.mark.parametrize(
    "work",
    [
        "Pyodide",
        "CPython",
        "Emscripten",
        "zlib",
        "idb",
        "lit-html",
        "lucide",
        "Roboto",
        "Kennard",
        "xz-decompress",
    ],
)
def test_the_site_carries_its_licences(files, work):
    assert work in files["licences.txt"].decode()
