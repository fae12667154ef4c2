"""The navigator follows routes, and keeps track of the screen on the stage and of the open dialogs."""

from itertools import takewhile

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tressette_desktop.app.page_stack import PageStack, Visit
from tressette_desktop.app.routes import opener_of
from tressette_desktop.controller.controller import Controller
from tressette_desktop.ui.kit.page import FeltPage
from tressette_desktop.ui.kit.widgets import Dialog
from tressette_desktop.ui.stage.screen import Context, Screen


class WindowNavigator(QObject):
    state_changed = Signal()
    """The screen or what it shows has changed, and with it perhaps the commands that make sense."""

    def __init__(self, window: QWidget, pages: PageStack) -> None:
        super().__init__(window)
        self._window, self._pages = window, pages
        self._came_from: list[Visit] = []
        """These pages led to the screen on the stage, and Back returns to them."""
        pages.back_asked.connect(self.back)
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

    @property
    def page(self) -> FeltPage | None:
        return self._pages.page

    def go(self, route: str, *arguments: object) -> None:
        found = self.dialogs.get(route) or opener_of(route)(self._context, *arguments)
        if isinstance(found, Screen):
            self._came_from = [] if found.match_controller else self._pages.trail or self._came_from
            self._show(None, [])
            self._put_on_stage(found)
        elif isinstance(found, FeltPage):
            earlier = takewhile(lambda visit: visit.route != route, self._pages.trail)
            self._show(found, [*earlier, Visit(route, arguments)])
        elif found:
            self._open(route, found)

    def back(self) -> None:
        if self.page:
            self._revisit(self._pages.trail[:-1])
        elif self.screen and not self.controller:
            trail = self._came_from
            self.go("match")
            if trail:
                self._revisit(trail)

    def clear_stage(self) -> None:
        self._put_on_stage(None)

    def refresh(self) -> None:
        """Show the screen again under changed preferences."""
        if self.screen:
            self.screen.refresh()
        else:
            self.go("home")
        if self.page:
            self.page.refresh()
        self._arrange_side()

    def reopen_dialogs(self) -> None:
        """Build the window's dialogs again, since each is worded when it is built."""
        for route, dialog in list(self.dialogs.items()):
            dialog.reject()
            if dialog.parent() is self._window:
                self.go(route, *dialog.route_arguments())

        if self.page:
            self._revisit(self._pages.trail)

    def close_dialogs(self) -> None:
        for dialog in list(self.dialogs.values()):
            dialog.reject()

    def _revisit(self, trail: list[Visit]) -> None:
        page = opener_of(trail[-1].route)(self._context, *trail[-1].arguments) if trail else None
        assert page is None or isinstance(page, FeltPage)
        self._show(page, trail)

    def _show(self, page: FeltPage | None, trail: list[Visit]) -> None:
        if page or self.page:
            stage = self._context.stage
            self._pages.show_page(page, trail)
            stage.setEnabled(page is None)
            if page is None:
                stage.focus_top()
            self.state_changed.emit()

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
            screen.done.connect(self.back)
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
        if context.stage.is_at_home or self.page:
            context.side.hide()
