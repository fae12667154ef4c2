"""The log is written to the profile's log folder."""

import logging
from pathlib import Path

LOG_NAME = "tressette.log"
_LOG_BYTES = 500_000


def start_logging(folder: Path) -> logging.Handler:
    handler: logging.Handler
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if (path := folder / LOG_NAME).is_file() and path.stat().st_size > _LOG_BYTES:
            path.replace(path.with_suffix(".old.log"))
        handler = logging.FileHandler(path, encoding="utf-8", errors="backslashreplace")
    except OSError:
        handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.getLogger("tressette_desktop").addHandler(handler)
    logging.raiseExceptions = False  # A full disk must not turn each line into another error.
    return handler
