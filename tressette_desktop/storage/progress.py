"""What the player has done in the club. docs/formats.md describes the files."""

import hashlib
from datetime import date
from itertools import islice
from typing import Any

from tressette_desktop.club.daily import DayField, DayResult
from tressette_desktop.club.practice import Attempt, Practice
from tressette_desktop.club.puzzles import Puzzle, playable_puzzle
from tressette_desktop.club.rating import RatedMatch, Rating, rating_after
from tressette_desktop.club.tournament import RoundResult, Standing, Tournament
from tressette_desktop.rules.catalogue import offer_of
from tressette_desktop.rules.match import Match
from tressette_desktop.storage.entries import Entries
from tressette_desktop.storage.profile import Profile

MISTAKES_IN_PRACTICE = 200
"""The latest. Older ones stay on disk."""
MISTAKES_AT_A_SITTING = 10


class ClubProgress:
    def __init__(self, profile: Profile) -> None:
        folder = profile.data_folder / "progress"
        self._days = Entries(profile, folder / "days", DayResult.from_json)
        self._tournaments = Entries(profile, folder / "tournaments", Tournament.from_json)
        self._rounds = Entries(profile, folder / "rounds", RoundResult.from_json)
        self._attempts = Entries(profile, folder / "attempts", Attempt.from_json)
        self._fields = Entries(profile, folder / "fields", DayField.from_json)
        self._rated = Entries(profile, folder / "rated", RatedMatch.from_json)
        self._mistakes = Entries(profile, folder / "mistakes", playable_puzzle)
        self._own_work: tuple[Entries[Any], ...] = (self._days, self._tournaments, self._rounds, self._attempts)
        self._kinds: tuple[Entries[Any], ...] = (*self._own_work, self._fields, self._rated, self._mistakes)

    @property
    def is_behind(self) -> bool:
        return any(kind.waiting for kind in self._kinds)

    @property
    def is_at_risk(self) -> bool:
        """Whether the disk lacks something that the game could not work out again."""
        return any(kind.waiting for kind in self._own_work)

    def retry(self) -> None:
        for kind in self._kinds:
            kind.retry()

    def note_result(self, match: Match) -> bool:
        """Of a day's deals or a tournament's round, once there is one. False while the disk refuses it."""
        if day := DayResult.of(match):
            return self._days.add(day.day.isoformat(), day)
        if result := RoundResult.of(match):
            return self._rounds.add(result.occasion.partition(":")[2].replace(":", "-"), result)
        return True

    def days_played(self) -> dict[date, DayResult]:
        return {result.day: result for result in self._days.all()}

    def field_of(self, day: date) -> DayField | None:
        return self._fields.get(day.isoformat())

    def add_field(self, field: DayField) -> None:
        self._fields.add(field.day.isoformat(), field)

    def standings(self) -> list[Standing]:
        """In every tournament, oldest first."""
        results = self._rounds.all()
        return [Standing.of(tournament, results) for tournament in self._tournaments.all()]

    def standings_in(self, game: str) -> list[Standing]:
        return [each for each in self.standings() if offer_of(each.tournament.rules) == game]

    def add_tournament(self, tournament: Tournament) -> None:
        self._tournaments.add(f"{tournament.number:06}-{tournament.seed}", tournament)

    def rated_matches(self, game: str) -> list[RatedMatch]:
        """Oldest first."""
        keys = (key for key in self._rated.names() if key.rpartition("-")[0] == game)
        return sorted(filter(None, map(self._rated.get, keys)), key=lambda match: match.ended)

    def rating(self, game: str) -> Rating | None:
        return rating_after(self.rated_matches(game))

    def add_rated(self, match: RatedMatch) -> None:
        self._rated.add(f"{match.game}-{hashlib.sha256(match.match_id.encode()).hexdigest()[:16]}", match)

    def practice(self) -> Practice:
        return Practice(self._attempts.all())

    def add_attempt(self, attempt: Attempt) -> None:
        self._attempts.add(f"{attempt.puzzle}-{attempt.number}", attempt)

    def mistake_waits(self, today: date) -> dict[str, int | None]:
        """By name, the latest first: the days until each is due. No file is read, as each holds a match to replay."""
        practice, names = self.practice(), self._mistakes.names()[-MISTAKES_IN_PRACTICE:]
        return {name: practice.days_to_wait(name.partition("-")[2], today) for name in reversed(names)}

    def mistakes_due(self, today: date) -> tuple[Puzzle, ...]:
        """Enough for one sitting."""
        due = (name for name, wait in self.mistake_waits(today).items() if wait == 0)
        return tuple(islice(filter(None, map(self._mistakes.get, due)), MISTAKES_AT_A_SITTING))

    def add_mistake(self, mistake: Puzzle) -> None:
        keys, position = self._mistakes.names(), mistake.key
        if not any(key.endswith(position) for key in keys):
            self._mistakes.add(f"{len(keys) + 1:06}-{position}", mistake)
