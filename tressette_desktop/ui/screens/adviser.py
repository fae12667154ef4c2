"""The hint and the tutor: what `expert` makes of the human's position, from the human's view alone."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from tressette_desktop.bots.analysis import analyse
from tressette_desktop.bots.decision import Analysis
from tressette_desktop.bots.grading import Grade, Verdict, judge
from tressette_desktop.controller.bot_turns import thinking_seed
from tressette_desktop.controller.controller import Controller
from tressette_desktop.controller.worker import Worker
from tressette_desktop.rules.actions import Action, Move, Say, choice_in
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.view import SeatView
from tressette_desktop.ui.announcing import announce
from tressette_desktop.ui.card_row import CardRow
from tressette_desktop.ui.sheets.sheet import Sheet
from tressette_desktop.ui.stage.stage import Stage
from tressette_desktop.ui.texts.advice import (
    advice_text,
    card_figures,
    choice_name,
    decimal,
    figures_legend,
    say_figures,
)
from tressette_desktop.ui.texts.cards import capitalised, card_name
from tressette_desktop.ui.widgets import Part, button, label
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
        self._waiting_action: Action | None = None
        self._is_hinting = False

    @property
    def hint_text(self) -> str:
        if self._is_hinting and self._position and self._analysis:
            rules, best = self._position.rules, self._analysis.decision.action
            named = f"{choice_name(best, rules)}. " if isinstance(best, Say) else ""
            legend = say_figures(self._analysis, rules) or figures_legend(rules)
            return f"{named}{advice_text(self._analysis, self._position)}\n{legend}"
        return ""

    def follow(self, position: SeatView | None) -> None:
        """Forget all about any other position."""
        if position != self._position:
            self._worker.cancel()
            self._position, self._analysis, self._then, self._is_hinting = position, None, None, False
            self._waiting_action = None

    def prepare(self) -> None:
        """Think ahead, so that the tutor keeps nobody waiting."""
        if (position := self._position) and not self._analysis and not self._worker.is_busy:
            self._worker.start(partial(analyse, position, thinking_seed(position)), self._keep, self._give_up)

    def hint(self) -> None:
        if self._then is None:  # Else an action is waiting for the tutor's word.
            self._when_analysed(self._show_hint)

    def check(self, action: Action) -> None:
        """Take the action, unless it is clearly costly and the player thinks again."""
        if self._position and len(set(map(choice_in, self._position.actions))) > 1:
            self._waiting_action = action
            self._when_analysed(partial(self._act_or_warn, action))
        else:
            self._controller.act(action)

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
        self._waiting_action = None

    def _give_up(self) -> None:
        """A fault in the advice must not keep the player's action from the table."""
        action, self._waiting_action, self._then, self._is_hinting = self._waiting_action, None, None, False
        if action:
            self._controller.act(action)

    def _show_hint(self, position: SeatView, analysis: Analysis) -> None:
        self._mark_as_helped()
        self._is_hinting = True
        best, figures = choice_in(analysis.decision.action), card_figures(analysis)
        card = best if isinstance(best, Card) else None
        self._stage.hand.mark(card, figures)
        self._stage.hand.point_at(card)
        self.hint_changed.emit()
        named = f"{capitalised(card_name(card))}. " if card else ""
        listed = "; ".join(f"{card_name(each)} {figure}" for each, figure in figures.items())
        announce(self._stage.view, f"{named}{self.hint_text} {listed}")

    def _act_or_warn(self, action: Action, position: SeatView, analysis: Analysis) -> None:
        verdict = judge(position, choice_in(action), analysis)
        if verdict.grade < Grade.MISTAKE:
            self._waiting_action = None
            self._controller.act(action)
        else:
            self._mark_as_helped()
            self._stage.open_popup(partial(self._warning, action, position, verdict))

    def _warning(self, action: Action, position: SeatView, verdict: Verdict) -> Sheet:
        def after_closing(then: Callable[[], None]) -> Callable[[], None]:
            def run() -> None:
                self._stage.close_popup()
                then()

            return run

        points, best = decimal(verdict.cost), verdict.best
        if isinstance(best, Say):
            cost = tr("Better by about {points}: {card}.", card=choice_name(best, position.rules), points=points)
        else:
            cost = tr("Another card does about {points} points better, on what you can know.", points=points)
        body: list[Part] = [label(cost, wrap=True, centred=True)]
        if isinstance(card := verdict.played, Card):
            body.insert(
                0, CardRow(self._stage.view.art, [*(play.card for play in position.trick), card], 7, ringed=card)
            )
        return Sheet(
            tr("Take it back?"),
            body,
            [
                button(
                    tr("Play It Anyway") if isinstance(action, Move) else tr("Go On Anyway"),
                    after_closing(partial(self._controller.act, action)),
                ),
                None,
                button(tr("Show Me"), after_closing(self.hint)),
                button(tr("Take It Back"), self._stage.close_popup, "primary"),
            ],
        )

    def _mark_as_helped(self) -> None:
        self._controller.set_notes(replace(self._controller.match.notes, used_hints=True))
