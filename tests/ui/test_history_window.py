import csv
import sqlite3
import zipfile
from contextlib import closing

import pytest
from PySide6.QtCore import QEvent, QLocale, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication
from table_driver import answer, choose_file, texts_in, wait_for

from tests.storage.history_matches import NOON, finished, noted
from tressette_desktop.features.history.window import HistoryWindow
from tressette_desktop.rules.record_format import load_match
from tressette_desktop.storage.history.store import History
from tressette_desktop.ui.kit.chart import axis_marks
from tressette_desktop.ui.kit.theme import colours

MATCHES = (
    noted(finished(0, target=11), names=("=1+1",)),
    noted(finished(1, "traversone", "expert", target=21), used_undo=True, used_hints=True),
    noted(finished(29, level="expert", target=11), used_hints=True),
)
RECORDS, CSV, SEMICOLONS = range(3)


@pytest.fixture
def history(profile):
    opened = History(profile)
    for day, match in enumerate(MATCHES):
        opened.add(match, NOON + day * 86400)
    opened.set_review_cost(MATCHES[0].record, 0, 6, 1.25)
    return opened


@pytest.fixture
def window(qtbot, history):
    usual = QLocale()
    QLocale.setDefault(QLocale("it_IT"))
    opened = HistoryWindow(None, history)
    qtbot.addWidget(opened)
    with qtbot.waitActive(opened):
        opened.show()
    yield opened
    QLocale.setDefault(usual)


def cells(table):
    model = table.model()
    return [[model.index(r, c).data() for c in range(model.columnCount())] for r in range(model.rowCount())]


def export(window, kind, path):
    window.export_button.menu().actions()[kind].trigger()
    choose_file(window, path)


def test_matches_are_listed_newest_first_with_marks_in_words(window):
    rows = cells(window.matches)
    assert [row[1:] for row in rows] == [
        ["Tressette", "Expert", "Won", "11 – 0", "Hints"],
        ["Traversone for 4", "Expert", "Lost", "30 – 4", "Undo and hints"],
        ["Tressette", "Casual", "Won", "17 – 14", ""],
    ]
    assert rows[0][0][2:6] == "/06/"


@pytest.mark.parametrize(("key", "expected"), [(Qt.Key.Key_Down, 1), (Qt.Key.Key_End, 0)])
def test_the_keyboard_opens_a_match_for_review_once(qtbot, window, key, expected):
    asked = []
    window.review_requested.connect(asked.append)
    qtbot.keyClick(window.focusWidget(), key)
    qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Return)
    assert [match.record for match in asked] == [MATCHES[expected].record]


def test_tab_visits_every_control_in_reading_order(qtbot, window):
    window.game.setFocus()
    visited = []
    for _ in range(8):
        qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Tab)
        visited.append(window.focusWidget())
    assert visited[:4] == [window.level, window.unaided, window.tabs.tabBar(), window.matches]
    assert [button.text() for button in visited[4:]] == ["Export", "Clear History…", "Review Match", "Close"]


def test_filters_apply_to_every_page(window):
    overview = window.overview
    assert [tile.figure.text() for tile in (overview.won, overview.streak, overview.points, overview.cost)] == [
        "67%",
        "1 win",
        "9,3",
        "1,25",
    ]
    assert "1 reviewed deal" in overview.cost.remark.text()
    assert [figure.text() for figure in (overview.accusi, overview.cappotti)] == ["3", "1"]
    window.level.setCurrentText("Expert")
    assert overview.won.figure.text() == "50%"
    assert [row[:6] for row in cells(window.groups)] == [
        ["Tressette", "Expert", "1", "100%", "1", "11,0"],
        ["Traversone", "Expert", "1", "0%", "0", "10,0"],
    ]
    window.game.setCurrentText("Traversone")
    assert len(cells(window.matches)) == 1
    window.unaided.setCurrentIndex(1)
    assert window.empty_page.isVisible()
    assert not window.review_button.isEnabled()
    assert window.clear_button.isEnabled()


