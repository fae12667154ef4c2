"""What the club has to work out, in the background: the par of unrated matches, and the regulars' deals of a day."""

from datetime import date
from functools import partial
from itertools import islice
from threading import Event

from PySide6.QtCore import QObject, Signal

from tressette_desktop.bots.regulars import CLUB
from tressette_desktop.club import daily
from tressette_desktop.club.rating import WINDOW, RatedMatch, Shortfall
from tressette_desktop.controller.bot_turns import bots_at
from tressette_desktop.controller.worker import Worker
from tressette_desktop.rules.loop import play_deals
from tressette_desktop.rules.match import Match
from tressette_desktop.storage.history.database import UnavailableError
from tressette_desktop.storage.history.entry import Entry
from tressette_desktop.storage.session import Session

_MOST_LOOKED_BACK = 2 * WINDOW


def field_on(day: date, stop: Event) -> daily.DayField:
    """Each regular in turn takes the player's seat, at the same table."""
    record, found = daily.record_for(day), []
    assert record.notes.seed is not None
    for regular in CLUB:
        match, choose = Match(record), bots_at((regular.level, *record.notes.levels[1:]), stop)
        for _ in islice(play_deals(match, record.notes.seed, choose), daily.DEALS):
            pass
        found.append(daily.points_in(match))
    return daily.DayField(day, tuple(found))


def _shortfalls(match: Match, stop: Event) -> tuple[Shortfall, ...]:
    from tressette_desktop.club.par import shortfalls_in  # It brings the search with it.

    return shortfalls_in(match, stop)


class ClubWork(QObject):
    changed = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.progress, self._history = session.club, session.history
        self._rater, self._player = Worker(self), Worker(self)
        self._day_in_play: date | None = None

    @property
    def is_rating(self) -> bool:
        return self._rater.is_busy

    def rate(self, game: str) -> None:
        """Its latest matches without undo or hints that have no par yet, from whichever release."""
        try:
            entries = self._history.entries()
        except UnavailableError:
            entries = []
        unaided = [each for each in entries if each.variant == game and not each.is_helped]
        rated = {match.match_id for match in self.progress.rated_matches(game)}
        self._rater.cancel()
        self._rate_next([entry for entry in unaided[-_MOST_LOOKED_BACK:] if entry.match_id not in rated])

    def field_of(self, day: date) -> daily.DayField | None:
        """None until the regulars have played, which this sets them to do."""
        field = self.progress.field_of(day)
        if field is None and self._day_in_play != day:
            self._day_in_play = day
            self._player.start(partial(field_on, day), self._keep_field)
        return field

    def close(self) -> None:
        self._rater.close()
        self._player.close()

    def _rate_next(self, entries: list[Entry]) -> None:
        while entries:
            entry = entries.pop()
            try:
                match = self._history.load(entry.match_id)
            except UnavailableError:
                return
            if match:
                self._rater.start(partial(_shortfalls, match), partial(self._keep_par, entry, entries))
                return

    def _keep_par(self, entry: Entry, rest: list[Entry], deals: tuple[Shortfall, ...]) -> None:
        self.progress.add_rated(RatedMatch(entry.match_id, entry.variant, entry.finished, deals))
        self._rate_next(rest)
        self.changed.emit()

    def _keep_field(self, field: daily.DayField) -> None:
        self.progress.add_field(field)
        self.changed.emit()
