"""The club's window holds its pages in tabs, with the open page's buttons in the last row."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut

from tressette_desktop.base.wording import tr
from tressette_desktop.club import daily, days
from tressette_desktop.club.tabs import ClubTab
from tressette_desktop.features.club.daily_page import DailyPage
from tressette_desktop.features.club.host import ClubHost
from tressette_desktop.features.club.page import ClubPage
from tressette_desktop.features.club.puzzles_page import PuzzlesPage
from tressette_desktop.features.club.rating_page import RatingPage
from tressette_desktop.features.club.regulars_page import RegularsPage
from tressette_desktop.features.club.tournament_page import TournamentPage
from tressette_desktop.rules.catalogue import game_modes, mode_of
from tressette_desktop.rules.match import Match
from tressette_desktop.ui.games.catalogue import listing_of
from tressette_desktop.ui.kit.forms import combo_box
from tressette_desktop.ui.kit.tabs import tab_widget
from tressette_desktop.ui.kit.widgets import Dialog, button, holding, label, row, scrolling_by_keyboard
from tressette_desktop.ui.stage.screen import Context

_DATE_WATCH_MS = 5000


class ClubWindow(Dialog):
    def __init__(self, context: Context, tab: ClubTab, about: Match | None) -> None:
        super().__init__(context.window, tr("The Club"))
        self._host = host = ClubHost(context, self.accept)
        titled: dict[str, ClubPage] = {
            tr("Today’s deals"): DailyPage(host, daily.day_of(about) if about else None),
            tr("Puzzles"): PuzzlesPage(host),
            tr("Tournament"): TournamentPage(host),
            tr("Rating"): RatingPage(host),
            tr("Regulars"): RegularsPage(host),
        }
        self.pages, self.tabs = list(titled.values()), tab_widget(self.windowTitle())
        for title, page in titled.items():
            self.tabs.addTab(scrolling_by_keyboard(page, title), title)
        game = mode_of(about.rules) if about else context.settings.now.variant
        self.game = combo_box({mode: listing_of(mode).title for mode in game_modes()}, game, self._rate)
        self.game.setAccessibleName(tr("Game"))
        self._footers = [holding(row(None, *page.footer)) for page in self.pages]
        last_row = row(button(tr("Close"), self.accept), *self._footers)
        for footer in self._footers:
            last_row.setStretchFactor(footer, 1)
        self.fill(row(label(tr("The club"), "title"), None, self.game), self.tabs, last_row, has_title=False)
        self.resize_in_lines(53, 39)
        self.tabs.setCurrentIndex(tab)
        self.tabs.currentChanged.connect(self._refresh)
        for keys, step in ((QKeySequence.StandardKey.NextChild, 1), (QKeySequence.StandardKey.PreviousChild, -1)):
            QShortcut(keys, self).activated.connect(partial(self._turn, step))  # The focus may be outside the tabs.
        host.work.changed.connect(self._refresh)
        self._today = days.today()
        # Looking now and then also catches a computer that wakes from sleep, and a change of the clock.
        self.date_watch = QTimer(self, interval=_DATE_WATCH_MS, timerType=Qt.TimerType.VeryCoarseTimer)
        self.date_watch.timeout.connect(self._follow_the_date)
        self.date_watch.start()
        self._rate(game)
        self.page.main.setFocus()

    @property
    def page(self) -> ClubPage:
        return self.pages[self.tabs.currentIndex()]

    def route_arguments(self) -> tuple[object, ...]:
        return (self.tabs.currentIndex(),)

    def _turn(self, step: int) -> None:
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + step) % self.tabs.count())

    def _follow_the_date(self) -> None:
        if self._today != (today := days.today()):
            self._today = today
            self._refresh()

    def _rate(self, game: str) -> None:
        self._host.work.rate(self._host.played_as(game))
        self._refresh()

    def _refresh(self) -> None:
        self.page.game = self.game.currentData()
        self.game.setVisible(self.page.has_game)
        for page, footer in zip(self.pages, self._footers, strict=True):
            footer.setVisible(page is self.page)
        self.page.main.setDefault(True)
        self.page.refresh()
