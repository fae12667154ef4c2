"""A launch is what the command line asks of the window."""

import json
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Launch:
    file: Path | None = None
    variant: str | None = None
    seed: int | None = None
    language: str | None = None
    size: tuple[int, int] | None = None

    def to_line(self) -> bytes:
        """Write this as a line of JSON for a window that is already open, which may have another working folder."""
        file = self.file and str(self.file.absolute())
        return json.dumps([file, self.variant, self.seed, self.language, self.size]).encode() + b"\n"

    @staticmethod
    def from_line(line: bytes) -> "Launch":
        file, variant, seed, language, size = json.loads(line)
        return Launch(file and Path(file), variant, seed, language, size and tuple(size))
