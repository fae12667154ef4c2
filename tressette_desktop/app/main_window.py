"""The main window puts the parts together, and passes changes of preference on to them."""

import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QByteArray, QCoreApplication, QEvent, QSize, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QIcon,
    QKeyEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QGridLayout, QMainWindow

from tressette_desktop.app.menus import Menus
from tressette_desktop.app.navigator import WindowNavigator
from tressette_desktop.app.notice_bar import NoticeBar
from tressette_desktop.app.page_stack import PageStack
from tressette_desktop.app.preloader import Preloader
from tressette_desktop.app.routes import BOTS_ON_DEMAND
from tressette_desktop.app.save_guard import SaveGuard
from tressette_desktop.app.upgrade_progress import UpgradeProgress
from tressette_desktop.controller.club_work import ClubWork
from tressette_desktop.controller.matches import Matches
from tressette_desktop.controller.settings import Settings
from tressette_desktop.storage.preferences import Preferences
from tressette_desktop.storage.profile import Profile
from tressette_desktop.storage.session import Session
from tressette_desktop.ui.kit.assets import asset
from tressette_desktop.ui.kit.dialog import dismiss_dialogs, open_dialogs
from tressette_desktop.ui.kit.language import install_language
from tressette_desktop.ui.kit.system_looks import LooksWatcher
from tressette_desktop.ui.kit.theme import apply_theme
from tressette_desktop.ui.kit.widgets import column, holding, row
from tressette_desktop.ui.stage.screen import Context
from tressette_desktop.ui.stage.side_panel import SidePanel
from tressette_desktop.ui.stage.stage import Stage
from tressette_desktop.ui.texts.cards import use_signal_words

LEAST_SIZE = QSize(800, 450)
_FIRST_SIZE = QSize(1280, 820)
_FIRST_FONT_POINTS = 14
"""With a larger system font the first window is larger too, so that it can show that font."""
_MOST_OF_THE_SCREEN = 0.92
_TITLE_BAR = 40
"""The title bar's height is not known until the window is shown, so it is allowed this much."""
_ROOM_TO_GROW = 1.3


