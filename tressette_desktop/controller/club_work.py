"""The club works out two things in the background: the par of unrated deals, and the regulars' deals of a day."""

from datetime import date
from functools import partial
from itertools import islice
from threading import Event

from PySide6.QtCore import QObject, Signal

from tressette_desktop.club import daily
from tressette_desktop.club.par import rated
from tressette_desktop.club.rating import RatedDeal
from tressette_desktop.club.regulars import CLUB
from tressette_desktop.controller.bot_turns import bots_at
from tressette_desktop.controller.worker import Worker
from tressette_desktop.rules.loop import play_deals
from tressette_desktop.rules.match import Match
from tressette_desktop.storage.progress import ClubProgress, Unrated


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


class ClubWork(QObject):
    changed = Signal()

    def __init__(self, progress: ClubProgress, parent: QObject) -> None:
        super().__init__(parent)
        self.progress = progress
        self._rater, self._player = Worker(self), Worker(self)
        self._day_in_play: date | None = None

    @property
    def is_rating(self) -> bool:
        return self._rater.is_busy

    def rate(self, game: str) -> None:
        """Work out the par of every decision in this game or preset that has none yet."""
        self._rater.cancel()
        self._rate_next(self.progress.unrated(game))

    def field_of(self, day: date) -> daily.DayField | None:
        """Return the day's field, or None until the regulars have played, which this sets them to do."""
        field = self.progress.field_of(day)
        if field is None and self._day_in_play != day:
            self._day_in_play = day
            self._player.start(partial(field_on, day), self._keep_field)
        return field

    def close(self) -> None:
        self._rater.close()
        self._player.close()

    def _rate_next(self, waiting: list[Unrated]) -> None:
        if waiting:
            self._rater.start(partial(rated, waiting[-1].look, waiting[-1].earlier), partial(self._keep_par, waiting))

    def _keep_par(self, waiting: list[Unrated], deal: RatedDeal) -> None:
        self.progress.pars.replace(waiting.pop().key, deal)
        self._rate_next(waiting)
        if not waiting:
            self.changed.emit()

    def _keep_field(self, field: daily.DayField) -> None:
        self.progress.add_field(field)
        self.changed.emit()
