"""A binary's header says which macOS it needs. A wheel's name may not: PySide6 6.11 says 13, but needs 15."""

import struct
from collections.abc import Iterator
from pathlib import Path

from .tools import BuildError

_UNIVERSAL = b"\xca\xfe\xba\xbe"
_SINGLE = b"\xcf\xfa\xed\xfe"
_HEADER_BYTES = 32
# By the load command that names the oldest system, where in it the version lies.
_VERSION_OFFSETS = {0x32: 12, 0x24: 8}


def binaries_in(folder: Path) -> list[Path]:
    """List the Mach-O files, recognised by their first bytes, since a framework's library has no suffix."""
    files = (path for path in sorted(folder.rglob("*")) if path.is_file() and not path.is_symlink())
    return [path for path in files if path.read_bytes().startswith((_UNIVERSAL, _SINGLE))]


def oldest_system(path: Path) -> tuple[int, int]:
    """Return the oldest macOS on which every architecture in the file runs."""
    data = path.read_bytes()
    if versions := [version for start in _architectures(data) for version in _versions(data, start)]:
        return max(versions)
    raise BuildError(f"{path} does not say which macOS it needs")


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
