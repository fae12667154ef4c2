"""The save guard tries again whatever the disk refused, and asks the player before any of it is given up."""

from PySide6.QtCore import QObject, QTimer

from tressette_desktop.base.wording import tr, trn
from tressette_desktop.ui.kit.dialog import Dialog
from tressette_desktop.ui.stage.screen import Context

RETRY_MS = 3000


class SaveGuard(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self._window, self._profile, self._navigator = context.window, context.profile, context.navigator
        self._session, self._settings = context.session, context.settings
        self._question: Dialog | None = None
        self._is_given_up = False
        self.timer = QTimer(self, singleShot=True, interval=RETRY_MS)
        self.timer.timeout.connect(self._retry)
        self.timer.start()

    def watch(self) -> None:
        """Start retrying if anything is unsaved. No timer runs while all is well."""
        if not self.timer.isActive() and not (self._session.is_settled and self._settings.is_saved):
            self.timer.start()

    def save_before_quitting(self) -> None:
        self._session.save_before_quitting()
        self._settings.save()

    def may_quit(self) -> bool:
        """Return whether all is saved. If it is not, the player is asked, and may close the window again."""
        self.save_before_quitting()
        if (self._session.unsaved or self._session.club.is_at_risk) and not self._is_given_up:
            self._ask()
            return False
        self.timer.stop()
        return True

    def quit_anyway(self) -> None:
        self._is_given_up = True
        self._window.close()

    def _retry(self) -> None:
        self._session.retry()
        self._settings.save()
        self._profile.keep_reserve()
        if self._session.match and not self._navigator.screen:  # Another program has let go of the autosave.
            self._navigator.go("match")
        self.watch()

    def _ask(self) -> None:
        if self._question:
            return
        unsaved = self._session.unsaved
        text = trn(
            "{n} match could not be saved ({cause}). If you quit now, your latest moves in it are lost.",
            "{n} matches could not be saved ({cause}). If you quit now, your latest moves in them are lost.",
            len(unsaved),
            cause=self._profile.trouble,
        )
        if not unsaved:
            text = tr(
                "Your progress in the club could not be saved ({cause}). If you quit now, the latest of it is lost.",
                cause=self._profile.trouble,
            )
        dialog = self._question = Dialog(self._window, tr("Quit Without Saving?"), text)
        dialog.finished.connect(lambda: setattr(self, "_question", None))

        def save_as() -> None:
            self._navigator.go("save_record", unsaved[0], self._window.close)

        answers = (
            *[(tr("Save As…"), save_as)] * bool(unsaved),
            (tr("Try Again"), self._window.close),
            (tr("Quit Anyway"), self.quit_anyway),
        )
        dialog.open([], [*(dialog.answer(*each) for each in answers), dialog.answer(tr("Cancel"), role="primary")])
