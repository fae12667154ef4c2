"""The page of the daily deals has the calendar, and shows how the player did against the regulars."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from tressette_desktop.base.wording import tr, trn
from tressette_desktop.club import daily, days
from tressette_desktop.club.regulars import CLUB, Regular
from tressette_desktop.features.club.calendar import Calendar
from tressette_desktop.features.club.host import ClubHost
from tressette_desktop.ui.kit.figure_tile import FigureTile
from tressette_desktop.ui.kit.page import FeltPage
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.tiles import Paper
from tressette_desktop.ui.kit.widgets import button, column, equal_row, holding, label, refill, row
from tressette_desktop.ui.table.headings import Portraits
from tressette_desktop.ui.table.ledger import Ledger
from tressette_desktop.ui.texts.cards import capitalised
from tressette_desktop.ui.texts.club import ahead_text, date_text, helped_text, line_to_copy, qt_date

_DATE_WATCH_MS = 5000
_FACE_LINES = 4.6


class DailyPage(FeltPage):
    def __init__(self, host: ClubHost, day: date | None) -> None:
        super().__init__(tr("Today’s deals"))
        self.host, self._today = host, days.today()
        self.calendar, self.heading = Calendar(), label(role="heading", wrap=True, centred=True)
        self.calendar.days.setSelectedDate(qt_date(day or self._today))
        self.streak, self.played = FigureTile(tr("Current streak")), FigureTile(tr("Days played"))
        self.copy, self.main = button("", self._copy), button("", self._play, "primary")
        self.main.setObjectName("play")
        self.first_focus, self._result = self.main, column()
        left, right = (
            column(Paper(self.calendar), equal_row(self.streak, self.played)),
            Paper(self.heading, self._result, row(None, self.copy, self.main, None)),
        )
        left.setStretch(0, 1)
        right.parts.setStretch(1, 1)
        right.parts.setSpacing(GAP // 2)
        self.fill(equal_row(holding(left), right), width=54, height=30)
        self.calendar.days.selectionChanged.connect(self.refresh)
        self.calendar.days.activated.connect(self.main.click)
        host.work.changed.connect(self.refresh)
        # Looking now and then also catches a computer that wakes from sleep, and a change of the clock.
        self.date_watch = QTimer(self, interval=_DATE_WATCH_MS, timerType=Qt.TimerType.VeryCoarseTimer)
        self.date_watch.timeout.connect(lambda: self.refresh() if self._today != days.today() else None)
        self.date_watch.start()
        self.refresh()

    def route_arguments(self) -> tuple[object, ...]:
        return (None if self.calendar.chosen == self._today else self.calendar.chosen,)

    def refresh(self) -> None:
        today, played = days.today(), self.host.progress.days_played()
        was_on_today, self._today = self.calendar.chosen == self._today, today
        with QSignalBlocker(self.calendar.days):
            self.calendar.show_days(today, played)
        if was_on_today:
            self.calendar.days.setSelectedDate(qt_date(today))
        day = self.calendar.chosen
        streak = trn("{n} day", "{n} days", daily.streak_at(today, played))
        self.streak.show_figure(
            streak, trn("your longest was {n} day", "your longest was {n} days", daily.longest_streak(played))
        )
        self.played.show_figure(str(len(played)), tr("a missed day can be made up"))
        self.heading.setText(capitalised(date_text(day)))
        result = played.get(day)
        field = self.host.work.field_of(day) if result else None
        refill(
            self._result,
            _standings(result, field, self.host.go) if result and field else _invitation(is_played=bool(result)),
        )
        self.copy.setText(tr("Copy Result"))
        self.copy.setVisible(field is not None)
        is_under_way = self.host.is_under_way(daily.record_for(day))
        self.main.setText(
            tr("Continue", "a match") if is_under_way else tr("Play Again") if result else tr("Play the Four Deals")
        )
        self.main.setEnabled(day <= today or result is not None or is_under_way)

    def _play(self) -> None:
        self.refresh()  # Midnight may have passed.
        self.host.play_day(self.calendar.chosen)

    def _copy(self) -> None:
        day = self.calendar.chosen
        if (result := self.host.progress.days_played().get(day)) and (field := self.host.progress.field_of(day)):
            QGuiApplication.clipboard().setText(line_to_copy(result, field))
            self.copy.setText(f"✓ {tr('Copied')}")


def _invitation(*, is_played: bool) -> QWidget:
    title = tr("The regulars are still playing these cards…") if is_played else tr("Four deals, the same for everybody")
    terms = tr(
        "Each of the ten regulars plays your cards too, with the same partner and opponents. Your first try counts."
    )
    faces, half = [regular.portrait for regular in CLUB], len(CLUB) // 2
    field = column(Portraits(faces[half:], _FACE_LINES), Portraits(faces[:half], _FACE_LINES))
    field.setSpacing(0)
    words = label(title, "heading", wrap=True, centred=True), label(terms, "quiet", wrap=True, centred=True)
    return holding(column(None, field, *words, None))


def _standings(result: daily.DayResult, field: daily.DayField, go: Callable[..., object]) -> QWidget:
    """Rank the player among the regulars. In a tie the player comes last, since equals do not count as beaten."""
    lines: list[tuple[Regular | None, daily.Points]] = [*[*zip(CLUB, field.points, strict=True)][::-1]]
    ledger = Ledger([*map(str, range(1, daily.DEALS + 1)), tr("Total")], tr("Deal", "heading of a column"))
    ledger.setVerticalSpacing(GAP // 5)
    ledger.setHorizontalSpacing(GAP // 2)
    links = []
    for regular, points in sorted([*lines, (None, result.points)], key=lambda line: -sum(line[1])):
        cells = [*map(str, points), str(sum(points))]
        ledger.add_row(regular.name if regular else tr("You"), cells, "" if regular else "own")
        if regular and field.plays:
            for index in range(daily.DEALS):
                links.append(ledger.link_cell(index, partial(go, "regulars_deal", field.day, regular.rung, index)))
                links[-1].setToolTip(tr("See how {name} played this deal", name=regular.name))
    for link in links[1:]:  # The table is one stop for Tab, and the arrows move within it.
        link.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
    helped = [label(capitalised(helped_text()), "quiet", centred=True)] if result.is_helped else []
    whole = column(label(ahead_text(field, result.points), wrap=True, centred=True), *helped, ledger)
    whole.setStretchFactor(ledger, 1)
    return holding(whole)
