"""Qt's readers do not say whether a file is truncated, or which way up a PNG or a WebP is. This module does."""

import mmap
import re
import struct
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

UPRIGHT = 1
Data = mmap.mmap | bytes
_JPEG_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")
_JPEG_END = b"\xff\xd9"
_SVG_END = re.compile(rb"</svg\s*>")
_TAGS = _ORIENTATION, _STRIP_STARTS, _STRIP_LENGTHS, _TILE_STARTS, _TILE_LENGTHS = 274, 273, 279, 324, 325
_MAX_PARTS = 1_000_000


@dataclass(frozen=True, slots=True)
class FileFacts:
    is_truncated: bool = False
    orientation: int = UPRIGHT
    """The orientation is numbered as in EXIF, from 1 to 8."""


def facts_of(file: Path, image_format: str) -> FileFacts:
    with file.open("rb") as opened:
        try:
            with mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_READ) as data:
                return _facts(data, image_format)
        except (OSError, ValueError):  # Some network and cloud drives cannot be mapped.
            return _facts(opened.read(), image_format)


def _facts(data: Data, image_format: str) -> FileFacts:
    try:
        return _INSPECTORS[image_format](data)
    except (struct.error, IndexError):  # The file ends within a structure.
        return FileFacts(is_truncated=True)


def _jpeg(data: Data) -> FileFacts:
    """Walk the segments, since the thumbnail in a photograph has an end marker of its own."""
    at = 2
    for _ in range(_MAX_PARTS):
        if not (marker := _JPEG_MARKER.search(data, at)):
            break
        if marker.group() == _JPEG_END:
            return FileFacts()
        at = marker.end() + struct.unpack_from(">H", data, marker.end())[0]
    return FileFacts(is_truncated=True)


def _png(data: Data) -> FileFacts:
    at, orientation = 8, UPRIGHT
    for _ in range(_MAX_PARTS):
        length, kind = struct.unpack_from(">I4s", data, at)
        if kind == b"IEND":
            return FileFacts(at + 12 > len(data), orientation)
        if kind == b"eXIf":
            orientation = _orientation(data[at + 8 : at + 8 + length])
        at += 12 + length
    return FileFacts(is_truncated=True)


def _webp(data: Data) -> FileFacts:
    end = 8 + struct.unpack_from("<I", data, 4)[0]
    if end > len(data):
        return FileFacts(is_truncated=True)

    def chunks() -> Iterator[tuple[bytes, int, int]]:
        at = 12
        while at + 8 <= end:
            kind, length = struct.unpack_from("<4sI", data, at)
            yield kind, at + 8, at + 8 + length
            at += 8 + length + length % 2

    found = (data[start:stop] for kind, start, stop in islice(chunks(), _MAX_PARTS) if kind == b"EXIF")
    return FileFacts(orientation=_orientation(next(found, b"")))


def _gif(data: Data) -> FileFacts:
    """Check the first frame, which is the only one used."""

    def palette(flags: int) -> int:
        return 6 << (flags & 7) if flags & 0x80 else 0

    at, is_frame = 13 + palette(data[10]), False
    for _ in range(_MAX_PARTS):
        is_frame = data[at] == ord(",")
        at += 11 + palette(data[at + 9]) if is_frame else 2
        while data[at]:
            at += 1 + data[at]
        at += 1
        if is_frame:
            break
    return FileFacts(is_truncated=not is_frame)


def _bmp(data: Data) -> FileFacts:
    start, header = struct.unpack_from("<II", data, 10)
    if header == 12:  # The oldest kind has narrower fields.
        (width, height, _, depth), packed = struct.unpack_from("<HHHH", data, 18), 0
    else:
        width, height, _, depth, compression, packed = struct.unpack_from("<iiHHII", data, 18)
        packed *= compression in (1, 2)
    needed = packed or (width * depth + 31) // 32 * 4 * (abs(height) - 1) + width * depth // 8
    return FileFacts(is_truncated=start + needed > len(data))


def _tiff(data: Data) -> FileFacts:
    fields = _fields(data)
    pieces = zip(
        fields.get(_STRIP_STARTS) or fields.get(_TILE_STARTS, ()),
        fields.get(_STRIP_LENGTHS) or fields.get(_TILE_LENGTHS, ()),
        strict=False,
    )
    return FileFacts(is_truncated=any(start + length > len(data) for start, length in pieces))


def _svg(data: Data) -> FileFacts:
    return FileFacts(is_truncated=not (_SVG_END.search(data) or data[-100:].rstrip().endswith(b"/>")))


def _fields(data: Data) -> dict[int, tuple[int, ...]]:
    """Return the integer fields in the first directory of a TIFF, which is also the form of EXIF."""
    order = "<" if data[:2] == b"II" else ">"
    (start,) = struct.unpack_from(f"{order}I", data, 4)
    fields = {}
    for index in range(struct.unpack_from(f"{order}H", data, start)[0]):
        at = start + 2 + 12 * index
        tag, kind, count, elsewhere = struct.unpack_from(f"{order}HHII", data, at)
        if kind in (3, 4) and tag in _TAGS and tag not in fields:
            form = f"{order}{min(count, _MAX_PARTS)}{'H' if kind == 3 else 'I'}"
            fields[tag] = struct.unpack_from(form, data, at + 8 if struct.calcsize(form) <= 4 else elsewhere)
    return fields


def _orientation(exif: bytes) -> int:
    with suppress(struct.error, KeyError, IndexError):
        found = _fields(exif.removeprefix(b"Exif\0\0"))[_ORIENTATION][0]
        return found if 1 <= found <= 8 else UPRIGHT
    return UPRIGHT


_INSPECTORS: dict[str, Callable[[Data], FileFacts]] = {
    "jpeg": _jpeg,
    "png": _png,
    "webp": _webp,
    "gif": _gif,
    "bmp": _bmp,
    "tiff": _tiff,
    "svg": _svg,
}
