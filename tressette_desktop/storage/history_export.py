"""The history as files for other programs: a table, or the records themselves. Writing raises OSError."""

import contextlib
import csv
import io
import os
import re
import zipfile
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from pathlib import Path

from tressette_desktop.rules.house_rules import MAX_PLAYERS
from tressette_desktop.rules.record_format import SUFFIX
from tressette_desktop.storage.files import write_atomically
from tressette_desktop.storage.history_entry import Entry

_COUNTS = (
    "players",
    "target",
    "score",
    "rival_score",
    "deals",
    "points",
    "accusi",
    "accusi_points",
    "sole",
    "cappotti",
    "used_undo",
    "used_hints",
    "reviewed_deals",
    "decisions",
)
_HEADER = (
    "finished",
    "variant",
    "level",
    "result",
    *_COUNTS,
    "mistake_cost",
    *(f"seat_{seat}" for seat in range(MAX_PLAYERS)),
    "match_id",
)
_TRUTH_VALUES = {"true", "false", "vero", "falso", "sann", "usann"}
_FORMULA_AFTER_SEMICOLON = re.compile(r';(?=[\s"]*[=+@-])')


def write_csv(path: Path, entries: Sequence[Entry], names_of: Callable[[Entry], Sequence[str]]) -> None:
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(_HEADER)
    for entry in entries:
        names = [as_text(name) for name in names_of(entry)]
        writer.writerow(
            (
                f"{datetime.fromtimestamp(entry.finished):%Y-%m-%d %H:%M:%S}",
                entry.variant,
                as_text(entry.level),
                entry.result,
                *(getattr(entry, count) for count in _COUNTS),
                round(entry.cost, 2) if entry.reviewed_deals else "",
                *names,
                *[""] * (MAX_PLAYERS - len(names)),
                as_text(entry.match_id),
            )
        )
    write_atomically(path, table.getvalue(), "utf-8-sig")  # Excel needs the BOM to read UTF-8.


def as_text(cell: str) -> str:
    """Put an apostrophe before whatever a spreadsheet might take for a formula, number, date or truth value."""
    is_word = cell[:1].isalpha() and not any(map(str.isdigit, cell)) and cell.lower() not in _TRUTH_VALUES
    # Where the list separator is a semicolon, a spreadsheet starts a new cell in mid-name.
    cell = _FORMULA_AFTER_SEMICOLON.sub(";'", cell)
    return cell if is_word or not cell else f"'{cell}"


def write_records(path: Path, entries: Sequence[Entry], files: Mapping[str, bytes]) -> None:
    """A zip archive with the record of each entry, found in `files` by its match's id."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.tmp")
    try:
        with draft.open("wb") as file:
            with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
                for number, entry in enumerate(entries, 1):
                    day = datetime.fromtimestamp(entry.finished).date()
                    archive.writestr(f"{number:05}-{day}-{entry.variant}{SUFFIX}", files[entry.match_id])
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
