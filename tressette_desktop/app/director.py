"""Decides what is on the stage: the home screen, the match, a review, a lesson or a puzzle."""

import contextlib
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from tressette_desktop.base.wording import tr
from tressette_desktop.club.tables import sitters
from tressette_desktop.club.tabs import ClubTab
from tressette_desktop.controller.controller import Controller
from tressette_desktop.controller.seating import match_from, new_match, seated
from tressette_desktop.features.match.screen import MatchScreen
from tressette_desktop.rules.catalogue import mode_of
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.standings import games_won
from tressette_desktop.storage.profile import Profile
from tressette_desktop.storage.session import Session
from tressette_desktop.ui.kit.sheet import Cover
from tressette_desktop.ui.stage.screen import Room, Screen
from tressette_desktop.ui.texts.occasions import tab_of

if TYPE_CHECKING:
    from tressette_desktop.app.record_files import RecordFiles
    from tressette_desktop.club.puzzles import Series
    from tressette_desktop.controller.club_work import ClubWork


class Director(QObject):
    state_changed = Signal()
    house_rules_asked = Signal()
    looks_asked = Signal()
    history_asked = Signal()
    club_asked = Signal(int, object)
    """Carries a ClubTab, and the match that the player comes from, if any."""

    def __init__(self, room: Room, profile: Profile, session: Session) -> None:
        super().__init__(room.stage)
        self.screen: Screen | None = None
        self.session = session
        self._room, self._stage, self._settings = room, room.stage, room.settings
        self._profile = profile
        self._closing: list[Callable[[], None]] = []
        self._opened_under: object = None
        """The preferred house rules when the match was opened from a file, with rules of its own."""
        self._started_as: str | None = None
        """The game or preset that the player picked for this match, if it is known."""
        self._stage.hand.action_chosen.connect(lambda action: self.screen and self.screen.act(action))
        self._stage.hand.handful_chosen.connect(lambda says: self.screen and self.screen.act(*says))
        self._stage.hand.skip_asked.connect(lambda: self.screen and self.screen.skip())
        self._stage.hand.claim_asked.connect(lambda: self.command(Controller.claim))
        self._stage.cover_changed.connect(self._arrange_side)
        self._stage.cover_changed.connect(lambda: self.screen and self.screen.hold(self._stage.is_covered))

    @cached_property
    def files(self) -> "RecordFiles":
        from tressette_desktop.app.record_files import RecordFiles

        return RecordFiles(self._stage, self.session)

    @cached_property
    def club_work(self) -> "ClubWork":
        from tressette_desktop.controller.club_work import ClubWork

        work = ClubWork(self.session.club, self)
        work.changed.connect(self.state_changed)
        self._closing.append(work.close)
        return work

    @property
    def controller(self) -> Controller | None:
        """The player's match, while it is on the stage."""
        return self.screen.controller if isinstance(self.screen, MatchScreen) else None

    @property
    def unfinished_game(self) -> tuple[str, ...]:
        """The names that the player's match goes by, if it is unfinished."""
        match = self.session.match
        return (match.rules.variant, mode_of(match.rules)) if match and not match.winners else ()

    def resume(self) -> None:
        """Go to the player's match; with none, to the home screen."""
        self._show(None)
        if match := self.session.match:
            self._play(seated(match, self._settings.now))
        else:
            self._welcome()

    def leave_match(self) -> None:
        """Put the player's match with the unfinished ones, and go to the home screen."""
        self._stage.clear_cards()  # First, since the fault may lie in showing them.
        self._show(None)
        self.session.leave()
        self.resume()

    def start(
        self, rules: Rules, *, seed: int | None = None, number: int | None = None, series: tuple[int, ...] = ()
    ) -> None:
        match = new_match(rules, self._settings.now, seed=seed, number=number, series=series)
        self._replace_match(match, with_dealing=True)

    def start_record(self, record: MatchRecord, *, is_first_try: bool) -> None:
        """Start a match of the club's. A first try that was deleted or abandoned goes on from where it stopped."""
        match = match_from(record, self._settings.now)
        if is_first_try:
            with contextlib.suppress(OSError):
                self.session.club.looks.play_as_first_time(match)
        self._replace_match(match, with_dealing=not match.deals[0].actions)

    def open_file(self, path: Path) -> None:
        if match := self.files.load(path):
            if match.winners:
                self.review(match)
            else:
                self._replace_match(match, with_dealing=not match.deals)
                self._opened_under = self._settings.now.house_rules

    def save_as(self) -> None:
        if self.screen:
            self.files.ask_to_save(self.screen.match.record)

    def take_up(self, unfinished: Match | Path) -> None:
        """Go back to a match that was left for another."""
        if isinstance(unfinished, Match):
            self._replace_match(unfinished)
        elif match := self.files.load(unfinished):
            self._replace_match(match, shelf_file=unfinished)

    def command(self, run: Callable[[Controller], None]) -> None:
        if controller := self.controller:
            self._stage.close_popup()
            run(controller)

    def hint(self) -> None:
        if isinstance(self.screen, MatchScreen):
            self._stage.close_popup()
            self.screen.adviser.hint()

    def rename_players(self) -> None:
        if controller := self.controller:
            controller.set_notes(
                replace(controller.match.notes, names=self._settings.now.names[: controller.match.rules.players])
            )

    def offer_games(self) -> None:
        if self.screen:
            self._stage.open_popup(self._home)

    def offer_lessons(self) -> None:
        from tressette_desktop.features.learn.choice import lesson_choice

        self._stage.open_popup(lambda: lesson_choice(self._settings.now, self.start_lesson, self._stage.close_popup))

    def start_lesson(self, key: str) -> None:
        from tressette_desktop.features.learn.screen import LessonScreen

        screen = LessonScreen(self._room, key)
        screen.lesson_asked.connect(self.start_lesson)
        self._show(screen)

    def practise(self, series: "Series", index: int = 0) -> None:
        from tressette_desktop.features.puzzle.screen import PuzzleScreen

        if index == len(series.puzzles):
            self.resume()
            self.club_asked.emit(ClubTab.PUZZLES, None)
            return
        screen = PuzzleScreen(self._room, series, index, self.session.club)
        self.session.club.looks.note_shown(screen.deal)
        screen.onward_asked.connect(lambda: self.practise(series, index + 1))
        self._show(screen)

    def review_match(self) -> None:
        if self.controller:
            self.review(self.controller.match)

    def review(self, match: Match, moment: tuple[int, int] | None = None) -> None:
        from tressette_desktop.features.review.screen import ReviewScreen

        for deal in match.deals:
            if deal.is_over:
                self.session.club.looks.note_shown(deal)
        # A stranger's record is not the player's result.
        session = self.session if match.notes.match_id else None
        levels_only = replace(self._settings.now, partner_regular="", opponent_regulars=())  # No regular played in it.
        screen = ReviewScreen(self._room, seated(match, levels_only), session, moment)
        screen.play_on_asked.connect(self._play_on)
        self._show(screen)

    def refresh(self) -> None:
        """The preferences have changed."""
        if self.screen:
            self.screen.refresh()
        else:
            self._welcome()
        self._arrange_side()

    def close(self) -> None:
        self._show(None)
        for close in self._closing:
            close()
        self.session.close()

    def _welcome(self) -> None:
        self._stage.await_sheet(self._home())

    def _home(self) -> Cover:
        from tressette_desktop.features.home.screen import Doors, Home

        close = self._stage.close_popup
        doors = Doors(
            start=self.start_variant,
            edit_rules=self._edit_rules,
            go_on=close if self.controller else self.resume,
            go_back=close if self.screen else None,
            learn=self.offer_lessons,
            club=lambda tab: self.club_asked.emit(tab, None),
            history=self.history_asked.emit,
            preferences=self.looks_asked.emit,
        )
        return Home(self._settings, self._stage.view, self.session.match if self.unfinished_game else None, doors)

    def _edit_rules(self, variant: str) -> None:
        self._settings.update(variant=variant)
        self.house_rules_asked.emit()

    def start_variant(self, variant: str) -> None:
        self._settings.update(variant=variant)
        self.start(self._settings.now.rules())
        self._started_as = variant

    def _play_on(self, match: Match) -> None:
        if self.unfinished_game:
            self._profile.notify(lambda: tr("This is a separate match. Yours is kept under File > Unfinished Matches."))
        self._replace_match(match)

    def _rematch(self, match: Match) -> None:
        """Under the preferred rules, unless the match brought its own and the preferences have not changed since."""
        rules, opened_under, preferences = match.rules, self._opened_under, self._settings.now
        # House rules set under a game's own name may amount to a preset, so the rules alone are the last resort.
        is_preferred = mode_of(preferences.rules()) == mode_of(rules)
        mode = self._started_as or (preferences.variant if is_preferred else mode_of(rules))
        again = rules if opened_under == preferences.house_rules else preferences.rules(mode)
        has_same_faces = sitters(preferences.lineup.levels(again)) == sitters(match.notes.levels)
        self.start(again, series=games_won(match) if again.sides == rules.sides and has_same_faces else ())
        self._opened_under, self._started_as = opened_under, mode

    def _replace_match(self, match: Match, *, with_dealing: bool = False, shelf_file: Path | None = None) -> None:
        self._show(None)
        self.session.begin(seated(match, self._settings.now), shelf_file)
        self._opened_under = self._started_as = None
        self._play(match, with_dealing=with_dealing)

    def _play(self, match: Match, *, with_dealing: bool = False) -> None:
        screen = MatchScreen(self._room, match, self.session, lambda: self.club_work, with_dealing=with_dealing)
        screen.review_asked.connect(self.review_match)
        screen.moment_asked.connect(lambda index, count: self.review(screen.match, (index, count)))
        screen.rematch_asked.connect(lambda: self._rematch(screen.match))
        screen.club_asked.connect(lambda: self.club_asked.emit(tab_of(screen.match), screen.match))
        screen.new_match_asked.connect(self.offer_games)
        self._show(screen)

    def _show(self, screen: Screen | None) -> None:
        old, self.screen = self.screen, None
        if old:
            old.leave()
            old.deleteLater()
        self._stage.clear()
        self.screen = screen
        if screen:
            screen.state_changed.connect(self.state_changed)
            screen.done.connect(self.resume)
            screen.enter()
            if self._stage.is_covered:
                screen.hold(True)
        self._arrange_side()
        self.state_changed.emit()

    def _arrange_side(self) -> None:
        self._room.side.arrange(
            self.screen.panel if self.screen else None, self._settings.now, has_match=bool(self.controller)
        )
        if self._stage.is_at_home:
            self._room.side.hide()
