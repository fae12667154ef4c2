"""The system releases this lock when its process ends, however it ends, so it is never stale."""

import errno
import sys
from pathlib import Path
from typing import BinaryIO

if sys.platform == "win32":
    import msvcrt

    def _lock(file: BinaryIO) -> None:
        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        except OSError as error:
            # Wine refuses a held lock without saying why.
            raise OSError(error.errno or errno.EACCES, error.strerror) from None

else:
    import fcntl

    def _lock(file: BinaryIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def try_lock(path: Path) -> BinaryIO | None:
    """Return the open file that holds the lock, or None if another holds it. Raises OSError if it cannot be made."""
    path.parent.mkdir(parents=True, exist_ok=True)
    file = path.open("ab")
    try:
        _lock(file)
    except OSError as error:
        # Any other failure is a file system without locks, where playing unguarded beats never saving.
        if error.errno in (errno.EAGAIN, errno.EACCES):
            file.close()
            return None
    return file