class MainWindow(QMainWindow):
    def __init__(self, settings: Settings, profile: Profile) -> None:
        super().__init__()
        self.settings = settings
        self._reserved_pixels = 0
        self._apply_theme_and_words()
        self.notice_bar = NoticeBar(self)
        profile.listen(self.notice_bar.add, self.notice_bar.remove)
        self.stage = Stage(settings, profile)
        self.side, self.pages = SidePanel(self.stage.view), PageStack(self.stage.view)
        with closing(UpgradeProgress(self.styleSheet())) as progress:
            self.session = Session(profile, progress.report)
        self.matches, self.navigator = Matches(self.session, settings, self), WindowNavigator(self, self.pages)
        self.club_work = ClubWork(self.session.club, BOTS_ON_DEMAND, self)
        context = Context(
            self,
            self.stage,
            self.side,
            settings,
            profile,
            self.session,
            self.matches,
            BOTS_ON_DEMAND,
            self.club_work,
            self.navigator,
        )
        self.navigator.serve(context)
        self.save_guard, self.menus = SaveGuard(context), Menus(self, context)
        self._lay_out()
        self.setWindowTitle("Tressette")
        self.setAcceptDrops(True)
        settings.changed.connect(self._apply_preferences)
        self.stage.view.first_painted.connect(_set_icon)
        self.navigator.state_changed.connect(self.menus.refresh)
        self.navigator.state_changed.connect(self.save_guard.watch)
        self.club_work.changed.connect(self.save_guard.watch)
        self.preloader = Preloader(self, lambda: self.navigator.page is not None)
        self.stage.view.first_painted.connect(self.preloader.go_on)
        self.navigator.state_changed.connect(lambda: self.preloader.go_on() if self.isVisible() else None)
        LooksWatcher(self, self._apply_theme_and_words)

    def speak(self, language: str) -> None:
        """Use this language for the rest of the run, without changing the preference."""
        self._retranslate(language)
        self._refresh()

    def fit_screen(self, available: QSize) -> None:
        """Fill a screen that is too low for even the least window with its title bar."""
        if available.height() < LEAST_SIZE.height() + _TITLE_BAR:
            self.setWindowState(Qt.WindowState.WindowFullScreen)

    def event(self, event: QEvent) -> bool:
        if (kind := event.type()) in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self.stage.set_behind_dialog(kind is QEvent.Type.WindowBlocked)
        return super().event(event)

    def showEvent(self, event: QShowEvent) -> None:
        """Lay the table out now, before the window is on the screen, so that it does not come up empty."""
        super().showEvent(event)
        try:
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            self.stage.start_drawing()
        except Exception:
            sys.excepthook(*sys.exc_info())  # PySide6 6.9 would lose it on the way out of `show`.

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.side.fit_window(self.width(), self.height())
        self._reserve_pixels()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat() and not open_dialogs(self):
            self.navigator.back()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        urls = event.mimeData().urls()
        event.setAccepted(len(urls) == 1 and urls[0].isLocalFile() and not open_dialogs(self))

    def dropEvent(self, event: QDropEvent) -> None:
        self.navigator.go("open_record", Path(event.mimeData().urls()[0].toLocalFile()))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.settings.update(window=bytes(self.saveGeometry().toBase64().data()).decode())
        if not self.save_guard.may_quit():
            event.ignore()
            return
        dismiss_dialogs(self)
        self.navigator.close()
        self.club_work.close()
        self.session.close()
        self.stage.view.stop_drawing()
        super().closeEvent(event)

    def _lay_out(self) -> None:
        table_and_side = row(self.stage, self.side)
        layers = QGridLayout()
        layers.addLayout(table_and_side, 0, 0)
        layers.addWidget(self.pages, 0, 0)
        whole = column(self.notice_bar, layers)
        for layout, stretching in ((table_and_side, 0), (whole, 1)):
            layout.setSpacing(0)
            layout.setStretch(stretching, 1)
        self.setCentralWidget(holding(whole))
        self.pages.raise_()
        self.setMinimumSize(LEAST_SIZE)
        if not self.restoreGeometry(QByteArray.fromBase64(self.settings.now.window.encode(errors="ignore"))):
            for_font = _FIRST_SIZE * max(1.0, QGuiApplication.font().pointSizeF() / _FIRST_FONT_POINTS)
            self.resize(for_font.boundedTo(self.screen().availableSize() * _MOST_OF_THE_SCREEN))
        self.side.fit_window(self.width(), self.height())

    def _reserve_pixels(self) -> None:
        """On X11, Qt maps new memory whenever the window outgrows the old, which takes longer than painting it.

        It keeps a buffer that is up to twice too large, so asking for more now serves a whole stretch of dragging.
        """
        pixels = self.width() * self.height()
        is_served = pixels <= self._reserved_pixels <= 2 * pixels
        if not is_served and self.isVisible() and QGuiApplication.platformName() == "xcb":
            roomy = self.size() * _ROOM_TO_GROW
            self.backingStore().resize(roomy)
            self._reserved_pixels = roomy.width() * roomy.height()

    def _apply_theme_and_words(self) -> None:
        apply_theme(self, self.settings.now.theme)
        use_signal_words(self.settings.now.signal_words)

    def _apply_preferences(self, before: Preferences) -> None:
        now = self.settings.now
        self.save_guard.watch()
        if now.window != before.window:
            return
        if now.language != before.language:
            self._retranslate(now.language)
        if now.names != before.names and (controller := self.navigator.controller):
            controller.set_notes(replace(controller.match.notes, names=now.names[: controller.match.rules.players]))
        self._refresh()

    def _retranslate(self, language: str) -> None:
        install_language(language)
        self.menus.retranslate()
        self.navigator.rebuild_page()

    def _refresh(self) -> None:
        self._apply_theme_and_words()
        self.navigator.refresh()
        self.stage.apply_looks()
        self.menus.refresh()


def _set_icon() -> None:
    QGuiApplication.setWindowIcon(QIcon(str(asset("icons", "tressette.svg"))))
