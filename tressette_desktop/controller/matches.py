"""This module has every way in which a match becomes the player's current one."""

import contextlib
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from tressette_desktop.club.tables import sitters
from tressette_desktop.controller.seating import match_from, new_match, seated
from tressette_desktop.controller.settings import Settings
from tressette_desktop.rules.catalogue import mode_of
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.standings import games_won
from tressette_desktop.storage.session import Session


class Matches(QObject):
    """Hands each new match to the session, which keeps the one before. The window then shows it."""

    about_to_begin = Signal()
    begun = Signal(bool)
    """This carries whether the table should show the dealing."""

    def __init__(self, session: Session, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._settings = session, settings
        self.records_folder: Path | None = None
        """The folder in which the player last opened or saved a record."""
        self._opened_under: object = None
        """The preferred house rules at the time when this match was opened from a file, with rules of its own."""
        self._started_as: str | None = None
        """The game or preset that the player picked for this match, if it is known."""

    @property
    def unfinished(self) -> Match | None:
        """The current match, unless it is over."""
        match = self._session.match
        return match if match and not match.winners else None

    @property
    def names_of_unfinished(self) -> tuple[str, ...]:
        """The game and the preset that the current match goes by, unless it is over."""
        return (match.rules.variant, mode_of(match.rules)) if (match := self.unfinished) else ()

    def start(
        self, rules: Rules, *, seed: int | None = None, number: int | None = None, series: tuple[int, ...] = ()
    ) -> None:
        self.begin(new_match(rules, self._settings.now, seed=seed, number=number, series=series), with_dealing=True)

    def start_game(self, name: str) -> None:
        """Start this game or preset under the player's house rules, and make it the preferred one."""
        self._settings.update(variant=name)
        self.start(self._settings.now.rules())
        self._started_as = name

    def start_occasion(self, record: MatchRecord, *, is_first_try: bool) -> None:
        """Start a match of the club's. A first try that was deleted or abandoned goes on from where it stopped."""
        match = match_from(record, self._settings.now)
        if is_first_try:
            with contextlib.suppress(OSError):
                self._session.club.looks.play_as_first_time(match)
        self.begin(match, with_dealing=not match.deals[0].actions)

    def begin_opened(self, match: Match) -> None:
        """Go on with a match that the player has opened from a file."""
        self.begin(match, with_dealing=not match.deals)
        self._opened_under = self._settings.now.house_rules

    def begin(self, match: Match, *, with_dealing: bool = False, shelf_file: Path | None = None) -> None:
        """Go on with this match, which came from `shelf_file` among the unfinished ones if that is given."""
        self.about_to_begin.emit()
        self._session.begin(seated(match, self._settings.now), shelf_file)
        self._opened_under = self._started_as = None
        self.begun.emit(with_dealing)

    def rematch(self, match: Match) -> None:
        """Play again under the preferred rules, or under an opened match's own if the preferences have not changed."""
        rules, opened_under, preferences = match.rules, self._opened_under, self._settings.now
        # House rules set under a game's own name may amount to a preset, so the rules alone are the last resort.
        is_preferred = mode_of(preferences.rules()) == mode_of(rules)
        name = self._started_as or (preferences.variant if is_preferred else mode_of(rules))
        again = rules if opened_under == preferences.house_rules else preferences.rules(name)
        has_same_faces = sitters(preferences.lineup.levels(again)) == sitters(match.notes.levels)
        self.start(again, series=games_won(match) if again.sides == rules.sides and has_same_faces else ())
        self._opened_under, self._started_as = opened_under, name
