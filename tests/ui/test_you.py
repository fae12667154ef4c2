"""The You page: finished matches, statistics and exports."""

import csv
import sqlite3
import zipfile
from contextlib import closing

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QColor
from table_driver import answer, choose_file, click_button, press, pump, texts_in, wait_for

from tests.storage.history_matches import NOON, finished, noted
from tressette_desktop.app.launch import Launch
from tressette_desktop.rules.record_format import load_match
from tressette_desktop.ui.kit.chart import axis_marks
from tressette_desktop.ui.kit.theme import colours

MATCHES = (
    noted(finished(0, target=11), names=("=1+1",)),
    noted(finished(1, "traversone", "expert", target=21), used_undo=True, used_hints=True),
    noted(finished(29, level="expert", target=11), used_hints=True),
)
RECORDS, CSV, SEMICOLONS = range(3)


@pytest.fixture
def history(window):
    return window.session.history


@pytest.fixture
def window(launch):
    opened, usual = launch(Launch(size=(1000, 680))), QLocale()
    for day, match in enumerate(MATCHES):
        opened.session.history.add(match, NOON + day * 86400)
    opened.session.history.set_review_cost(MATCHES[0].record, 0, 6, 1.25)
    QLocale.setDefault(QLocale("it_IT"))
    yield opened
    QLocale.setDefault(usual)


@pytest.fixture
def matches(window):
    window.menus.actions["history"].trigger()
    return window.navigator.page.section


def section(window, title):
    click_button(window.navigator.page, title)
    pump()
    return window.navigator.page.section


def cells(table):
    model = table.model()
    return [[model.index(r, c).data() for c in range(model.columnCount())] for r in range(model.rowCount())]


def export(matches, kind, path):
    matches.export_button.menu().actions()[kind].trigger()
    choose_file(matches, path)


def test_matches_are_listed_newest_first_with_marks_in_words(matches):
    rows = cells(matches.table)
    assert [row[1:] for row in rows] == [
        ["Tressette", "Expert", "Won", "11 : 0", "Hints"],
        ["Traversone for 4", "Expert", "Lost", "30 : 4", "Undo and hints"],
        ["Tressette", "Casual", "Won", "17 : 14", ""],
    ]
    assert rows[0][0][2:6] == "/06/"


@pytest.mark.parametrize(("key", "expected"), [("Down", 1), ("End", 0)])
def test_the_keyboard_opens_a_review_and_back_finds_the_list_as_it_was(window, matches, key, expected):
    press(window, key)
    press(window, "Return")
    assert window.navigator.screen.match.record.deals == MATCHES[expected].record.deals
    press(window, "Esc")
    assert window.navigator.page.section.table.selected.match_id == MATCHES[expected].notes.match_id


def test_tab_visits_every_control_in_reading_order(window, matches):
    matches.game.setFocus()
    visited = []
    for _ in range(7):
        press(window, "Tab")
        visited.append(window.focusWidget())
    assert visited[:3] == [matches.level, matches.unaided, matches.table]
    assert [button.text() for button in visited[3:]] == ["Export", "Clear History…", "Review Match", "‹ Back"]


def test_filters_apply_to_every_section(window, matches):
    statistics = section(window, "Statistics")
    overview = statistics.overview
    assert [tile.figure.text() for tile in (overview.won, overview.streak, overview.points, overview.cost)] == [
        "67%",
        "1 win",
        "9,3",
        "1,25",
    ]
    assert "1 reviewed deal" in overview.cost.remark.text()
    assert [figure.text() for figure in (overview.accusi, overview.cappotti)] == ["3", "1"]
    statistics.level.setCurrentText("Expert")
    assert overview.won.figure.text() == "50%"
    assert [row[:6] for row in cells(statistics.groups)] == [
        ["Tressette", "Expert", "1", "100%", "1", "11,0"],
        ["Traversone", "Expert", "1", "0%", "0", "10,0"],
    ]
    statistics.game.setCurrentText("Tressette")
    matches = section(window, "Matches")
    assert len(cells(matches.table)) == 1
    matches.unaided.setCurrentIndex(1)
    assert matches.empty_page.isVisible() and not matches.review_button.isVisible()


