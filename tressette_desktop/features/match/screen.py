"""The match screen shows the player's own match, and passes every change to the session, which keeps it."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr
from tressette_desktop.controller.automatic import Automatic
from tressette_desktop.controller.controller import Controller, Phase
from tressette_desktop.controller.storyboard import Beat, Step
from tressette_desktop.features.match.club_report import ClubReport
from tressette_desktop.rules.actions import Action
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.standings import calls_for_la_bella, games_won
from tressette_desktop.rules.view import SeatView
from tressette_desktop.ui.kit.widgets import button
from tressette_desktop.ui.stage.game_screen import Coach, GameScreen
from tressette_desktop.ui.stage.screen import Context
from tressette_desktop.ui.table.furniture import Company
from tressette_desktop.ui.table.labels import PAPER, Tone
from tressette_desktop.ui.texts.glosses import signals_met_after
from tressette_desktop.ui.texts.occasions import occasion_title, route_of


class MatchScreen(GameScreen):
    def __init__(self, context: Context, match: Match, *, with_dealing: bool) -> None:
        """The match is the session's current one."""
        session = context.session
        super().__init__(context, match, with_dealing=with_dealing, redo_stack=session.redo)
        self._matches, self._go = context.matches, context.navigator.go
        self._club_work = context.club_work
        self.controller.changed.connect(lambda: session.update(self.match))
        self.controller.helped.connect(lambda attempted: session.club.looks.note_hint(self.deal, *attempted))
        self.state_changed.connect(self._count_cards)
        self.controller.stepped.connect(self._note_signals)

    @property
    def match_controller(self) -> Controller:
        return self.controller

    @property
    def may_claim(self) -> bool:
        return self.offer is not None and self.offer.may_claim

    @property
    def position(self) -> SeatView | None:
        return self.controller.position if self.offer else None

    def enter(self) -> None:
        self.side.log.clear(self.names)
        self.stage.hand.changed.connect(self._advise)
        self.stage.view.first_painted.connect(self._advise)
        super().enter()

    def leave(self) -> None:
        self.stage.hand.changed.disconnect(self._advise)
        self.stage.view.first_painted.disconnect(self._advise)
        if self.coach:
            self.coach.close()
        super().leave()

    def act(self, *actions: Action) -> None:
        if self.settings.now.tutor:
            self._coach().check(*actions)
        else:
            super().act(*actions)

    def hint(self) -> None:
        self.stage.close_popup()
        self._coach().hint()

    def automatic(self) -> Automatic:
        return Automatic(self.settings.now.auto_declare, self.settings.now.forced_cards)

    def prompt(self) -> tuple[str, Tone]:
        if self.controller.is_claiming:
            return tr("The rest are yours"), PAPER
        if self.controller.is_skipping:
            return tr("The others are playing out the match…"), PAPER
        return (hint, PAPER) if self.coach and (hint := self.coach.hint_text) else super().prompt()

    def refresh(self) -> None:
        super().refresh()
        self.side.log.reword(self.names)
        self._count_cards()

    def sheet_buttons(self) -> list[QPushButton | None]:
        review = button(tr("Review"), partial(self._go, "review"))
        if self.controller.phase is Phase.MATCH_OVER:
            rematch = tr("Play la Bella") if calls_for_la_bella(games_won(self.match)) else tr("Rematch")
            if self._occasion:
                onward = button(tr("Back to the Club"), partial(self._go, route_of(self.match), self.match), "primary")
            else:
                onward = button(rematch, partial(self._matches.rematch, self.match), "primary")
            return [review, None, button(tr("Another Game…"), partial(self._go, "home")), onward]
        if self.match.winners:
            return [review, None, button(tr("See the Result"), self.controller.go_on, "primary")]
        if HUMAN not in self.match.seats:
            return [
                review,
                None,
                button(tr("Watch the Next Deal"), self.controller.go_on),
                button(tr("Skip to the Result"), self.controller.skip_to_result, "primary"),
            ]
        if self.match.scores[-1].is_thrown_in:
            return [review, None, button(tr("Deal Again"), self.controller.go_on, "primary")]
        return [review, None, button(tr("Next Deal"), self.controller.go_on, "primary")]

    def company(self) -> Company:
        company = super().company()
        return replace(company, occasion=occasion, games=()) if (occasion := self._occasion) else company

    def report(self) -> list[QWidget]:
        is_final = self.controller.phase is Phase.MATCH_OVER
        has_news = is_final or self._occasion
        return [
            *([ClubReport(self._club_work, self.match, is_final=is_final)] if has_news else []),
            *self._coach().report(),
        ]

    @property
    def _occasion(self) -> str:
        return occasion_title(self.match)

    def _coach(self) -> Coach:
        if self.coach is None:
            self._go("coach", self)
        assert self.coach
        return self.coach

    def _advise(self) -> None:
        is_tutored = self.settings.now.tutor and self.stage.isVisible()
        if self.coach or is_tutored:
            self._coach().follow(self.position, thinks_ahead=is_tutored)

    def _note_signals(self, step: Step) -> None:
        if step.beat is Beat.SCORE:
            self.settings.update(signals_met=signals_met_after(self.deal.plays, self.settings.now))

    def _count_cards(self) -> None:
        step = self.step
        # The model is ahead of the table until a move's last step, and the counter must not give the rest away.
        if self.settings.now.show_counter and step and (step.beat is Beat.GATHER or self.controller.is_caught_up):
            self._go("counter", self)
