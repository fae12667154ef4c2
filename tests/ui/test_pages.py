"""The stack of pages: one window, Back from everywhere, and room for everything in the smallest window."""

import shutil

import pytest
from every_page import PAGES
from PySide6.QtCore import QEvent, QObject, QPoint, QSize, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QPushButton,
    QSlider,
    QWidget,
)
from table_driver import click_button, click_card, first_playable, press, pump, settle, texts_in, wait_for

from tests.long_cases import long_except
from tests.storage.history_matches import finished
from tests.storage.test_progress import STORED as STORED_PROGRESS
from tressette_desktop.app.launch import Launch
from tressette_desktop.app.routes import ROUTES, opener_of
from tressette_desktop.storage.preferences import LANGUAGES
from tressette_desktop.ui.kit import theme
from tressette_desktop.ui.kit.dialog import confirm, open_dialogs, tell
from tressette_desktop.ui.kit.page import FeltPage

WITHOUT_SCROLLING = ("welcome", "home", "more games", "club", "daily deals", "tournament", "rating", "matches")


@pytest.fixture
def window(launch):
    opened = launch(Launch(variant="traversone", seed=1, size=(1000, 680)))
    settle(opened)
    return opened


class WindowCounter(QObject):
    def __init__(self):
        super().__init__()
        self.shown = []

    def eventFilter(self, watched, event):
        if event.type() is QEvent.Type.Show and isinstance(watched, QWidget) and watched.isWindow():
            self.shown.append(type(watched).__name__)
        return False


def test_the_table_of_pages_has_every_route_that_leads_to_one():
    routes = {route for route in ROUTES if opener_of(route).__annotations__["return"] is FeltPage}
    assert routes == {route for route, *_ in PAGES.values()}


def test_every_page_opens_in_the_one_window_and_is_left_by_escape(window):
    counter, game = WindowCounter(), window.navigator.controller
    QApplication.instance().installEventFilter(counter)
    try:
        for name, visit in PAGES.items():
            window.navigator.go(*visit)
            pump(0)
            assert name == "welcome" or window.navigator.page.back.isVisible(), name
            press(window, "Esc")
            if name == "welcome":
                press(window, "Esc")
            assert (window.navigator.page, window.navigator.controller) == (None, game), name
    finally:
        QApplication.instance().removeEventFilter(counter)
    assert counter.shown == []
    assert QApplication.focusWidget() is window.stage.view


def test_every_control_has_a_name_and_tab_reaches_it(window):
    window.session.history.add(finished(0, target=11))
    for name, visit in PAGES.items():
        window.navigator.go(*visit)
        pump(0)
        page, reached = window.navigator.page, []
        while QApplication.focusWidget() not in reached:
            reached.append(QApplication.focusWidget())
            press(window, "Tab")
        assert all(page.isAncestorOf(each) for each in reached), name
        for control in page.findChildren(QWidget):
            if isinstance(control, QAbstractButton | QComboBox | QLineEdit) and control.isVisible():
                assert control.accessibleName() or control.text(), (name, control)
                fellows = group.buttons() if isinstance(control, QPushButton) and (group := control.group()) else []
                assert not control.isEnabled() or {control, *fellows} & set(reached), (name, control.accessibleName())


def test_back_retraces_the_way_and_finds_the_focus_where_it_was(window):
    press(window, "Esc")
    assert window.navigator.routes == ["home"]
    for name in ("home.games", "games.terziglio", "rules"):
        (control := window.navigator.page.findChild(QWidget, name)).setFocus()
        control.click()
    assert window.navigator.routes == ["home", "games", "game", "help"]
    for name in ("rules", "games.terziglio", "home.games"):
        click_button(window.navigator.page, "Back")
        assert QApplication.focusWidget().objectName() == name
    press(window, "Esc")
    assert window.navigator.page is None


