"""A `GameScreen` plays a game on the stage. A match and a lesson both build on it."""

from PySide6.QtWidgets import QPushButton, QWidget

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr
from tressette_desktop.controller.automatic import Automatic
from tressette_desktop.controller.bot_turns import Player, bot_action
from tressette_desktop.controller.controller import Controller, Phase
from tressette_desktop.controller.offer import Offer
from tressette_desktop.controller.storyboard import Beat, Step
from tressette_desktop.controller.tempo import Tempo
from tressette_desktop.rules.actions import Action
from tressette_desktop.rules.events import Laid, Said, Transfer, TrickWon
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.standings import games_before, games_won
from tressette_desktop.ui.games.catalogue import wording_of
from tressette_desktop.ui.games.narration import event_text
from tressette_desktop.ui.kit.announcing import announce
from tressette_desktop.ui.kit.sheet import Sheet
from tressette_desktop.ui.stage.question_sheet import question_sheet
from tressette_desktop.ui.stage.score_sheets import deal_summary, score_sheet
from tressette_desktop.ui.stage.screen import Context, Screen
from tressette_desktop.ui.table.furniture import Company
from tressette_desktop.ui.table.labels import BRIGHT, PAPER, QUIET, Tone
from tressette_desktop.ui.texts.cards import signal_meaning, signal_name


class GameScreen(Screen):
    def __init__(
        self,
        context: Context,
        match: Match,
        player: Player = bot_action,
        *,
        with_dealing: bool = False,
        redo_stack: list[MatchRecord] | None = None,
    ) -> None:
        super().__init__(context)
        self.controller = Controller(match, self, player, redo_stack)
        self._with_dealing = with_dealing
        self.offer: Offer | None = None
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
        offer, signal, step = self.offer, self.stage.hand.signal, self.step
        if signal:
            return tr(
                "“{signal}” means “{meaning}”", signal=signal_name(signal), meaning=signal_meaning(signal)
            ), BRIGHT
        if offer and offer.view.says:
            return wording_of(offer.rules).prompt_for(offer.view, self.names), PAPER
        if offer:
            return wording_of(offer.rules).card_prompt(offer), QUIET if offer.seat == HUMAN else BRIGHT
        if step and isinstance(step.subject, TrickWon | Transfer | Said | Laid):
            return event_text(step.subject, self.names), QUIET
        return "", QUIET

    def make_offer(self, offer: Offer | None) -> None:
        self.offer = offer
        self.stage.hand.set_offer(offer)

    def automatic(self) -> Automatic:
        return Automatic(self.settings.now.auto_declare)

    def company(self) -> Company:
        games = games_won(self.match) if self.controller.is_caught_up else games_before(self.match)
        return Company(self.names, self.match.notes.levels, games=games)

    def _show_step(self, step: Step) -> None:
        self.step, travel_ms = step, self.controller.tempo.travel_ms(step)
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
            return deal_summary(self.match.scores[-1], self.names, self.sheet_buttons(), self.report())
        return score_sheet(self.match, self.names, self.sheet_buttons(), self.report())
