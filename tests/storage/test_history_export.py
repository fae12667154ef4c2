import csv
import zipfile
from pathlib import Path

import pytest

from tests.storage.history_matches import NOON, finished
from tressette_desktop.storage.history.entry import entry_for
from tressette_desktop.storage.history.export import CsvForm, as_text, write_csv, write_records

ENTRY = entry_for(finished(0, target=11), NOON)


@pytest.mark.parametrize("name", ["=1+1", "+39", "-x", "@SUM(A1)", " =1", "\t=1", "007", "1/2", "March 3", "TRUE"])
def test_what_a_spreadsheet_would_interpret_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.parametrize(("name", "cell"), [("Totò", "Totò"), ("", ""), ("a;=b", "a;'=b"), ("a; b", "a; b")])
def test_other_names_change_only_where_a_semicolon_could_start_a_formula(name, cell):
    assert as_text(name) == cell


def test_csv_has_a_bom_and_a_row_a_match(tmp_path):
    path = tmp_path / "out.csv"
    odd = ENTRY._replace(level="=A1", match_id="=A2", reviewed_deals=1, cost=1.256)
    write_csv(path, [ENTRY, odd], lambda entry: ["Åse", 'a,"b', "=1+1"])
    assert path.read_bytes().startswith(b"\xef\xbb\xbffinished,")
    first, second = csv.DictReader(path.read_text("utf-8-sig").splitlines())
    assert [first[key] for key in ("result", "score", "rival_score", "mistake_cost")] == ["won", "17", "14", ""]
    assert [first[f"seat_{seat}"] for seat in range(4)] == ["Åse", 'a,"b', "'=1+1", ""]
    assert [second[key] for key in ("level", "match_id", "mistake_cost")] == ["'=A1", "'=A2", "1.26"]


def test_csv_can_have_semicolons_and_a_decimal_comma(tmp_path):
    path, entry = tmp_path / "out.csv", ENTRY._replace(reviewed_deals=1, cost=1.256)
    write_csv(path, [entry], lambda entry: ["a;b", "c,=d"], CsvForm.SEMICOLONS)
    (row,) = csv.DictReader(path.read_text("utf-8-sig").splitlines(), delimiter=";")
    assert [row[key] for key in ("score", "mistake_cost", "seat_0", "seat_1")] == ["17", "1,26", "a;b", "c,'=d"]


def test_an_archive_outlasts_a_scanner_that_holds_it_for_a_moment(tmp_path, monkeypatch):
    refusals = [PermissionError()]

    def rename(source, target, move=Path.replace):
        if refusals:
            raise refusals.pop()
        return move(source, target)

    monkeypatch.setattr(Path, "replace", rename)
    write_records(tmp_path / "out.zip", [ENTRY], {ENTRY.match_id: b"{}"})
    assert zipfile.is_zipfile(tmp_path / "out.zip") and not refusals


def test_a_failed_archive_leaves_nothing_behind(tmp_path):
    (tmp_path / "out.zip").mkdir()
    with pytest.raises(OSError):
        write_records(tmp_path / "out.zip", [ENTRY], {ENTRY.match_id: b"{}"})
    assert [path.name for path in tmp_path.iterdir()] == ["out.zip"]