@pytest.mark.parametrize("has_match", [False, True])
def test_a_lesson_goes_back_to_the_page_that_it_was_opened_from(launch, has_match):
    window = launch(Launch(variant="classic" if has_match else None, size=(1000, 680)))
    for visit in (("home",), ("game", "terziglio"), ("lesson", "terziglio"), ("lesson", "cards")):
        window.navigator.go(*visit)
    press(window, "Esc")
    assert (window.navigator.routes, bool(window.navigator.controller)) == (["home", "game"], has_match)
    for _ in range(2):
        press(window, "Esc")
    assert window.navigator.routes == ([] if has_match else ["home"])


def test_a_page_that_is_on_the_way_back_is_not_stacked_twice(window):
    for name in ("preferences", "about", "about", "history", "about"):
        window.menus.actions[name].trigger()
    assert window.navigator.routes == ["preferences", "about"]


@pytest.mark.parametrize("name", ["preferences", "new", "numbered", "save"])
def test_the_bots_wait_behind_a_page_a_dialog_or_the_file_chooser(window, name):
    game = window.navigator.controller
    click_card(window, first_playable(window))
    window.menus.actions[name].trigger()
    played = len(game.match.deal.plays)
    wait_for(lambda: not game._worker.is_busy)
    pump(30)
    assert len(game.match.deal.plays) == played and not game.is_waiting
    press(window, "Esc")
    settle(window)
    assert len(game.match.deal.plays) > played


@pytest.mark.parametrize("name", ["about", "numbered"])
def test_the_tables_keys_do_nothing_while_it_is_out_of_sight(window, name):
    click_card(window, first_playable(window))
    settle(window)
    before = window.navigator.controller.match.record, window.settings.now
    window.menus.actions[name].trigger()
    (window.navigator.page or open_dialogs(window)[0].sheet).findChildren(QPushButton)[0].setFocus()
    for keys in ("Ctrl+Z", "Ctrl+R", "G", "T", "H"):
        press(window, keys)
    assert (window.navigator.controller.match.record, window.settings.now) == before
    assert window.stage.popup.sheet is None


def test_dialogs_stack_and_one_goes_with_the_page_that_asked(window):
    window.navigator.go("about")
    done, focused = [], QApplication.focusWidget()
    confirm(window.navigator.page, "Title", "Sure?", "Do It", lambda: done.append(True))
    tell(window, "Title", "News")
    for left in (1, 0):
        press(window, "Return")
        assert len(open_dialogs(window)) == left
    assert (done, QApplication.focusWidget(), window.navigator.routes) == ([], focused, ["about"])
    confirm(window.navigator.page, "Title", "Sure?", "Do It", print)
    window.navigator.go("match")
    pump()
    assert open_dialogs(window) == [] and window.stage.isEnabled() and window.menuBar().isEnabled()


def test_pages_and_dialogs_have_the_type_of_the_table(window):
    window.resize(1600, 1000)
    window.navigator.go("about")
    window.navigator.go("numbered_deal")
    pump()
    window.stage.view.finish_drawing()
    parts = open_dialogs(window)[0].field, window.navigator.page.back, window.stage.rail
    (size,) = {each.fontInfo().pixelSize() for each in parts}
    assert size > 1.3 * theme.base_font_px()


def test_no_timer_runs_on_home(launch):
    window = launch()
    window.save_guard.timer.stop()
    wait_for(lambda: window.stage.view.is_still)
    wait_for(lambda: not [timer for timer in window.findChildren(QTimer) if timer.isActive()])
    assert window.navigator.routes == ["home"]


def cut_short(page):
    """The texts of the page's buttons and labels that have less room than they need."""
    for each in page.findChildren(QWidget):
        if each.isVisible() and isinstance(each, QPushButton | QLabel) and each.text():
            if isinstance(each, QLabel) and each.wordWrap():
                longest = max(map(each.fontMetrics().horizontalAdvance, each.text().split()), default=0)
                is_cut = longest > each.width() or each.heightForWidth(each.width()) > each.height()
            else:
                is_cut = each.sizeHint().width() > each.width()
            if is_cut:
                yield each.text()


