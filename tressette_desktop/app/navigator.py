"""The navigator follows routes, and keeps track of the screen on the stage and of the open dialogs."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tressette_desktop.app.routes import opener_of
from tressette_desktop.controller.controller import Controller
from tressette_desktop.ui.kit.widgets import Dialog
from tressette_desktop.ui.stage.screen import Context, Screen


class WindowNavigator(QObject):
    state_changed = Signal()
    """The screen or what it shows has changed, and with it perhaps the commands that make sense."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self.screen: Screen | None = None
        self.dialogs: dict[str, Dialog] = {}
        """The open dialogs, by their routes."""

    def serve(self, context: Context) -> None:
        """Take the context, which is made after the navigator because it holds it."""
        self._context, stage = context, context.stage
        stage.hand.action_chosen.connect(lambda action: self.screen.act(action) if self.screen else None)
        stage.hand.handful_chosen.connect(lambda says: self.screen.act(*says) if self.screen else None)
        stage.hand.skip_asked.connect(lambda: self.screen.skip() if self.screen else None)
        stage.hand.claim_asked.connect(lambda: self.controller.claim() if self.controller else None)
        stage.cover_changed.connect(self._arrange_side)
        stage.cover_changed.connect(lambda: self.screen.hold(stage.is_covered) if self.screen else None)
        context.matches.about_to_begin.connect(self.clear_stage)
        context.matches.begun.connect(lambda with_dealing: self.go("match", with_dealing))

    @property
    def controller(self) -> Controller | None:
        return self.screen.match_controller if self.screen else None

    def go(self, route: str, *arguments: object) -> None:
        found = self.dialogs.get(route) or opener_of(route)(self._context, *arguments)
        if isinstance(found, Screen):
            self._put_on_stage(found)
        elif found:
            self._open(route, found)

    def clear_stage(self) -> None:
        self._put_on_stage(None)

    def refresh(self) -> None:
        """Show the screen again under changed preferences."""
        if self.screen:
            self.screen.refresh()
        else:
            self.go("home")
        self._arrange_side()

    def reopen_dialogs(self) -> None:
        """Build the window's dialogs again, since each is worded when it is built."""
        for route, dialog in list(self.dialogs.items()):
            dialog.reject()
            if dialog.parent() is self._window:
                self.go(route, *dialog.route_arguments())

    def close_dialogs(self) -> None:
        for dialog in list(self.dialogs.values()):
            dialog.reject()

    def _open(self, route: str, dialog: Dialog) -> None:
        if route not in self.dialogs:
            self.dialogs[route] = dialog
            dialog.finished.connect(lambda: self.dialogs.pop(route, None))
            dialog.setModal(dialog.blocks_the_table)
            dialog.show()
        dialog.raise_()
        dialog.activateWindow()

    def _put_on_stage(self, screen: Screen | None) -> None:
        stage, old, self.screen = self._context.stage, self.screen, None
        if old:
            old.leave()
            old.deleteLater()
        stage.clear()
        self.screen = screen
        if screen:
            screen.state_changed.connect(self.state_changed)
            screen.done.connect(lambda: self.go("match"))
            screen.enter()
            if stage.is_covered:
                screen.hold(True)
        self._arrange_side()
        self.state_changed.emit()

    def _arrange_side(self) -> None:
        context = self._context
        context.side.arrange(
            self.screen.panel if self.screen else None, context.settings.now, has_match=bool(self.controller)
        )
        if context.stage.is_at_home:
            context.side.hide()
