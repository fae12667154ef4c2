"""This window shows how the upgrade of an old profile is going, if it takes more than a moment."""

from PySide6.QtCore import QCoreApplication, QElapsedTimer, QEventLoop
from PySide6.QtWidgets import QProgressBar, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.ui.kit.theme import MARGIN
from tressette_desktop.ui.kit.widgets import column, label

PATIENCE_MS = 400
_REPAINT_MS = 50


class UpgradeProgress:
    def __init__(self, style_sheet: str) -> None:
        self._style_sheet = style_sheet
        self.window: QWidget | None = None
        self._since_shown = QElapsedTimer()
        self._since_shown.start()

    def report(self, done: int, total: int) -> None:
        if self._since_shown.elapsed() < (_REPAINT_MS if self.window else PATIENCE_MS):
            return
        self._since_shown.restart()
        if self.window is None:
            self.window, self._bar = QWidget(), QProgressBar(maximum=total, textVisible=False)
            self._bar.setAccessibleName(heading := tr("Bringing your matches over to this version…"))
            remark = label(tr("This is done only once, and nothing is lost if it is interrupted."), "quiet")
            self.window.setStyleSheet(self._style_sheet)
            self.window.setWindowTitle("Tressette")
            self.window.setLayout(column(label(heading, "heading"), remark, self._bar, margin=MARGIN))
            self.window.show()
        self._bar.setValue(done)
        QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)

    def close(self) -> None:
        if self.window:
            self.window.hide()
            self.window.deleteLater()
