"""The history is exported as a CSV table or a zip of records. Writing raises OSError."""

import csv
import io
import re
import zipfile
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from enum import Enum
from pathlib import Path

from tressette_desktop.rules.catalogue import game_modes
from tressette_desktop.rules.house_rules import MAX_PLAYERS
from tressette_desktop.rules.record_format import SUFFIX
from tressette_desktop.storage.files import replacing, write_atomically
from tressette_desktop.storage.history.entry import Entry

_COUNTS = (
    *("players", "target", "score", "rival_score", "deals", "points", "accusi", "accusi_points", "sole", "cappotti"),
    *("used_undo", "used_hints", "reviewed_deals", "decisions"),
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
    "preset",
    "replay_of",
)
_TRUTH_VALUES = {"true", "false", "vero", "falso", "sann", "usann"}
_FORMULA_AFTER_SEPARATOR = re.compile(r'[;,](?=[\s"]*[=+@-])')


class CsvForm(Enum):
    """Each value is the separator followed by the decimal mark."""

    COMMAS = ",."
    SEMICOLONS = ";,"
    """Spreadsheets expect this form wherever the decimal mark is a comma."""


def write_csv(
    path: Path, entries: Sequence[Entry], names_of: Callable[[Entry], Sequence[str]], form: CsvForm = CsvForm.COMMAS
) -> None:
    separator, decimal_mark = form.value[0], form.value[1]
    table, known = io.StringIO(), game_modes()
    writer = csv.writer(table, delimiter=separator)
    writer.writerow(_HEADER)
    for entry in entries:
        game, preset = known[entry.variant]
        names = [as_text(name) for name in names_of(entry)]
        writer.writerow(
            (
                f"{datetime.fromtimestamp(entry.finished):%Y-%m-%d %H:%M:%S}",
                game.name,
                as_text(entry.level),
                entry.result,
                *(getattr(entry, count) for count in _COUNTS),
                str(round(entry.cost, 2)).replace(".", decimal_mark) if entry.reviewed_deals else "",
                *names,
                *[""] * (MAX_PLAYERS - len(names)),
                as_text(entry.match_id),
                preset.name if preset else "",
                as_text(entry.replay_of),
            )
        )
    write_atomically(path, table.getvalue(), "utf-8-sig")  # Excel needs the BOM to read UTF-8.


def as_text(cell: str) -> str:
    """Put an apostrophe before whatever a spreadsheet might take for a formula, number, date or truth value."""
    is_word = cell[:1].isalpha() and not any(map(str.isdigit, cell)) and cell.lower() not in _TRUTH_VALUES
    # A spreadsheet that expects the other separator starts a new cell in mid-name.
    cell = _FORMULA_AFTER_SEPARATOR.sub(r"\g<0>'", cell)
    return cell if is_word or not cell else f"'{cell}"


def write_records(path: Path, entries: Sequence[Entry], files: Mapping[str, bytes]) -> None:
    """Write a zip archive with each entry's record, which `files` has under the match's id."""
    with replacing(path) as file, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, entry in enumerate(entries, 1):
            day = datetime.fromtimestamp(entry.finished).date()
            archive.writestr(f"{number:05}-{day}-{entry.variant}{SUFFIX}", files[entry.match_id])
