"""A `GameScreen` plays a game on the stage. A match and a lesson both build on it."""

from dataclasses import replace
from typing import Protocol

from PySide6.QtWidgets import QPushButton, QWidget

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr
from tressette_desktop.controller.automatic import Automatic
from tressette_desktop.controller.bot_work import Player
from tressette_desktop.controller.controller import Controller, Phase
from tressette_desktop.controller.offer import Offer
from tressette_desktop.controller.storyboard import Beat, Step
from tressette_desktop.controller.tempo import Tempo
from tressette_desktop.rules.actions import Action
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.scoring import DealScore
from tressette_desktop.rules.standings import games_before, games_won
from tressette_desktop.rules.view import SeatView
from tressette_desktop.ui.games.catalogue import wording_of
from tressette_desktop.ui.games.narration import event_text
from tressette_desktop.ui.kit.announcing import announce
from tressette_desktop.ui.kit.sheet import Sheet
from tressette_desktop.ui.stage.card_count import CardCount
from tressette_desktop.ui.stage.deal_summary import deal_summary
from tressette_desktop.ui.stage.question_sheet import question_sheet
from tressette_desktop.ui.stage.result_sheet import ResultSheet
from tressette_desktop.ui.stage.score_sheets import score_sheet
from tressette_desktop.ui.stage.screen import Context, Screen
from tressette_desktop.ui.table.furniture import Company
from tressette_desktop.ui.table.labels import BRIGHT, PAPER, QUIET, Tone
from tressette_desktop.ui.texts.cards import signal_meaning, signal_name
from tressette_desktop.ui.texts.events import deal_text
from tressette_desktop.ui.texts.glosses import heard_gloss, needs_gloss

_COUNTING_MS, _LONGEST_COUNT_MS = 120, 2200


class Coach(Protocol):
    """A screen gets its coach from the route "coach" when it first needs one."""

    @property
    def hint_text(self) -> str:
        """This is the hint that is being shown, if any."""

    def follow(self, position: SeatView | None, *, thinks_ahead: bool) -> None:
        """Move on to this position. A coach that thinks ahead keeps nobody waiting when it acts as the tutor."""

    def hint(self) -> None: ...

    def check(self, *actions: Action) -> None:
        """Take the action as the tutor, unless it is clearly costly and the player thinks again."""

    def report(self) -> list[QWidget]:
        """Return what the summary on the table says about the player's cards."""

    def close(self) -> None: ...


