"""This module opens a match record named on the command line."""

from pathlib import Path

from tressette_desktop.base.refusals import RefusalError
from tressette_desktop.cli.errors import InputError
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record_format import load_match


def open_match(path: Path) -> Match:
    try:
        return load_match(path)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None
    except RefusalError as error:
        raise InputError(f"{path}: {error}") from None
