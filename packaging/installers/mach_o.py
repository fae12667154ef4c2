"""Which macOS a program or library needs. A wheel's name is no guide: it leaves out the minor version."""

import struct
from collections.abc import Iterator
from pathlib import Path

_UNIVERSAL = b"\xca\xfe\xba\xbe"
_SINGLE = b"\xcf\xfa\xed\xfe"
_HEADER_BYTES = 32
# By the load command that names the oldest system, where in it the version lies.
_VERSION_OFFSETS = {0x32: 12, 0x24: 8}


def oldest_system(path: Path) -> tuple[int, int]:
    """On every architecture in the file. (0, 0) for a file of another kind."""
    data = path.read_bytes()
    return max((version for start in _architectures(data) for version in _versions(data, start)), default=(0, 0))


def _architectures(data: bytes) -> list[int]:
    if data.startswith(_UNIVERSAL):
        (count,) = struct.unpack_from(">I", data, 4)
        return [struct.unpack_from(">I", data, 16 + 20 * index)[0] for index in range(count)]
    return [0] if data.startswith(_SINGLE) else []


def _versions(data: bytes, start: int) -> Iterator[tuple[int, int]]:
    (commands,) = struct.unpack_from("<I", data, start + 16)
    place = start + _HEADER_BYTES
    for _ in range(commands):
        kind, size = struct.unpack_from("<II", data, place)
        if kind in _VERSION_OFFSETS:
            _, minor, major = struct.unpack_from("<BBH", data, place + _VERSION_OFFSETS[kind])
            yield major, minor
        place += size
