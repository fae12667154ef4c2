"""These helpers run other programs and measure folders."""

import subprocess
from collections.abc import Mapping
from pathlib import Path


class BuildError(Exception):
    """The build cannot go on. The message says what to do about it."""


def run(
    *command: str | Path,
    stdin: str = "",
    environment: Mapping[str, str] | None = None,
    folder: Path | None = None,
    timeout: float | None = None,
) -> str:
    """Run a command and return its output. A failure raises a BuildError that quotes the end of the output."""
    words = [str(word) for word in command]
    try:
        done = subprocess.run(
            words,
            input=stdin,
            env=environment,
            cwd=folder,
            timeout=timeout,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise BuildError(f"{words[0]}: {error}") from None
    if done.returncode:
        last_words = (done.stdout + done.stderr)[-4000:]
        raise BuildError(f"{' '.join(words)} ended with status {done.returncode}:\n{last_words}")
    return done.stdout


def kibibytes(path: Path) -> int:
    """Return the size of a file or folder. A symbolic link counts as itself, not as what it points to."""
    return sum(entry.lstat().st_size for entry in (path, *path.rglob("*"))) // 1024
