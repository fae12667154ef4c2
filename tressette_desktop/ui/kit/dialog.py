"""A dialog is a sheet that lies over the whole window until it is answered. It is no window of its own."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QPushButton, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.ui.kit.announcing import announce
from tressette_desktop.ui.kit.sheet import Overlay, Sheet
from tressette_desktop.ui.kit.theme import stage_type, table_font_px
from tressette_desktop.ui.kit.widgets import Part, button, label


class Dialog(Overlay):
    finished = Signal()

    def __init__(self, asker: QWidget, title: str, text: str = "") -> None:
        """The dialog goes away if the widget that asks does."""
        super().__init__(asker.window())
        self.title, self.text, self.is_open = title, text, False
        self._focus_before: QWidget | None = None
        self.dismissed.connect(self.dismiss)
        if not asker.isWindow():
            asker.destroyed.connect(self.dismiss)

    def answer(self, text: str, action: Callable[[], object] = lambda: None, role: str = "") -> QPushButton:
        """Make a button that puts the dialog away and then acts."""

        def act() -> None:
            self.dismiss()
            action()

        return button(text, act, role)

    def open(self, body: Sequence[Part], buttons: Sequence[QPushButton | None], focus: QWidget | None = None) -> None:
        """Show the text, then the body. The last button starts with the focus, unless another widget is given."""
        window, self.is_open = self.window(), True
        self._focus_before = window.focusWidget()
        if self._focus_before:
            self._focus_before.destroyed.connect(self._forget_focus)
        text = label(self.text, wrap=True, centred=True)
        text.setMinimumWidth(1)  # A long path must not widen the sheet.
        sheet = Sheet(self.title, [*[text] * bool(self.text), *body], buttons)
        sheet.setAccessibleDescription(self.text)
        self._cover_window()
        self.set_sheet(sheet)
        self.raise_()
        window.installEventFilter(self)
        _enable_only_the_top(window)
        (focus or sheet.first_focus).setFocus()
        announce(sheet, f"{self.title}. {self.text}")

    def dismiss(self) -> None:
        if self.is_open:
            self.is_open = False
            self.hide()
            self.deleteLater()
            _enable_only_the_top(self.window())
            if self._focus_before and self._focus_before.isVisible():
                self._focus_before.setFocus()
            self.finished.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self._cover_window()
        return False

    def _forget_focus(self) -> None:
        self._focus_before = None

    def _cover_window(self) -> None:
        window = self.window()
        if (style := stage_type(table_font_px(window.width(), window.height()))) != self.styleSheet():
            self.setStyleSheet(style)
        self.fit(window.rect(), 0)


def open_dialogs(window: QWidget) -> list[Dialog]:
    """Return the window's dialogs, the topmost last."""
    return [each for each in window.children() if isinstance(each, Dialog) and each.is_open]


def dismiss_dialogs(window: QWidget) -> None:
    for dialog in reversed(open_dialogs(window)):
        dialog.dismiss()


def tell(asker: QWidget, title: str, text: str) -> None:
    dialog = Dialog(asker, title, text)
    dialog.open([], [dialog.answer(tr("Close"), role="primary")])


def confirm(asker: QWidget, title: str, text: str, verb: str, on_confirm: Callable[[], object]) -> None:
    """Ask before something that cannot be undone. `verb` is the confirming button."""
    dialog = Dialog(asker, title, text)
    dialog.open([], [dialog.answer(verb, on_confirm), dialog.answer(tr("Cancel"), role="primary")])


def _enable_only_the_top(window: QWidget) -> None:
    """What is disabled takes no focus, and the shortcuts of a disabled menu bar are dead."""
    dialogs = open_dialogs(window)
    for each in window.children():
        if isinstance(each, QWidget) and not each.isWindow():
            each.setEnabled(not dialogs or each is dialogs[-1])
