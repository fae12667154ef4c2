"""The navigator follows routes. It keeps track of the screen on the stage, and of the pages that lie over it."""

from itertools import takewhile

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from tressette_desktop.app.commands import key_list
from tressette_desktop.app.page_stack import PageStack, Visit
from tressette_desktop.app.routes import opener_of
from tressette_desktop.controller.controller import Controller
from tressette_desktop.ui.kit.page import FeltPage
from tressette_desktop.ui.stage.screen import Context, Screen

_ROOTS = ("home", "welcome")
"""These pages begin a new trail."""


class WindowNavigator(QObject):
    state_changed = Signal()
    """The page, the screen or what it shows has changed, and with it perhaps the commands that make sense."""

    def __init__(self, window: QWidget, pages: PageStack) -> None:
        super().__init__(window)
        self._pages = pages
        self._came_from: list[Visit] = []
        """These pages led to the screen on the stage, and Back returns to them."""
        self._way_back: tuple[str, tuple[object, ...]] | None = None
        self.screen: Screen | None = None
        pages.back_asked.connect(self.back)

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

    @property
    def routes(self) -> list[str]:
        """The routes of the page in view and of those that Back goes through, the first visited first."""
        return [visit.route for visit in self._pages.trail]

    def go(self, route: str, *arguments: object) -> None:
        found = opener_of(route)(self._context, *arguments)
        if isinstance(found, Screen):
            if self.page or not (found.is_an_aside and self.screen):
                self._way_back = None
            elif not self.screen.is_an_aside:
                self._way_back = self.screen.way_back()
            self._came_from = [] if found.match_controller else self._pages.trail or self._came_from
            self._show(None, [])
            self._put_on_stage(found)
        elif found:
            trail = [] if route in _ROOTS else self._pages.trail
            earlier = takewhile(lambda visit: visit.route != route, trail)
            self._show(found, [*earlier, Visit(route, arguments)])

    def back(self) -> None:
        trail = self._pages.trail
        if (top := self.page or self.screen) and top.step_back():
            return
        if len(trail) > 1 or (trail and self.screen):
            self._revisit(trail[:-1])
        elif self.screen and self._way_back:
            (route, arguments), self._way_back = self._way_back, None
            self.go(route, *arguments)
        elif self.screen and not self.controller:
            trail = self._came_from
            self.go("match")
            if trail:
                self._revisit(trail)
        elif not trail or trail[0].route != "home":
            self.go("home")

    def return_to_match(self) -> None:
        if self.controller:
            self._context.stage.close_popup()
            self._show(None, [])
        else:
            self.go("match")

    def clear_stage(self) -> None:
        self._put_on_stage(None)

    def key_list(self, *, is_for_a_match: bool) -> list[tuple[QKeySequence, str]]:
        return key_list(self._context, is_for_a_match=is_for_a_match)

    def refresh(self) -> None:
        """Show the screen and the page again under changed preferences."""
        if self.screen:
            self.screen.refresh()
        if self.page:
            self.page.refresh()
        self._arrange_side()

    def rebuild_page(self) -> None:
        """Make the page again, since it is worded when it is built."""
        self._revisit(self._pages.trail)

    def close(self) -> None:
        """Stop the page and the screen, as the window closes."""
        self.clear_stage()
        self._pages.show_page(None, [])

    def _revisit(self, trail: list[Visit]) -> None:
        page = opener_of(trail[-1].route)(self._context, *trail[-1].arguments) if trail else None
        assert not isinstance(page, Screen)
        self._show(page, trail)

    def _show(self, page: FeltPage | None, trail: list[Visit]) -> None:
        if page or self.page:
            stage = self._context.stage
            if page:
                self._context.side.hide()
            self._pages.show_page(page, trail)
            stage.setEnabled(page is None)
            if page is None:
                stage.focus_top()
            self.state_changed.emit()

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
        if self.page:
            context.side.hide()
