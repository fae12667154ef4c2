"""Files are written atomically, so a crash leaves the old content or the new. Damaged files are kept aside."""

import contextlib
import errno
import itertools
import os
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from tressette_desktop.base.json_input import MAX_BYTES, too_large_text

if sys.platform == "darwin":
    import fcntl

_RETRY_PAUSES = (0.01, 0.04, 0.1)


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Open a temporary file, which replaces `path` only once it is complete and synced."""
    target = path.resolve()  # Write through a symbolic link, not over it.
    draft = target.with_name(f".{target.name}.tmp")
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            _sync(file.fileno())
        move(draft, target)
        _sync_folder(target.parent)
    except Exception:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise


def append_lines(path: Path, text: str) -> None:
    """Add whole lines to a file. A last line that a crash cut short does not spoil the first of them."""
    with path.open("a+b") as file:
        size = file.seek(0, os.SEEK_END)
        file.seek(max(size - 1, 0))
        is_cut_short = file.read(1) not in (b"", b"\n")
        file.write(b"\n" * is_cut_short + text.encode())
        file.flush()
        _sync(file.fileno())


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # There, fsync stops at the drive's own cache.
        with contextlib.suppress(OSError):  # Network drives do not know this request.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _sync_folder(folder: Path) -> None:
    """Make a rename outlast a power cut. Windows and some file systems cannot sync a folder."""
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def write_atomically(path: Path, text: str, encoding: str = "utf-8") -> None:
    with replacing(path) as file:
        file.write(text.encode(encoding, errors="replace"))


def write_json(path: Path, text: str) -> None:
    """Write JSON atomically. Raise OSError if it is too large for `read_json` to read back."""
    if len(text.encode(errors="replace")) > MAX_BYTES:
        raise OSError(errno.EFBIG, too_large_text())
    write_atomically(path, text)


def move(source: Path, target: Path) -> Path:
    """Rename a file, with retries: on Windows a virus scanner or an indexer may block that for a moment."""
    for pause in _RETRY_PAUSES:
        try:
            return source.replace(target)
        except PermissionError:
            time.sleep(pause)
    return source.replace(target)


def names_in(folder: Path) -> list[str]:
    """List a folder's names, sorted. A missing folder is empty, but an unreadable one raises OSError."""
    try:
        return sorted(os.listdir(folder))  # noqa: PTH208
    except (FileNotFoundError, NotADirectoryError):
        return []


def cause_of(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def kept_name(path: Path) -> Path:
    """Return the first free path of the form "name.kept-N.suffix"."""
    names = (path.with_name(f"{path.stem}.kept-{number}{path.suffix}") for number in itertools.count(1))
    return next(name for name in names if not name.exists())


def is_kept_aside(name: str) -> bool:
    return ".kept-" in name


def keep_aside(path: Path) -> Path:
    return move(path, kept_name(path))
