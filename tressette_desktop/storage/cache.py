"""Things that can be made again, kept to spare the time. Whatever is wrong with one, it is merely not there."""

import contextlib
import hashlib
import os
import shutil
import zlib
from pathlib import Path

_CHECK_BYTES = 4
_ROOM_LEFT_FOR_MATCHES = 50_000_000


class Cache:
    """Keeps the latest `most` entries. Safe on any thread, and in several processes at once."""

    def __init__(self, folder: Path, most: int) -> None:
        self._folder, self._most = folder, most

    def read_into(self, key: str, data: memoryview) -> bool:
        """Whether the entry is there, whole, and of exactly this size."""
        try:
            with self._path(key).open("rb") as file:
                return file.readinto(data) == len(data) and file.read(_CHECK_BYTES + 1) == _check(key, data)
        except OSError:
            return False

    def put(self, key: str, data: memoryview) -> None:
        """No draft and no sync: a file that is half written fails its check."""
        with contextlib.suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            if shutil.disk_usage(self._folder).free < len(data) + _ROOM_LEFT_FOR_MATCHES:
                return
            with (path := self._path(key)).open("wb") as file:
                file.write(data)
                file.write(_check(key, data))
            self._prune(path)

    def _prune(self, newest: Path) -> None:
        with os.scandir(self._folder) as found:
            others = [entry for entry in found if entry.name != newest.name]
        if len(others) >= self._most:
            for entry in sorted(others, key=lambda entry: -entry.stat().st_mtime)[self._most - 1 :]:
                Path(entry).unlink()

    def _path(self, key: str) -> Path:
        return self._folder / hashlib.sha256(key.encode(errors="surrogatepass")).hexdigest()[:24]


def _check(key: str, data: memoryview) -> bytes:
    return zlib.crc32(data, zlib.crc32(key.encode(errors="surrogatepass"))).to_bytes(_CHECK_BYTES)
