"""Bad input is refused with one line that names the place and the cause."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from tressette_desktop.base.wording import tr

_MAX_QUOTED = 40


class RefusalError(ValueError):
    """The input is refused. The message is one line that names the cause."""


class UnreadableError(RefusalError):
    """The input is not in the expected form."""


class IllegalError(RefusalError):
    """The input is well formed, but the rules forbid it."""


class InUseError(RefusalError):
    """Another program holds the player's profile, and cannot be reached."""


def quoted(value: object) -> str:
    """Format an input value for a message, on one short line however large the value is."""
    text = json.dumps(value, default=str)
    return text if len(text) <= _MAX_QUOTED else text[: _MAX_QUOTED - 3] + "..."


@contextmanager
def at(key: str = "", *, deal: int = 0, play: int = 0) -> Iterator[None]:
    """Prefix a refusal with the place in the input where it arose. Deals and plays count from 1."""
    try:
        yield
    except RefusalError as error:
        parts = (deal and tr("deal {number}", number=deal), play and tr("play {number}", number=play), key)
        raise type(error)(f"{', '.join(part for part in parts if part)}: {error}") from None