def test_the_chart_is_drawn_and_described(window):
    def has_line():
        image, accent = chart.grab().toImage(), QColor(colours().accent)
        return any(image.pixelColor(image.width() // 3, y) == accent for y in range(image.height()))

    chart = window.overview.chart
    window.tabs.setCurrentIndex(1)
    assert chart.accessibleDescription().endswith("Lowest 50%, highest 100%.")
    assert has_line()
    window.overview.plotted.setCurrentText("Cost of mistakes")
    assert chart.accessibleDescription().startswith("Review your deals")
    assert not has_line()


@pytest.mark.parametrize(
    ("low", "high", "marks"), [(4.2, 7.9, [4, 5, 6, 7, 8]), (0, 0, [0, 0.5, 1]), (-21, 9, [-30, -20, -10, 0, 10])]
)
def test_axis_marks_are_round_and_enclose_the_values(low, high, marks):
    assert axis_marks(low, high) == marks


def test_a_match_finished_meanwhile_appears_and_the_selection_stays(window, history):
    window.matches.selectRow(1)
    history.add(finished(3, target=1))
    QApplication.sendEvent(window, QEvent(QEvent.Type.ActivationChange))
    assert len(cells(window.matches)) == 4
    assert window.matches.selected.match_id == "match-1"


def test_clearing_needs_confirmation(window, history):
    window.game.setCurrentText("Traversone")
    window.clear_button.click()
    assert "all 3 matches" in answer(window, "Cancel")
    assert len(history.entries()) == 3
    window.clear_button.click()
    answer(window, "Delete")
    assert history.entries() == []
    assert window.empty_page.isVisible()
    assert window.empty_page.heading.text() == "No finished matches yet"


def test_a_damaged_record_is_reported(window, profile):
    with closing(sqlite3.connect(profile.data_folder / "history.sqlite3")) as db:
        db.executescript("UPDATE records SET record = '{'")
    for path in profile.data_folder.glob("matches/*.tressette"):
        path.write_text("{")
    window.review_button.click()
    assert "could not be read" in answer(window, "Close")


def test_the_matches_shown_are_exported_as_records_that_open(window, tmp_path):
    window.game.setCurrentText("Tressette")
    export(window, RECORDS, tmp_path / "mine")
    assert answer(window, "Close").startswith("2 matches are saved")
    with zipfile.ZipFile(tmp_path / "mine.zip") as archive:
        archive.extractall(tmp_path / "out")
    records = [load_match(path).record for path in sorted((tmp_path / "out").glob("*.tressette"))]
    assert records == [MATCHES[0].record, MATCHES[2].record]


def test_an_export_asks_before_it_overwrites(window, tmp_path):
    path = tmp_path / "mine.csv"
    path.write_text("precious")
    export(window, CSV, tmp_path / "mine")
    answer(window, "Cancel")
    assert path.read_text() == "precious"
    export(window, CSV, path)
    answer(window, "Replace")
    rows = list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))
    assert [(row["seat_0"], row["seat_1"]) for row in rows] == [("'=1+1", "Bruno"), *[("You", "Cesare")] * 2]


def test_the_semicolon_form_has_names_as_typed_and_a_decimal_comma(window, history, tmp_path):
    name = "Maria Addolorata De\u00a0Luca 👩\u200d👩\u200d👧"
    history.add(noted(finished(3, target=1), names=(name,)))
    QApplication.sendEvent(window, QEvent(QEvent.Type.ActivationChange))
    export(window, SEMICOLONS, tmp_path / "mine")
    rows = list(csv.DictReader((tmp_path / "mine.csv").read_text("utf-8-sig").splitlines(), delimiter=";"))
    assert (rows[0]["mistake_cost"], rows[-1]["seat_0"]) == ("1,25", name)


def test_a_rebuild_shows_its_progress_and_then_the_matches(window, history, monkeypatch):
    monkeypatch.setattr("tressette_desktop.storage.history.store._MATCHES_AT_A_TIME", 1)
    history.index.path.unlink()
    (later := HistoryWindow(window, history)).show()
    assert later.progress.isVisible() and "2 matches to go" in texts_in(later)
    wait_for(lambda: not later.progress.isVisible())
    assert cells(later.matches) == cells(window.matches)


def test_an_export_that_fails_says_so(window, tmp_path):
    (tmp_path / "mine.csv").mkdir()
    export(window, CSV, tmp_path / "mine")
    answer(window, "Replace")
    assert "could not be written" in answer(window, "Close")


def test_the_window_fits_a_small_screen(window):
    assert window.minimumSizeHint().width() <= 860
    assert window.minimumSizeHint().height() <= 560


def test_statistics_too_large_for_the_window_scroll_by_keyboard(qtbot, window):
    window.tabs.setCurrentIndex(1)
    page = window.tabs.currentWidget()
    window.resize(window.minimumSizeHint())
    qtbot.waitUntil(lambda: page.verticalScrollBar().maximum() > 0)
    window.tabs.tabBar().setFocus()
    qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Tab)
    qtbot.keyClick(window.focusWidget(), Qt.Key.Key_PageDown)
    assert page.verticalScrollBar().value() > 0
