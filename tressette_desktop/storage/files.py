"""Writing a file so that a crash leaves the old content or the new, and keeping unreadable files aside."""

import contextlib
import itertools
import os
import time
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

_RETRY_PAUSES = (0.01, 0.04, 0.1)


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file to write, which takes the place of `path` only once it is whole and on the disk."""
    target = path.resolve()  # Write through a symbolic link, not over it.
    draft = target.with_name(f".{target.name}.tmp")
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        move(draft, target)
    except Exception:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise


def write_atomically(path: Path, text: str, encoding: str = "utf-8") -> None:
    with replacing(path) as file:
        file.write(text.encode(encoding, errors="replace"))


def move(source: Path, target: Path) -> Path:
    """Every rename goes through here: on Windows a virus scanner or an indexer blocks one for a moment."""
    for pause in _RETRY_PAUSES:
        try:
            return source.replace(target)
        except PermissionError:
            time.sleep(pause)
    return source.replace(target)


def kept_name(path: Path) -> Path:
    """The first free "name.kept-N.suffix"."""
    names = (path.with_name(f"{path.stem}.kept-{number}{path.suffix}") for number in itertools.count(1))
    return next(name for name in names if not name.exists())


def keep_aside(path: Path) -> Path:
    return move(path, kept_name(path))
