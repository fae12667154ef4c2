"""The main window: puts the parts together, and passes changes of preference on to them."""

import sys
from contextlib import closing
from pathlib import Path

from PySide6 import QtGui
from PySide6.QtCore import QByteArray, QCoreApplication, QEvent, QEventLoop, QSize, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QImage,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QMainWindow

from tressette_desktop.app.last_picture import LastPicture
from tressette_desktop.controller.settings import Settings
from tressette_desktop.storage.preferences import Preferences
from tressette_desktop.storage.profile import Profile
from tressette_desktop.ui.kit.assets import asset
from tressette_desktop.ui.kit.language import install_language

LEAST_SIZE = QSize(900, 600)
_FIRST_SIZE = QSize(1280, 820)
_FIRST_FONT_POINTS = 14
"""With a larger system font the first window is larger too, so that it can show that font."""
_ROOM_TO_GROW = 1.3
_PATIENCE_MS = 150
_SETTLING_MS = 300


class MainWindow(QMainWindow):
    """Loading the table takes as long as all that comes before it, so the window can open on its last picture."""

    def __init__(self, settings: Settings, last_picture: LastPicture) -> None:
        super().__init__()
        self.settings = settings
        self._last_picture = last_picture
        self._stand_in: QImage | None = None
        self._first_paint = QEventLoop(self)
        self._is_furnished = False
        self._reserved_pixels = 0
        self.setWindowTitle("Tressette")
        self.setMinimumSize(LEAST_SIZE)
        if not self.restoreGeometry(QByteArray.fromBase64(settings.now.window.encode(errors="ignore"))):
            for_font = _FIRST_SIZE * max(1.0, self.font().pointSizeF() / _FIRST_FONT_POINTS)
            self.resize(for_font.boundedTo(self.screen().availableSize() * 0.92))

    def show_last_picture(self) -> None:
        """If there is one. Clicks and keys wait in the system's queue, and reach the real table."""
        self._stand_in = self._last_picture.find(self)
        if self._stand_in:
            self.show()
            QTimer.singleShot(_PATIENCE_MS, self._first_paint, self._first_paint.quit)
            self._first_paint.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)

    def furnish(self, profile: Profile) -> None:
        from tressette_desktop.app.dialog_opener import DialogOpener
        from tressette_desktop.app.director import Director
        from tressette_desktop.app.keeper import Keeper
        from tressette_desktop.app.menus import Menus
        from tressette_desktop.app.notice_bar import NoticeBar
        from tressette_desktop.app.upgrade_progress import UpgradeProgress
        from tressette_desktop.storage.session import Session
        from tressette_desktop.ui.kit.system_looks import LooksWatcher
        from tressette_desktop.ui.kit.widgets import column, holding, row
        from tressette_desktop.ui.stage.screen import Room
        from tressette_desktop.ui.stage.side_panel import SidePanel
        from tressette_desktop.ui.stage.stage import Stage

        settings = self.settings
        self._apply_theme_and_words()
        self.notice_bar = NoticeBar(self)
        profile.listen(self.notice_bar.add, self.notice_bar.remove)
        self.stage = Stage(settings, profile)
        self.side = SidePanel(self.stage.view)
        with closing(UpgradeProgress()) as progress:
            session = Session(profile, progress.report)
        self.director = Director(room := Room(self.stage, self.side, settings), profile, session)
        self.keeper = Keeper(self, profile, self.director, settings)
        self.dialogs = DialogOpener(self, self.stage, self.director, settings, profile)
        self.menus = Menus(self, room, self.director, self.dialogs)
        table_and_side = row(self.stage, self.side)
        whole = column(self.notice_bar, table_and_side)
        for layout, stretching in ((table_and_side, 0), (whole, 1)):
            layout.setSpacing(0)
            layout.setStretch(stretching, 1)
        self._content = holding(whole)
        self.setCentralWidget(self._content)
        self.setAcceptDrops(True)
        settings.changed.connect(self._apply_preferences)
        self.stage.view.first_painted.connect(_set_icon)
        self.director.state_changed.connect(self.menus.refresh)
        self.director.state_changed.connect(self.keeper.watch)
        self.director.house_rules_asked.connect(self.dialogs.preferences)
        self.director.looks_asked.connect(self.dialogs.looks)
        self.director.club_asked.connect(self.dialogs.club)
        self.director.history_asked.connect(self.dialogs.history)
        LooksWatcher(self, self._apply_theme_and_words)
        self.side.fit_window(self.width(), self.height())
        self._is_furnished = True

    def reveal(self) -> None:
        """Show the real table, whole from its first frame."""
        if self.isVisible():
            self.menuBar().show()
            self._content.show()
            self._start_drawing()
        else:
            self.show()
        if self._stand_in is None:
            QTimer.singleShot(_SETTLING_MS, self, self.keep_picture)  # The game may be killed rather than closed.
        self._stand_in = None

    def speak(self, language: str) -> None:
        """Use this language for the rest of the run, without changing the preference."""
        self._retranslate(language)
        self._refresh()

    def keep_picture(self) -> None:
        """Only of a hand that waits for the player, with nothing over it that the next start would not show."""
        stage, session = self.stage, self.director.session
        is_plain = stage.view.is_still and not stage.is_covered and not self.notice_bar.notices
        if is_plain and self.director.controller and session.is_saved:
            self._last_picture.keep(self)

    def event(self, event: QEvent) -> bool:
        if (kind := event.type()) in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self.stage.set_behind_dialog(kind is QEvent.Type.WindowBlocked)
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._stand_in:
            with QPainter(self) as painter:
                painter.drawImage(self.rect(), self._stand_in)
            self._first_paint.quit()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._is_furnished:  # The window is not on the screen yet, and must not come up empty.
            self._start_drawing()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._is_furnished:
            self.side.fit_window(self.width(), self.height())
            self._reserve_pixels()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        urls = event.mimeData().urls()
        event.setAccepted(len(urls) == 1 and urls[0].isLocalFile())

    def dropEvent(self, event: QDropEvent) -> None:
        self.director.open_file(Path(event.mimeData().urls()[0].toLocalFile()))

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._is_furnished:
            event.ignore()
            return
        self.settings.update(window=bytes(self.saveGeometry().toBase64().data()).decode())
        if not self.keeper.may_quit():
            event.ignore()
            return
        if self.director.controller:
            self.keep_picture()
        self.dialogs.close_all()
        self.director.close()
        self.stage.view.stop_drawing()
        super().closeEvent(event)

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

    def _start_drawing(self) -> None:
        try:
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            self.stage.start_drawing()
        except Exception:
            sys.excepthook(*sys.exc_info())  # PySide6 6.9 would lose it on the way out of `show`.

    def _apply_theme_and_words(self) -> None:
        from tressette_desktop.ui.kit.theme import apply_theme
        from tressette_desktop.ui.texts.cards import use_signal_words

        apply_theme(self.settings.now.theme)
        use_signal_words(self.settings.now.signal_words)

    def _apply_preferences(self, before: Preferences) -> None:
        now = self.settings.now
        self.keeper.watch()
        if now.window != before.window:
            return
        if now.language != before.language:
            self._retranslate(now.language)
        if now.names != before.names:
            self.director.rename_players()
        self._refresh()

    def _retranslate(self, language: str) -> None:
        install_language(language)
        self.menus.retranslate()
        self.dialogs.retranslate()

    def _refresh(self) -> None:
        self._apply_theme_and_words()
        self.director.refresh()
        self.stage.apply_looks()
        self.menus.refresh()


def _set_icon() -> None:
    QGuiApplication.setWindowIcon(QtGui.QIcon(str(asset("icons", "tressette.svg"))))
