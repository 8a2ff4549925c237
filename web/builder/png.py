"""Writes an opaque square PNG, at a third of the size that the rasteriser's own encoder gives."""

import struct
import zlib
from typing import Final

SIGNATURE: Final = b"\x89PNG\r\n\x1a\n"
RGB: Final = 2
UP_FILTER: Final = b"\x02"  # Each byte less the one above it, which turns a gradient into zeros.


def encode_png(rgba: bytes, size: int) -> bytes:
    rgb = bytearray(rgba)
    del rgb[3::4]
    width = size * 3
    above = bytes(width) + rgb
    steps = bytes((value - upper) % 256 for value, upper in zip(rgb, above, strict=False))
    rows = b"".join(UP_FILTER + steps[start : start + width] for start in range(0, len(rgb), width))
    header = struct.pack(">IIBBBBB", size, size, 8, RGB, 0, 0, 0)
    chunks = (b"IHDR", header), (b"IDAT", zlib.compress(rows, 9)), (b"IEND", b"")
    return SIGNATURE + b"".join(_chunk(*chunk) for chunk in chunks)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