@pytest.mark.parametrize("language", long_except(LANGUAGES, "it"))
def test_every_page_fits_the_smallest_window(launch, profile, language):
    shutil.copytree(STORED_PROGRESS, profile.data_folder / "progress")
    window, faults = launch(Launch(variant="classic", seed=1, size=(800, 450)), language=language), []
    for game in ("classic", "traversone"):
        window.session.history.add(finished(1, game, target=21))
    window.settings.update(variant="traversone-pairs")
    for name, visit in PAGES.items():
        window.navigator.go(*visit)
        pump(5)
        page = window.navigator.page
        areas = [each for each in page.findChildren(QAbstractScrollArea) if each.isVisible()]
        faults += [(name, text) for text in cut_short(page)]
        faults += [(name, "scrolls sideways") for area in areas if area.horizontalScrollBar().maximum()]
        faults += [(name, "scrolls")] * (name in WITHOUT_SCROLLING and page.scroller.verticalScrollBar().maximum() > 0)
    assert (faults, window.size().toTuple()) == ([], (800, 450))


@pytest.mark.parametrize(("height", "is_filled"), [(450, True), (480, True), (600, False)])
def test_a_screen_with_no_room_for_the_title_bar_is_filled(window, height, is_filled):
    window.fit_screen(QSize(800, height))
    assert window.isFullScreen() == is_filled


def test_a_window_last_used_on_a_larger_screen_opens_inside_this_one(launch):
    window = launch(Launch(size=(3000, 2000)))
    window.move(2500, 1500)
    window.close()
    again = launch(Launch())
    assert again.screen().availableGeometry().contains(again.geometry().adjusted(4, 4, -4, -4))
    assert not again.windowState() & Qt.WindowState.WindowMaximized


def test_scrolling_a_page_changes_no_setting(launch):
    window = launch(Launch(size=(800, 450)))
    before = window.settings.now
    for visit in (("preferences", "general"), ("game", "traversone", True)):
        window.navigator.go(*visit)
        pump(5)
        page = window.navigator.page
        for field in (*page.findChildren(QComboBox), *page.findChildren(QSlider)):
            page.scroller.ensureWidgetVisible(field)
            QTest.wheelEvent(window.windowHandle(), field.mapTo(window, field.rect().center()), QPoint(0, -120))
    assert window.settings.now == before
    bar = page.scroller.verticalScrollBar()
    page.scroller.ensureWidgetVisible(field)
    scrolled = bar.value()
    QTest.wheelEvent(window.windowHandle(), field.mapTo(window, field.rect().center()), QPoint(0, 120))
    assert bar.value() < scrolled


@pytest.mark.parametrize(("mode", "scrolls"), [("traversone", False), ("classic", True)])
def test_house_rules_unfold_without_a_needless_scroll_bar_or_a_step_sideways(launch, mode, scrolls):
    window = launch(Launch(size=(1258, 708)))
    window.navigator.go("game", mode)
    pump(5)
    page = window.navigator.page
    before = page.play.mapTo(window, QPoint()).x(), page.play.width()
    page.house_rules.handle.click()
    pump(50)
    assert (page.play.mapTo(window, QPoint()).x(), page.play.width()) == before
    assert page.scroller.verticalScrollBar().isVisible() == scrolls


@pytest.mark.parametrize("visit", [("game", "traversone", True), ("preferences", "play")])
def test_the_match_in_progress_is_mentioned_only_if_there_is_one(launch, visit):
    window, mentions = launch(), []
    for _ in range(2):
        window.navigator.go(*visit)
        pump()
        mentions.append("in progress" in " ".join(texts_in(window.navigator.page)))
        window.matches.start_game("traversone")
    assert mentions == [False, True]
