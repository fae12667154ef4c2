"""The hint and the tutor: what `expert` makes of the human's position, from the human's view alone."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from tressette_desktop.bots.analysis import Analysis, analyse
from tressette_desktop.bots.grading import Grade, Verdict, judge
from tressette_desktop.controller.controller import Controller
from tressette_desktop.controller.seating import thinking_seed
from tressette_desktop.controller.worker import Worker
from tressette_desktop.rules.tricks import Move
from tressette_desktop.rules.view import SeatView
from tressette_desktop.ui.announcing import announce
from tressette_desktop.ui.card_row import CardRow
from tressette_desktop.ui.sheets.sheet import Sheet
from tressette_desktop.ui.stage.stage import Stage
from tressette_desktop.ui.texts.advice import advice_text, decimal, figures_legend
from tressette_desktop.ui.texts.cards import capitalised, card_name
from tressette_desktop.ui.widgets import button, label
from tressette_desktop.wording import tr


class Adviser(QObject):
    hint_changed = Signal()

    def __init__(self, stage: Stage, controller: Controller) -> None:
        super().__init__(controller)
        self._stage, self._controller = stage, controller
        self._worker = Worker(self)
        self._position: SeatView | None = None
        self._analysis: Analysis | None = None
        self._then: Callable[[SeatView, Analysis], None] | None = None
        self._waiting_move: Move | None = None
        self._is_hinting = False

    @property
    def hint_text(self) -> str:
        if self._is_hinting and self._position and self._analysis:
            return f"{advice_text(self._analysis, self._position)}\n{figures_legend(self._position.rules)}"
        return ""

    def follow(self, position: SeatView | None) -> None:
        """Forget all about any other position."""
        if position != self._position:
            self._worker.cancel()
            self._position, self._analysis, self._then, self._is_hinting = position, None, None, False
            self._waiting_move = None

    def prepare(self) -> None:
        """Think ahead, so that the tutor keeps nobody waiting."""
        if (position := self._position) and not self._analysis and not self._worker.is_busy:
            self._worker.start(partial(analyse, position, thinking_seed(position)), self._keep, self._give_up)

    def hint(self) -> None:
        if self._then is None:  # Else a card is waiting for the tutor's word.
            self._when_analysed(self._show_hint)

    def check(self, move: Move) -> None:
        """Play the move, unless it is clearly costly and the player thinks again."""
        if self._position and len(self._position.legal_cards()) > 1:
            self._waiting_move = move
            self._when_analysed(partial(self._play_or_warn, move))
        else:
            self._controller.play(move)

    def close(self) -> None:
        self._worker.close()

    def _when_analysed(self, then: Callable[[SeatView, Analysis], None]) -> None:
        self._then = then
        if self._analysis:
            self._keep(self._analysis)
        else:
            self.prepare()

    def _keep(self, analysis: Analysis) -> None:
        self._analysis, then, self._then = analysis, self._then, None
        try:
            if then and self._position:
                then(self._position, analysis)
        except Exception:
            self._give_up()
            raise
        self._waiting_move = None

    def _give_up(self) -> None:
        """A fault in the advice must not keep the player's card from the table."""
        move, self._waiting_move, self._then, self._is_hinting = self._waiting_move, None, None, False
        if move:
            self._controller.play(move)

    def _show_hint(self, _position: SeatView, analysis: Analysis) -> None:
        self._mark_as_helped()
        self._is_hinting = True
        best = analysis.decision.move.card
        self._stage.hand.mark(best, {card: decimal(value.points) for card, value in analysis.values.items()})
        self._stage.hand.point_at(best)
        self.hint_changed.emit()
        figures = "; ".join(f"{card_name(card)} {decimal(value.points)}" for card, value in analysis.values.items())
        announce(self._stage.view, f"{capitalised(card_name(best))}. {self.hint_text} {figures}")

    def _play_or_warn(self, move: Move, position: SeatView, analysis: Analysis) -> None:
        verdict = judge(position, move.card, analysis)
        if verdict.grade < Grade.MISTAKE:
            self._waiting_move = None
            self._controller.play(move)
        else:
            self._mark_as_helped()
            self._stage.open_popup(partial(self._warning, move, position, verdict))

    def _warning(self, move: Move, position: SeatView, verdict: Verdict) -> Sheet:
        def after_closing(action: Callable[[], None]) -> Callable[[], None]:
            def run() -> None:
                self._stage.close_popup()
                action()

            return run

        cost = tr("Another card does about {points} points better, on what you can know.", points=decimal(verdict.cost))
        trick = CardRow(self._stage.view.art, [*(play.card for play in position.trick), move.card], 7, ringed=move.card)
        return Sheet(
            tr("Take it back?"),
            [trick, label(cost, wrap=True, centred=True)],
            [
                button(tr("Play It Anyway"), after_closing(partial(self._controller.play, move))),
                None,
                button(tr("Show Me"), after_closing(self.hint)),
                button(tr("Take It Back"), self._stage.close_popup, "primary"),
            ],
        )

    def _mark_as_helped(self) -> None:
        self._controller.set_notes(replace(self._controller.match.notes, used_hints=True))
