"""The envelope turns bytes into a line that survives a chat program, and finds them again in whatever was pasted."""

import base64
import html
import re
import unicodedata
import zlib
from itertools import islice
from math import ceil

from tressette_desktop.base.refusals import UnreadableError
from tressette_desktop.base.wording import tr

VERSION = 1
MAX_BODY = 1000
MAX_PASTED = 100_000
"""A longer text is refused unread."""
_MARKER = "tressette"
_MOST_MARKERS = 50
_LENGTH_BYTES, _CHECK_BYTES = 2, 4


def sealed(body: bytes, version: int = VERSION) -> str:
    """Base32 has no sign that a chat program takes for formatting, and does not depend on the letter case."""
    assert len(body) <= MAX_BODY
    content = len(body).to_bytes(_LENGTH_BYTES) + body
    letters = base64.b32encode(content + _check(version, content)).decode()
    return f"{_MARKER}{version}-{letters.rstrip('=').lower()}"


def unsealed(text: str) -> bytes:
    """Return the body of the first whole line in the text. Raises UnreadableError, saying why there is none."""
    if len(text) > MAX_PASTED:
        raise UnreadableError(tr("The pasted text is too long. Copy only the line that begins with “tressette”."))
    text = unicodedata.normalize("NFKC", html.unescape(text)).lower()
    bare = re.sub("[^a-z0-9]", "", text)
    for marker in islice(re.finditer(rf"{_MARKER}(\d)", bare), _MOST_MARKERS):
        version = int(marker[1])
        if (body := _body_at(bare, marker.end(), version)) is not None:
            if version != VERSION:
                raise UnreadableError(tr("This line comes from a newer version of Tressette. Update to open it."))
            return body
    if looks_sent(text):
        raise UnreadableError(tr("The line is damaged or incomplete. Copy all of it again, or ask for a new one."))
    raise UnreadableError(tr("There is no deal to paste. First copy a line that begins with “tressette”."))


def looks_sent(text: str) -> bool:
    """Tell whether a line begins anywhere in the text, be it whole or not."""
    return re.search(rf"{_MARKER}\d\W*[a-z2-7]{{4}}", text, re.IGNORECASE) is not None


def _body_at(bare: str, start: int, version: int) -> bytes | None:
    """The stated length tells where the line ends and the words after it begin."""

    def first(count: int) -> bytes:
        letters = bare[start : start + ceil(count * 8 / 5)]
        return base64.b32decode(letters + "=" * (-len(letters) % 8), casefold=True)

    try:
        length = int.from_bytes(first(_LENGTH_BYTES))
        size = _LENGTH_BYTES + length
        found = first(size + _CHECK_BYTES) if length <= MAX_BODY else b""
    except ValueError:
        return None
    return found[_LENGTH_BYTES:size] if found[size:] == _check(version, found[:size]) else None


def _check(version: int, content: bytes) -> bytes:
    return zlib.crc32(bytes([version]) + content).to_bytes(_CHECK_BYTES)