class GameScreen(Screen):
    coach: Coach | None = None
    allows_any_lead = True
    shows_arithmetic = False
    """If true, a deal's summary opens on its arithmetic."""

    def __init__(
        self,
        context: Context,
        match: Match,
        player: Player | None = None,
        *,
        with_dealing: bool = False,
        redo_stack: list[MatchRecord] | None = None,
    ) -> None:
        """`player` decides for the other seats, if the bots are not to."""
        super().__init__(context)
        self.controller = Controller(
            match, replace(context.bots, player=player or context.bots.player), self, redo_stack
        )
        self._with_dealing = with_dealing
        self.offer: Offer | None = None
        self._told: Step | None = None
        """The prompt tells of this step while the player has nothing to do."""
        self._phase, self._has_sheet = Phase.TABLE, False
        self.controller.stepped.connect(self._show_step)
        self.controller.phase_changed.connect(self._on_phase_changed)

    @property
    def match(self) -> Match:
        return self.controller.match

    def enter(self) -> None:
        self.stage.hand.changed.connect(self.show_prompt)
        self._follow_preferences()
        self.controller.run(with_dealing=self._with_dealing)

    def leave(self) -> None:
        self.stage.hand.changed.disconnect(self.show_prompt)
        self.controller.close()

    def refresh(self) -> None:
        self._follow_preferences()
        self.stage.view.set_company(self.company())
        self.stage.await_sheet(self._sheet())
        self.show_prompt()

    def act(self, *actions: Action) -> None:
        self.controller.act(*actions)

    def skip(self) -> None:
        self.controller.skip_pause()

    def hold(self, is_held: bool) -> None:
        self.controller.hold(is_held)

    def sheet_buttons(self) -> list[QPushButton | None]:
        raise NotImplementedError

    def report(self) -> list[QWidget]:
        """Return what a deal's summary or the ending says of the play."""
        return []

    def show_prompt(self) -> None:
        self.stage.set_prompt(*self.prompt())

    def prompt(self) -> tuple[str, Tone]:
        offer, signal, gloss = self.offer, self.stage.hand.signal, self._gloss()
        if signal:
            words = {"signal": signal_name(signal), "meaning": signal_meaning(signal)}
            return tr("Now lead. “{signal}” tells your partner: “{meaning}”", **words), BRIGHT
        if offer and offer.view.says:
            return wording_of(offer.rules).prompt_for(offer.view, self.names), PAPER
        if offer:
            asking = wording_of(offer.rules).card_prompt(offer)
            is_new_to_signals = any(needs_gloss(signal, self.settings.now) for signal in offer.signals)
            if self.allows_any_lead and offer.seat == HUMAN and is_new_to_signals:
                asking = tr("Your lead: play any card, with or without a signal")
            return f"{gloss} {asking}".strip(), BRIGHT if gloss or offer.seat != HUMAN else PAPER
        return (gloss, BRIGHT) if gloss else (self._narration(self._told) if self._told else "", QUIET)

    def make_offer(self, offer: Offer | None) -> None:
        self.offer = offer
        self.stage.hand.set_offer(offer)

    def automatic(self) -> Automatic:
        return Automatic(self.settings.now.auto_declare)

    def company(self) -> Company:
        games = games_won(self.match) if self.controller.is_caught_up else games_before(self.match)
        return Company(self.names, self.match.notes.levels, games=games)

    def _narration(self, step: Step) -> str:
        if step.beat in (Beat.JUMP, Beat.GATHER):
            snapshot = step.snapshot
            is_opening = step.beat is Beat.GATHER or not snapshot.tricks
            return deal_text(snapshot.deal_count, snapshot.terms.dealer, self.names) if is_opening else ""
        return (
            "" if step.subject is None or isinstance(step.subject, DealScore) else event_text(step.subject, self.names)
        )

    def _gloss(self) -> str:
        """Explain another player's signal while its trick is being played."""
        if not (snapshot := self.snapshot) or not snapshot.trick or snapshot.trick_winner is not None:
            return ""
        lead = snapshot.trick[0]
        if lead.seat == HUMAN or not lead.signal or not needs_gloss(lead.signal, self.settings.now):
            return ""
        return heard_gloss(lead, self.names, is_partners=lead.seat in snapshot.partners)

    def _show_step(self, step: Step) -> None:
        self.step, travel_ms = step, self.controller.tempo.travel_ms(step)
        if step.beat is Beat.JUMP or self._narration(step):
            self._told = step
        self.stage.show_step(step, self.company(), travel_ms)
        self.side.log.follow(step, self.match, self.names)
        if self.controller.tempo.wait_ms(step) or step.beat is Beat.PLAY:
            self.stage.sounds.accompany(step, travel_ms)

    def _on_phase_changed(self) -> None:
        was, self._phase = self._phase, self.controller.phase
        if self._phase is not was:
            sheet = self._sheet()
            self._has_sheet = sheet is not None
            self.stage.await_sheet(sheet)
            if sheet and (count := sheet.findChild(CardCount)) and count.isVisible():
                count.card_counted.connect(lambda: self.stage.sounds.play("play"))
                count.start(*map(self.controller.tempo.motion_ms, (_COUNTING_MS, _LONGEST_COUNT_MS)))
        self.make_offer(None if self._has_sheet else self.controller.offer)
        self.show_prompt()
        if self._phase is not was and self.offer and (text := self.prompt()[0]):
            announce(self.stage.view, text)
        self.state_changed.emit()

    def _follow_preferences(self) -> None:
        self.controller.set_tempo(Tempo.of(self.settings.now))
        self.controller.set_automatic(self.automatic())

    def _sheet(self) -> Sheet | None:
        if self._phase in (Phase.TABLE, Phase.CARD):
            return None
        if self._phase is Phase.QUESTION:
            return question_sheet(self.deal.terms, self.names, self.controller.act)
        if self._phase is Phase.NEXT_DEAL:
            sheet = deal_summary(self.deal, self.names, self.stage.view.art, self.sheet_buttons(), self.report())
            if isinstance(sheet, ResultSheet):
                sheet.show_figures(self.shows_arithmetic)
            return sheet
        return score_sheet(self.match, self.names, self.sheet_buttons(), self.report())
