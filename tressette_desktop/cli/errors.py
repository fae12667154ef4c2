"""Bad input on the command line: one line on stderr, exit status 2."""

import sys
from pathlib import Path

from tressette_desktop.rules.errors import RulesError
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record_format import load_match

BAD_INPUT = 2


class InputError(Exception):
    """The message names the file, the place and the cause."""


def report(error: InputError) -> int:
    print("tressette:", *str(error).splitlines(), file=sys.stderr)
    return BAD_INPUT


def open_match(path: Path) -> Match:
    try:
        return load_match(path)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None
    except RulesError as error:
        raise InputError(f"{path}: {error}") from None