def test_the_chart_is_drawn_and_described(window, matches):
    def has_line():
        image, accent = chart.grab().toImage(), QColor(colours().accent)
        return any(
            image.pixelColor(image.width() // 3 + x, y) == accent for x in range(9) for y in range(image.height())
        )

    overview = section(window, "Statistics").overview
    chart = overview.chart
    assert chart.accessibleDescription().endswith("Lowest 50%, highest 100%.")
    assert has_line()
    overview.plotted.setCurrentText("Cost of mistakes")
    assert chart.accessibleDescription().startswith("Review your deals")
    assert not has_line()


@pytest.mark.parametrize(
    ("low", "high", "marks"), [(4.2, 7.9, [4, 5, 6, 7, 8]), (0, 0, [0, 0.5, 1]), (-21, 9, [-30, -20, -10, 0, 10])]
)
def test_axis_marks_are_round_and_enclose_the_values(low, high, marks):
    assert axis_marks(low, high) == marks


def test_clearing_needs_confirmation(matches, history):
    matches.game.setCurrentText("Traversone")
    matches.clear_button.click()
    assert "all 3 matches" in answer(matches, "Cancel")
    assert len(history.entries()) == 3
    matches.clear_button.click()
    answer(matches, "Delete")
    assert history.entries() == []
    assert matches.empty_page.isVisible()
    assert matches.empty_page.heading.text() == "No finished matches yet"


def test_a_damaged_record_is_reported(matches, profile):
    with closing(sqlite3.connect(profile.data_folder / "history.sqlite3")) as db:
        db.executescript("UPDATE records SET record = '{'")
    for path in profile.data_folder.glob("matches/*.tressette"):
        path.write_text("{")
    matches.review_button.click()
    assert "could not be read" in answer(matches, "Close")


def test_the_matches_shown_are_exported_as_records_that_open(matches, tmp_path):
    matches.game.setCurrentText("Tressette")
    export(matches, RECORDS, tmp_path / "mine")
    assert answer(matches, "Close").startswith("2 matches are saved")
    with zipfile.ZipFile(tmp_path / "mine.zip") as archive:
        archive.extractall(tmp_path / "out")
    records = [load_match(path).record for path in sorted((tmp_path / "out").glob("*.tressette"))]
    assert records == [MATCHES[0].record, MATCHES[2].record]


def test_an_export_asks_before_it_overwrites(matches, tmp_path):
    path = tmp_path / "mine.csv"
    path.write_text("precious")
    export(matches, CSV, tmp_path / "mine")
    answer(matches, "Cancel")
    assert path.read_text() == "precious"
    export(matches, CSV, path)
    answer(matches, "Replace")
    rows = list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))
    assert [(row["seat_0"], row["seat_1"]) for row in rows] == [("'=1+1", "Bruno"), *[("You", "Cesare")] * 2]


def test_the_semicolon_form_has_names_as_typed_and_a_decimal_comma(matches, history, tmp_path):
    name = "Maria Addolorata De\u00a0Luca 👩\u200d👩\u200d👧"
    history.add(noted(finished(3, target=1), names=(name,)))
    matches.reload()
    export(matches, SEMICOLONS, tmp_path / "mine")
    rows = list(csv.DictReader((tmp_path / "mine.csv").read_text("utf-8-sig").splitlines(), delimiter=";"))
    assert (rows[0]["mistake_cost"], rows[-1]["seat_0"]) == ("1,25", name)


def test_a_rebuild_shows_its_progress_and_then_the_matches(window, matches, history, monkeypatch):
    monkeypatch.setattr("tressette_desktop.storage.history.store._MATCHES_AT_A_TIME", 1)
    listed = cells(matches.table)
    history.index.path.unlink()
    window.navigator.go("you", "matches")
    later = window.navigator.page.section
    assert later.progress.isVisible() and "1 match to go" in texts_in(later)
    wait_for(lambda: not later.progress.isVisible())
    assert cells(later.table) == listed


def test_an_export_that_fails_says_so(matches, tmp_path):
    (tmp_path / "mine.csv").mkdir()
    export(matches, CSV, tmp_path / "mine")
    answer(matches, "Replace")
    assert "could not be written" in answer(matches, "Close")


def test_statistics_too_large_for_the_window_scroll_by_keyboard(window, matches):
    window.resize(800, 450)
    section(window, "Statistics")
    page = window.navigator.page
    wait_for(lambda: page.scroller.verticalScrollBar().maximum() > 0)
    for keys in ("Ctrl+Tab", "Ctrl+Shift+Backtab", "PgDown"):
        if keys == "PgDown":
            pump(5)
            wait_for(page.scroller.verticalScrollBar().maximum)
            page.scroller.setFocus()
        press(window, keys)
    assert page.section_key == "statistics" and page.scroller.verticalScrollBar().value() > 0


@pytest.mark.parametrize("size", [(1000, 680), (1920, 1080)])
def test_a_few_games_and_levels_are_all_in_sight(window, size):
    window.resize(*size)
    window.navigator.go("you", "statistics")
    pump(5)
    table = window.navigator.page.section.groups
    assert (len(cells(table)), table.verticalScrollBar().maximum()) == (3, 0)


def test_an_empty_list_of_mistakes_says_what_it_is_for(window, matches):
    causes = section(window, "Mistakes").causes
    assert "No mistakes to show" in texts_in(causes) and not causes.table.isVisible()
