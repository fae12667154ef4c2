"""The cache keeps data that can be computed again. A damaged or unreadable file counts as a miss."""

import contextlib
import hashlib
import os
import shutil
import zlib
from pathlib import Path

_CHECKSUM_BYTES = 4
_ROOM_LEFT_FOR_MATCHES = 50_000_000


class Cache:
    """The cache keeps the latest `most` files. It is safe on any thread, and in several processes at once."""

    def __init__(self, folder: Path, most: int) -> None:
        self._folder, self._most = folder, most

    def read_into(self, key: str, data: memoryview) -> bool:
        """Fill `data` from the cache. Return whether the file is there, intact, and of exactly this size."""
        try:
            with self._path(key).open("rb") as file:
                return file.readinto(data) == len(data) and file.read(_CHECKSUM_BYTES + 1) == _checksum(key, data)
        except OSError:
            return False

    def put(self, key: str, data: memoryview) -> None:
        """Store the data, without a temporary file or a sync: a half-written file fails its checksum."""
        with contextlib.suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            if shutil.disk_usage(self._folder).free < len(data) + _ROOM_LEFT_FOR_MATCHES:
                return
            with (path := self._path(key)).open("wb") as file:
                file.write(data)
                file.write(_checksum(key, data))
            self._prune(path)

    def _prune(self, newest: Path) -> None:
        with os.scandir(self._folder) as found:
            others = [file for file in found if file.name != newest.name]
        if len(others) >= self._most:
            for file in sorted(others, key=lambda file: -file.stat().st_mtime)[self._most - 1 :]:
                Path(file).unlink()

    def _path(self, key: str) -> Path:
        return self._folder / hashlib.sha256(key.encode(errors="surrogatepass")).hexdigest()[:24]


def _checksum(key: str, data: memoryview) -> bytes:
    return zlib.crc32(data, zlib.crc32(key.encode(errors="surrogatepass"))).to_bytes(_CHECKSUM_BYTES)
