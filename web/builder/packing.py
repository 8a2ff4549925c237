"""Compresses files at build time, because many hosts would compress none of them."""

import gzip
import io
import lzma
from pathlib import Path
from typing import Final, Literal

from .cache import cached

Packing = Literal["gz", "xz"]
"""xz is a quarter smaller, but only the workers carry its decoder. What the page reads is gzip."""

# Neither WebAssembly nor bytecode is aligned, so a byte's position says nothing of it (`pb`).
XZ_FILTER: Final = {"id": lzma.FILTER_LZMA2, "preset": 6, "nice_len": 128, "lc": 4, "pb": 0}
SMALLEST_DICTIONARY: Final = 4096


def pack(content: bytes, packing: Packing) -> bytes:
    def write(folder: Path) -> None:
        (folder / "packed").write_bytes(_xz(content) if packing == "xz" else _gzip(content))

    inputs = {"content": content, "recipe": Path(__file__).read_bytes()}
    return (cached(packing, inputs, write) / "packed").read_bytes()


def _xz(content: bytes) -> bytes:
    # The decoder allocates the whole dictionary, so it is no larger than the file.
    chosen = {**XZ_FILTER, "dict_size": max(len(content), SMALLEST_DICTIONARY)}
    return lzma.compress(content, check=lzma.CHECK_CRC32, filters=[chosen])


def _gzip(content: bytes) -> bytes:
    packed = io.BytesIO()
    # `gzip.compress` would note the operating system in the header.
    with gzip.GzipFile(fileobj=packed, mode="wb", mtime=0) as file:
        file.write(content)
    return packed.getvalue()
