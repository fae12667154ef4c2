"""A bundle's cards and portraits are gzipped under their own names. Qt knows a compressed SVG by its first bytes."""

import gzip
from pathlib import Path

_LARGE_ART = ("decks", "portraits")


def to_bundle(package: Path, path: Path, folder: Path) -> Path:
    """Return the file to bundle for this data file of the package. A compressed copy is written under `folder`."""
    if path.suffix != ".svg" or path.parts[1] not in _LARGE_ART:
        return package / path
    (copy := folder / path).parent.mkdir(parents=True, exist_ok=True)
    copy.write_bytes(gzip.compress((package / path).read_bytes(), mtime=0))
    return copy
