"""The adviser gives hints and acts as the tutor. It thinks as `expert` does, from the player's view alone."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from tressette_desktop.base.wording import tr
from tressette_desktop.coach.grading import Grade
from tressette_desktop.coach.verdict import Verdict, judge, verdict_on
from tressette_desktop.controller.controller import Controller
from tressette_desktop.controller.worker import Worker
from tressette_desktop.rules.actions import Action, Move, Say, choice_in
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.catalogue import cards_for_says
from tressette_desktop.rules.view import SeatView
from tressette_desktop.ui.kit.announcing import announce
from tressette_desktop.ui.kit.sheet import Sheet
from tressette_desktop.ui.kit.widgets import button
from tressette_desktop.ui.stage.coach.advice import figures_legend, say_figures
from tressette_desktop.ui.stage.coach.explanation import hint_text
from tressette_desktop.ui.stage.coach.marking import mark_verdict
from tressette_desktop.ui.stage.coach.verdict_view import VerdictView
from tressette_desktop.ui.stage.coach.voice import Voice
from tressette_desktop.ui.stage.screen import Navigator
from tressette_desktop.ui.stage.show_me import open_show_me
from tressette_desktop.ui.stage.stage import Stage
from tressette_desktop.ui.texts.cards import card_name
from tressette_desktop.ui.texts.players import Names


class Adviser(QObject):
    hint_changed = Signal()

    def __init__(self, stage: Stage, controller: Controller, navigator: Navigator) -> None:
        super().__init__(controller)
        self._stage, self._controller, self._navigator = stage, controller, navigator
        self._worker = Worker(self)
        self._position: SeatView | None = None
        self._advice: Verdict | None = None
        """This is the verdict on the best choice in the position."""
        self._then: Callable[[Verdict], None] | None = None
        self._waiting: tuple[Action, ...] = ()
        self._hints = 0
        """So many hints have been asked for in this position. The second adds the figures."""

    @property
    def hint_text(self) -> str:
        if not self._hints or not (advice := self._advice):
            return ""
        if self._hints > 1:
            return say_figures(advice.analysis, advice.view) or figures_legend(advice.view.rules)
        return hint_text(advice, self._voice(advice))

    def follow(self, position: SeatView | None, *, thinks_ahead: bool) -> None:
        """Move on to this position, and forget all about any other."""
        if position != self._position:
            self._worker.cancel()
            self._position, self._advice, self._then, self._hints = position, None, None, 0
            self._waiting = ()
        if thinks_ahead:
            self._prepare()

    def _prepare(self) -> None:
        """Think ahead, so that the tutor keeps nobody waiting for long."""
        if (position := self._position) and not self._advice and not self._worker.is_busy:
            self._worker.start(partial(verdict_on, position, None), self._keep, self._give_up)

    def hint(self) -> None:
        if not self._waiting:  # Else an action is waiting for the tutor's word.
            self._when_advised(self._show_hint)

    def check(self, *actions: Action) -> None:
        """Take the action, or the handful, unless it is clearly costly and the player thinks again."""
        if self._position and len(set(map(choice_in, self._position.actions))) > 1:
            self._waiting = actions
            self._when_advised(partial(self._weigh, actions))
        else:
            self._controller.act(*actions)

    def close(self) -> None:
        self._worker.close()

    @property
    def _names(self) -> Names:
        return Names.at(self._controller.match)

    def _voice(self, verdict: Verdict) -> Voice:
        return Voice(verdict.view, self._names.seat, verdict.view.seat)

    def _when_advised(self, then: Callable[[Verdict], None]) -> None:
        self._then = then
        if self._advice:
            self._keep(self._advice)
        else:
            self._prepare()

    def _keep(self, advice: Verdict) -> None:
        self._advice, then, self._then = advice, self._then, None
        if then:
            self._safely(then, advice)

    def _safely(self, then: Callable[[Verdict], None], verdict: Verdict) -> None:
        try:
            then(verdict)
        except Exception:
            self._give_up()
            raise

    def _give_up(self) -> None:
        """Take the waiting action unchecked. A fault in the advice must not keep it from the table."""
        actions, self._waiting, self._then, self._hints = self._waiting, (), None, 0
        if actions:
            self._controller.act(*actions)

    def _show_hint(self, advice: Verdict) -> None:
        self._controller.mark_as_helped()
        self._hints = self._hints % 2 + 1
        mark_verdict(self._stage.hand, advice, with_figures=self._hints > 1)
        self._stage.hand.point_at(advice.best if isinstance(advice.best, Card) else None)
        if handled := cards_for_says(advice.view):
            self._stage.hand.choose(handled[say] for say in advice.analysis.plan)
        elif isinstance(advice.best, Say):
            self._stage.action_bar.mark(advice.best)
        self.hint_changed.emit()
        listed = "; ".join(f"{card_name(each)} {figure}" for each, figure in self._stage.view.emphasis.notes.items())
        announce(self._stage.view, f"{self.hint_text} {listed}")

    def _weigh(self, actions: tuple[Action, ...], advice: Verdict) -> None:
        if [*map(choice_in, actions)] == [advice.best]:
            self._worker.cancel()
            self._act_or_warn(actions, advice)
        else:
            job = partial(judge, advice.view, actions, advice.analysis)
            self._worker.start(job, partial(self._safely, partial(self._act_or_warn, actions)), self._give_up)

    def _act_or_warn(self, actions: tuple[Action, ...], verdict: Verdict) -> None:
        if verdict.grade >= Grade.MISTAKE:
            self._controller.mark_as_helped(*actions)
            self._stage.open_popup(partial(self._warning, actions, verdict))
        self._waiting = ()
        if verdict.grade < Grade.MISTAKE:
            self._controller.act(*actions)

    def _warning(self, actions: tuple[Action, ...], verdict: Verdict) -> Sheet:
        def go_on() -> None:
            self._stage.close_popup()
            self._controller.act(*actions)

        told = VerdictView(verdict, self._voice(verdict), self._stage.view.art)
        told.connect_to(partial(open_show_me, self._stage, verdict, self._names, self.hint), self._navigator.go)
        return Sheet(
            tr("Take it back?"),
            [told],
            [
                button(tr("Play It Anyway") if isinstance(actions[0], Move) else tr("Go On Anyway"), go_on),
                None,
                button(tr("Take It Back"), self._stage.close_popup, "primary"),
            ],
        )
