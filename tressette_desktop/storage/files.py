"""Writing a file so that a crash leaves the old content or the new, and keeping unreadable files aside."""

import contextlib
import itertools
import os
import time
from pathlib import Path

_RETRY_PAUSES = (0.01, 0.04, 0.1)


def write_atomically(path: Path, text: str, encoding: str = "utf-8") -> None:
    target = path.resolve()  # Write through a symbolic link, not over it.
    draft = target.with_name(f".{target.name}.tmp")
    try:
        with draft.open("w", encoding=encoding, errors="replace", newline="") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, target)
    except OSError:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise


def _replace(draft: Path, target: Path) -> None:
    """On Windows, a virus scanner or an indexer that has just opened either file blocks this for a moment."""
    for pause in _RETRY_PAUSES:
        try:
            draft.replace(target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    draft.replace(target)


def keep_aside(path: Path) -> Path:
    """Rename to the first free "name.kept-N.suffix" and return it."""
    names = (path.with_name(f"{path.stem}.kept-{number}{path.suffix}") for number in itertools.count(1))
    return path.rename(next(name for name in names if not name.exists()))
