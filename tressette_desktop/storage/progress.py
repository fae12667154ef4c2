"""The player's progress in the club is stored as small files, which docs/reference/formats.md describes."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from itertools import islice
from typing import Any

from tressette_desktop.base.human import HUMAN
from tressette_desktop.club import daily
from tressette_desktop.club.daily import DayField, DayResult
from tressette_desktop.club.looks import Look
from tressette_desktop.club.practice import Attempt, Practice
from tressette_desktop.club.puzzles import Puzzle, playable_puzzle
from tressette_desktop.club.rating import RatedDeal, Rating, rating_from
from tressette_desktop.club.tournament import RoundResult, Standing, Tournament, is_round
from tressette_desktop.rules.catalogue import mode_of
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.match import Match
from tressette_desktop.storage.looks import Looks
from tressette_desktop.storage.profile import Profile
from tressette_desktop.storage.progress_files import ProgressFiles

MISTAKES_IN_PRACTICE = 200
"""Only this many of the latest mistakes are practised. Older ones stay on disk."""
MISTAKES_AT_A_SITTING = 10
_LOOKS_CHECKED = 100
"""This many of the latest looks are checked for decisions made since they were last rated."""


@dataclass(frozen=True, slots=True)
class Unrated:
    """This look has decisions that are still to be compared with par."""

    key: str
    look: Look
    earlier: RatedDeal | None


class ClubProgress:
    def __init__(self, profile: Profile) -> None:
        self.looks = Looks(profile)
        self._days = ProgressFiles(profile, "days", DayResult.from_json)
        self._tournaments = ProgressFiles(profile, "tournaments", Tournament.from_json)
        self._rounds = ProgressFiles(profile, "rounds", RoundResult.from_json)
        self._fields = ProgressFiles(profile, "fields", DayField.from_json)
        self.attempts = ProgressFiles(profile, "attempts", Attempt.from_json)
        self.pars = ProgressFiles(profile, "pars", RatedDeal.from_json)
        self.mistakes = ProgressFiles(profile, "mistakes", playable_puzzle)
        own_work: tuple[ProgressFiles[Any], ...] = (self._days, self._tournaments, self._rounds, self.attempts)
        self._own_work = [kind.folder for kind in own_work]
        others = (self.looks.folder, self._fields.folder, self.pars.folder, self.mistakes.folder)
        self._folders = [*self._own_work, *others]

    @property
    def is_behind(self) -> bool:
        return any(folder.waiting for folder in self._folders)

    @property
    def is_at_risk(self) -> bool:
        """Return whether something that cannot be computed again is still unwritten."""
        return any(folder.waiting for folder in self._own_work)

    def retry(self) -> None:
        for folder in self._folders:
            folder.retry()

    def note_result(self, match: Match) -> bool:
        """Keep the result of a day's deals or a tournament's round, once there is one. Return whether all is safe."""
        try:
            if (day := daily.day_of(match)) and len(match.scores) >= daily.DEALS:
                deals = match.deals[: daily.DEALS]
                points = tuple(self._first_points(deal, match) for deal in deals)
                return self._days.add(day.isoformat(), DayResult(day, points, self._is_helped(deals, match)))
            if is_round(match) and (result := RoundResult.of(match, is_helped=self._is_helped(match.deals, match))):
                return self._rounds.add(result.occasion.partition(":")[2].replace(":", "-"), result)
        except OSError:
            return False
        return True

    def days_played(self) -> dict[date, DayResult]:
        return {result.day: result for result in self._days.all()}

    def field_of(self, day: date) -> DayField | None:
        return self._fields.get(day.isoformat())

    def add_field(self, field: DayField) -> None:
        self._fields.add(field.day.isoformat(), field)

    def standings(self) -> list[Standing]:
        """Return the standing in every tournament, oldest first."""
        results = self._rounds.all()
        return [Standing.of(tournament, results) for tournament in self._tournaments.all()]

    def standings_in(self, game: str) -> list[Standing]:
        return [each for each in self.standings() if mode_of(each.tournament.rules) == game]

    def add_tournament(self, tournament: Tournament) -> None:
        self._tournaments.add(f"{tournament.number:06}-{tournament.seed}", tournament)

    def rated_deals(self, game: str) -> Iterator[RatedDeal]:
        """Yield the rated deals of a game or preset, the latest first."""
        keys = (key for key in reversed(self.pars.names()) if key.startswith(f"{game}_"))
        return filter(None, map(self.pars.get, keys))

    def rating(self, game: str) -> Rating | None:
        return rating_from(self.rated_deals(game))

    def unrated(self, game: str) -> list[Unrated]:
        """List the looks at deals of this game or preset that have more to rate, oldest first."""
        found, rated = [], set(self.pars.names())
        try:
            looks = list(self.looks.orders_in(game))
        except OSError:
            return []
        for place, (order, cards) in enumerate(looks):
            key, is_recent = f"{game}_{order}", place >= len(looks) - _LOOKS_CHECKED
            if key in rated and not is_recent and not self.looks.is_in_memory(cards):
                continue
            try:
                look = self.looks.get(cards)
            except OSError as error:
                self.looks.folder.warn(error)  # It is rated when it can be read.
                continue
            earlier = self.pars.get(key)
            if look and look.decided > max(look.brought, earlier.actions if earlier else 0):
                found.append(Unrated(key, look, earlier))
        return found

    def practice(self) -> Practice:
        return Practice(self.attempts.all())

    def add_attempt(self, attempt: Attempt) -> None:
        self.attempts.add(f"{attempt.puzzle}-{attempt.number}", attempt)

    def mistake_waits(self, today: date) -> dict[str, int | None]:
        """Map each mistake's name, latest first, to the days until it is due. This reads no mistake's file."""
        practice, names = self.practice(), self.mistakes.names()[-MISTAKES_IN_PRACTICE:]
        return {name: practice.days_to_wait(name.partition("-")[2], today) for name in reversed(names)}

    def mistakes_due(self, today: date) -> tuple[Puzzle, ...]:
        due = (name for name, wait in self.mistake_waits(today).items() if wait == 0)
        return tuple(islice(filter(None, map(self.mistakes.get, due)), MISTAKES_AT_A_SITTING))

    def add_mistake(self, mistake: Puzzle) -> None:
        keys, position = self.mistakes.names(), mistake.key
        if not any(key.endswith(position) for key in keys):
            latest = max((int(key[:6]) for key in keys if key[:6].isdecimal()), default=0)
            self.mistakes.add(f"{latest + 1:06}-{position}", mistake)

    def _first_points(self, deal: Deal, match: Match) -> int:
        """Return what the player's side made of this deal the first time that they played it to the end."""
        look = self.looks.own_look(deal, match.notes.occasion)
        score = (look and look.replayed().score) or deal.score
        assert score
        return score.points[match.rules.side_of(HUMAN)]

    def _is_helped(self, deals: list[Deal], match: Match) -> bool:
        def is_first_look(deal: Deal) -> bool:
            return bool(self.looks.own_look(deal, match.notes.occasion)) and not self.looks.helps_in(deal.dealt)

        return match.notes.is_helped or not all(is_first_look(deal) for deal in deals if HUMAN in deal.seats)
