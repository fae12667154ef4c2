"""The host starts what the player picks in the club, or goes back to it if it is under way."""

import os
from datetime import date

from tressette_desktop.club import daily
from tressette_desktop.club.tournament import Standing, Tournament
from tressette_desktop.rules.catalogue import mode_of
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.ui.stage.screen import Context


class ClubHost:
    def __init__(self, context: Context) -> None:
        self._context, self.settings, self.go = context, context.settings, context.navigator.go
        self.work, self.progress, self.art = context.club_work, context.session.club, context.stage.view.art

    def is_under_way(self, record: MatchRecord) -> bool:
        occasion = record.notes.occasion
        return self._is_current(occasion) or self._context.session.unfinished_for(occasion) is not None

    def play(self, game: str) -> None:
        self._context.matches.start_game(game)

    def play_day(self, day: date) -> None:
        self._play(daily.record_for(day), is_first_try=day not in self.progress.days_played())
        self.work.field_of(day)

    def played_as(self, game: str) -> str:
        """Return the name that the game goes by under the player's house rules, which may amount to a preset."""
        return mode_of(self.settings.now.rules(game))

    def tournament_on_offer(self, game: str) -> Tournament:
        rating, earlier = self.progress.rating(self.played_as(game)), self.progress.standings()
        number = max((each.tournament.number for each in earlier), default=0) + 1
        rules, seed = self.settings.now.rules(game), int.from_bytes(os.urandom(6))
        return Tournament.above(rating.rung if rating else None, rules, number, seed)

    def enter(self, tournament: Tournament) -> None:
        self.progress.add_tournament(tournament)
        self.play_round(Standing(tournament, ()))

    def play_round(self, standing: Standing) -> None:
        self._play(standing.tournament.record_for(len(standing.results)), is_first_try=True)

    def _is_current(self, occasion: str) -> bool:
        match = self._context.matches.unfinished
        return match is not None and match.notes.occasion == occasion

    def _play(self, record: MatchRecord, *, is_first_try: bool) -> None:
        if self._is_current(record.notes.occasion):
            self._context.navigator.return_to_match()
        elif unfinished := self._context.session.unfinished_for(record.notes.occasion):
            self.go("take_up", unfinished)
        else:
            self._context.matches.start_occasion(record, is_first_try=is_first_try)
