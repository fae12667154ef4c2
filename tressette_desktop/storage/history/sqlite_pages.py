"""The rows in a damaged SQLite file, read page by page as sqlite.org/fileformat.html describes them.

SQLite reaches a row only through the pages above it, so one bad page can hide a whole table from any query. Its own
recovery extension is not part of Python's build.
"""

import contextlib
import struct
from collections.abc import Iterator

Row = tuple[object, ...]
_USUAL_PAGE_SIZE = 4096
_PAGE_SIZES = {size: size for size in (512, 1024, 2048, 4096, 8192, 16384, 32768)} | {1: 65536}
_TABLE_LEAF, _INDEX_LEAF, _INDEX_INTERIOR = 13, 10, 2
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}
_FLOAT, _FIRST_BLOB = 7, 12


def rows_in(file: bytes) -> Iterator[tuple[int | None, Row]]:
    """Each with its rowid; None for an entry of an index, or a row of a table without rowids."""
    size = _PAGE_SIZES.get(int.from_bytes(file[16:18]), _USUAL_PAGE_SIZE)
    pages = [file[start : start + size] for start in range(0, len(file), size)]
    for page in pages[1:]:  # The first holds only the schema.
        if page[0] not in (_TABLE_LEAF, _INDEX_LEAF, _INDEX_INTERIOR):
            continue
        first = 12 if page[0] == _INDEX_INTERIOR else 8
        for pointer in range(first, min(len(page), first + 2 * int.from_bytes(page[3:5])), 2):
            with contextlib.suppress(LookupError, ValueError, struct.error):
                yield _cell(pages, page, int.from_bytes(page[pointer : pointer + 2]))


def _cell(pages: list[bytes], page: bytes, at: int) -> tuple[int | None, Row]:
    size, rowid = len(pages[0]), None
    length, at = _varint(page, at + 4 * (page[0] == _INDEX_INTERIOR))
    if length > size * len(pages):
        raise ValueError
    if page[0] == _TABLE_LEAF:
        rowid, at = _varint(page, at)
    most = size - 35 if page[0] == _TABLE_LEAF else (size - 12) * 64 // 255 - 23
    least = (size - 12) * 32 // 255 - 23
    local = length if length <= most else least + (length - least) % (size - 4)
    local = local if local <= most else least
    parts, onward = [page[at : at + local]], page[at + local : at + local + 4]
    for _ in range(local, length, size - 4):
        if not (number := int.from_bytes(onward)):
            raise ValueError
        onward = pages[number - 1][:4]
        parts.append(pages[number - 1][4:])
    return rowid, _values(b"".join(parts), length)


def _values(payload: bytes, length: int) -> Row:
    body, at = _varint(payload, 0)
    header_end, values = body, []
    while at < header_end and body <= length:
        kind, at = _varint(payload, at)
        value, body = _value(kind, payload, body)
        values.append(value)
    if body != length or len(payload) < length:
        raise ValueError
    return tuple(values)


def _value(kind: int, payload: bytes, at: int) -> tuple[object, int]:
    if kind in _CONSTANTS:
        return _CONSTANTS[kind], at
    if kind == _FLOAT:
        return struct.unpack_from(">d", payload, at)[0], at + 8
    end = at + (_INTEGER_SIZES[kind] if kind < _FIRST_BLOB else (kind - _FIRST_BLOB) // 2)
    data = payload[at:end]
    if kind < _FIRST_BLOB:
        return int.from_bytes(data, signed=True), end
    return (data.decode() if kind % 2 else data), end


def _varint(data: bytes, at: int) -> tuple[int, int]:
    value = 0
    for place in range(at, at + 8):
        value = value << 7 | data[place] & 0x7F
        if data[place] < 0x80:
            return value, place + 1
    return value << 8 | data[at + 8], at + 9
