"""JSON from files is read within limits, and refused with errors that name the place."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeVar

from charset_normalizer import from_bytes

from tressette_desktop.base.refusals import UnreadableError, quoted
from tressette_desktop.base.wording import tr

MAX_BYTES = 5_000_000
MAX_DEPTH = 32
T = TypeVar("T")
Word = TypeVar("Word", bound=str)
_LARGEST_NUMBER = 10**15
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_SAMPLE_LENGTH = len('{"format": "')
"""An encoding must decode the whole file, but is judged only on its opening, so that no odd name can sway it."""

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[][{}]', re.DOTALL)


class NewerVersionError(UnreadableError):
    """The file comes from a later release."""


def read_json(path: Path) -> object:
    """Parse a JSON file. Raise OSError if it cannot be read, and UnreadableError if its content is bad."""
    with path.open("rb") as file:
        return parse_json(file.read(MAX_BYTES + 1))


def parse_json(data: bytes) -> object:
    if len(data) > MAX_BYTES:
        raise UnreadableError(too_large_text())
    text = _decode(data)
    if not text.strip():
        raise UnreadableError(tr("it is empty"))
    _check_depth(text)
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_float=_whole_if_it_is)
    except json.JSONDecodeError as error:
        raise UnreadableError(
            tr(
                "line {line}, column {column}: not valid JSON ({cause})",
                line=error.lineno,
                column=error.colno,
                cause=error.msg,
            )
        ) from None
    except UnreadableError:
        raise
    except ValueError:
        raise UnreadableError(tr("it holds a number with too many digits")) from None


def too_large_text() -> str:
    return tr("larger than the limit of {limit} MB", limit=MAX_BYTES // 1000000)


def unexpected(kind: str, found: str) -> UnreadableError:
    return UnreadableError(tr("expected {kind}, found {value}", kind=kind, value=found))


def expect(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        kinds: dict[type, str] = {
            dict: tr("an object"),
            list: tr("a list"),
            int: tr("a whole number"),
            str: tr("text"),
            bool: tr("true or false"),
        }
        raise unexpected(kinds[kind], tr("nothing") if value is None else quoted(value))
    return value


def expect_number(value: object) -> float:
    if not isinstance(value, int | float) or isinstance(value, bool) or not abs(value) <= _LARGEST_NUMBER:
        raise unexpected(tr("a number"), quoted(value))
    return value


def expect_count(value: object, count: int) -> list[object]:
    items = expect(value, list)
    if len(items) != count:
        raise UnreadableError(tr("expected a list of {expected}, found {found}", expected=count, found=len(items)))
    return items


def expect_choice(value: object, choices: Iterable[Word]) -> Word:
    for choice in choices:
        if choice == value:
            return choice
    raise unexpected(tr("a known name"), quoted(value))


def check_header(data: object, file_format: str, version: int) -> dict[str, Any]:
    """Return a file's top-level object if it is of this format and no newer than this version."""
    if not isinstance(data, dict) or data.get("format") != file_format:
        raise UnreadableError(tr('format: expected "format": "{file_format}"', file_format=file_format))
    found = data.get("version")
    if type(found) is not int or found < 1:
        raise UnreadableError(tr("version: expected a whole number from 1, found {value}", value=quoted(found)))
    if found > version:
        raise NewerVersionError(
            tr(
                "version: {value} is newer than this program reads ({version}); update it",
                value=quoted(found),
                version=version,
            )
        )
    return data


def _decode(data: bytes) -> str:
    text = from_bytes(
        data, steps=1, chunk_size=_SAMPLE_LENGTH, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    ).best()
    if text is None:
        start = data[:_SAMPLE_LENGTH].hex(" ")
        raise unexpected(tr("text"), start)
    return str(text)


def _check_depth(text: str) -> None:
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        mark = text[token.start()]
        depth += (mark in "[{") - (mark in "]}")
        if depth > MAX_DEPTH:
            raise UnreadableError(tr("nested deeper than the limit of {limit} levels", limit=MAX_DEPTH))


def _whole_if_it_is(text: str) -> float:
    """Parse a float, as an int if it is whole, since some programs write 21 as 21.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    result: dict[str, Any] = {}
    for key, value in pairs:
        if result.setdefault(key, value) is not value and result[key] != value:
            raise UnreadableError(tr("the key {key} is given twice, with different values", key=quoted(key)))
    return result
