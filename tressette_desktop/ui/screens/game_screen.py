"""A game being played on the stage: the part common to a match and a lesson."""

from PySide6.QtWidgets import QPushButton

from tressette_desktop.controller.controller import Controller, Phase
from tressette_desktop.controller.seating import Player, bot_move
from tressette_desktop.controller.storyboard import Beat, Step
from tressette_desktop.controller.tempo import Tempo
from tressette_desktop.human import HUMAN
from tressette_desktop.rules.events import Draw, TrickWon
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.tricks import Move
from tressette_desktop.ui.announcing import announce
from tressette_desktop.ui.screens.screen import Room, Screen
from tressette_desktop.ui.sheets.sheet import Sheet
from tressette_desktop.ui.table.furniture import Company
from tressette_desktop.ui.table.labels import BRIGHT, QUIET, Tone
from tressette_desktop.ui.texts.cards import signal_meaning, signal_name, suit_name
from tressette_desktop.ui.texts.events import event_text
from tressette_desktop.wording import tr


class GameScreen(Screen):
    def __init__(
        self,
        room: Room,
        match: Match,
        player: Player = bot_move,
        *,
        with_dealing: bool = False,
        redo_stack: list[MatchRecord] | None = None,
    ) -> None:
        super().__init__(room)
        self.controller = Controller(match, self, player, redo_stack)
        self._with_dealing = with_dealing
        self._phase = Phase.TABLE
        self.controller.stepped.connect(self._show_step)
        self.controller.phase_changed.connect(self._on_phase_changed)

    @property
    def match(self) -> Match:
        return self.controller.match

    def enter(self) -> None:
        self.stage.hand.changed.connect(self.show_prompt)
        self.controller.set_tempo(Tempo.of(self.settings.now))
        self.controller.run(with_dealing=self._with_dealing)

    def leave(self) -> None:
        self.stage.hand.changed.disconnect(self.show_prompt)
        self.controller.close()

    def refresh(self) -> None:
        self.controller.set_tempo(Tempo.of(self.settings.now))
        self.stage.view.set_company(self.company())
        self.stage.await_sheet(self._sheet())
        self.show_prompt()

    def play(self, move: Move) -> None:
        self.controller.play(move)

    def skip(self) -> None:
        self.controller.skip_pause()

    def hold(self, is_held: bool) -> None:
        self.controller.hold(is_held)

    def sheet_buttons(self) -> list[QPushButton | None]:
        """For a deal's summary and for the ending."""
        raise NotImplementedError

    def show_prompt(self) -> None:
        self.stage.set_prompt(*self.prompt())

    def prompt(self) -> tuple[str, Tone]:
        offer, signal, step = self.stage.hand.offer, self.stage.hand.signal, self.stage.view.step
        if signal:
            return f"{signal_name(signal)}: {signal_meaning(signal)}", BRIGHT
        if offer and not offer.trick:
            return tr("Your lead"), QUIET
        if offer:
            led = offer.trick[0].card.suit
            if any(card.suit is led for card in offer.hand):
                return tr("Your turn: play {suit}", suit=suit_name(led)), QUIET
            return tr("You have no {suit}: play any card", suit=suit_name(led)), QUIET
        if step and isinstance(step.subject, TrickWon | Draw):
            return event_text(step.subject, self.names), QUIET
        return "", QUIET

    def company(self) -> Company:
        return Company(self.names, self.match.notes.levels)

    def _show_step(self, step: Step) -> None:
        travel_ms = self.controller.tempo.travel_ms(step)
        self.stage.show_step(step, self.company(), travel_ms)
        self.side.log.follow(step, self.match, self.names)
        if self.controller.tempo.wait_ms(step) or step.beat is Beat.PLAY:
            self.stage.sounds.accompany(step, travel_ms)

    def _on_phase_changed(self) -> None:
        was, self._phase = self._phase, self.controller.phase
        self.stage.hand.set_offer(self.match.deal.view(HUMAN) if self._phase is Phase.CARD else None)
        self.show_prompt()
        if self._phase is not was:
            self.stage.await_sheet(self._sheet())
            if self._phase is Phase.CARD and (text := self.prompt()[0]):
                announce(self.stage.view, text)
        self.state_changed.emit()

    def _sheet(self) -> Sheet | None:
        if self._phase in (Phase.TABLE, Phase.CARD):
            return None
        from tressette_desktop.ui.sheets.scores import deal_summary, score_sheet, sola_choice

        if self._phase is Phase.SOLA and (sola := self.match.pending_sola):
            return sola_choice(sola, self.names, self.controller.choose_sola)
        if self._phase is Phase.NEXT_DEAL:
            return deal_summary(self.match, self.names, self.sheet_buttons())
        return score_sheet(self.match, self.names, self.sheet_buttons()) if self._phase is Phase.MATCH_OVER else None
