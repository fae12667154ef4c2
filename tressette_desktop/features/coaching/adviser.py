"""The adviser gives hints and acts as the tutor. It thinks as `expert` does, from the player's view alone."""

from collections.abc import Callable
from functools import partial
from threading import Event

from PySide6.QtCore import QObject, Signal

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr
from tressette_desktop.coach.grading import Grade
from tressette_desktop.coach.verdict import Verdict, judge, verdict_on
from tressette_desktop.controller.controller import Controller
from tressette_desktop.controller.worker import Worker
from tressette_desktop.rules.actions import Action, Move, Say, choice_in
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.catalogue import cards_for_says
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.view import SeatView
from tressette_desktop.ui.kit.announcing import announce
from tressette_desktop.ui.kit.sheet import Sheet
from tressette_desktop.ui.kit.widgets import Part, button, label
from tressette_desktop.ui.stage.coach.advice import card_figures, figures_legend, say_figures
from tressette_desktop.ui.stage.coach.explanation import hint_text, verdict_text
from tressette_desktop.ui.stage.coach.voice import Voice
from tressette_desktop.ui.stage.show_me import ShowMe
from tressette_desktop.ui.stage.stage import Stage
from tressette_desktop.ui.table.card_row import CardRow
from tressette_desktop.ui.table.marks import CardMark
from tressette_desktop.ui.texts.cards import card_name
from tressette_desktop.ui.texts.players import Names


class Adviser(QObject):
    hint_changed = Signal()

    def __init__(self, stage: Stage, controller: Controller) -> None:
        super().__init__(controller)
        self._stage, self._controller = stage, controller
        self._worker = Worker(self)
        self._position: SeatView | None = None
        self._advice: Verdict | None = None
        """This is the verdict on the best choice in the position."""
        self._then: Callable[[Verdict], None] | None = None
        self._waiting: tuple[Action, ...] = ()
        self._is_hinting = False

    @property
    def hint_text(self) -> str:
        if self._is_hinting and (advice := self._advice):
            legend = say_figures(advice.analysis, advice.view) or figures_legend(advice.view.rules)
            text = hint_text(advice, self._voice(advice))
            return text if cards_for_says(advice.view) else f"{text}\n{legend}"
        return ""

    def follow(self, position: SeatView | None, *, thinks_ahead: bool) -> None:
        """Move on to this position, and forget all about any other."""
        if position != self._position:
            self._worker.cancel()
            self._position, self._advice, self._then, self._is_hinting = position, None, None, False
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
        actions, self._waiting, self._then, self._is_hinting = self._waiting, (), None, False
        if actions:
            self._controller.act(*actions)

    def _show_hint(self, advice: Verdict) -> None:
        self._controller.mark_as_helped()
        self._is_hinting = True
        card, figures = advice.best if isinstance(advice.best, Card) else None, card_figures(advice.analysis)
        self._stage.hand.mark(card, figures)
        self._stage.hand.point_at(card)
        if handled := cards_for_says(advice.view):
            self._stage.hand.choose(handled[say] for say in advice.analysis.plan)
        elif isinstance(advice.best, Say):
            self._stage.action_bar.mark(advice.best)
        self.hint_changed.emit()
        listed = "; ".join(f"{card_name(each)} {figure}" for each, figure in figures.items())
        announce(self._stage.view, f"{self.hint_text} {listed}")

    def _weigh(self, actions: tuple[Action, ...], advice: Verdict) -> None:
        if [*map(choice_in, actions)] == [advice.best]:
            self._worker.cancel()
            self._act_or_warn(actions, advice)
        else:
            job = partial(_worst_verdict, advice, actions, _positions_within(self._controller.match.deal, actions))
            self._worker.start(job, partial(self._safely, partial(self._act_or_warn, actions)), self._give_up)

    def _act_or_warn(self, actions: tuple[Action, ...], verdict: Verdict) -> None:
        if verdict.grade >= Grade.MISTAKE:
            self._controller.mark_as_helped(*actions)
            self._stage.open_popup(partial(self._warning, actions, verdict))
        self._waiting = ()
        if verdict.grade < Grade.MISTAKE:
            self._controller.act(*actions)

    def _warning(self, actions: tuple[Action, ...], verdict: Verdict) -> Sheet:
        def after_closing(then: Callable[[], None]) -> Callable[[], None]:
            def run() -> None:
                self._stage.close_popup()
                then()

            return run

        def show_me() -> Sheet:
            close = button(tr("Close"), after_closing(self.hint), "primary")
            return ShowMe(verdict, self._voice(verdict), self._names, self._stage.view.art, close)

        body: list[Part] = [label(verdict_text(verdict, self._voice(verdict)), wrap=True, centred=True)]
        card = cards_for_says(verdict.view).get(verdict.played) if isinstance(verdict.played, Say) else verdict.played
        if card is not None:
            cards = [*(play.card for play in verdict.view.trick), card]
            body.insert(0, CardRow(self._stage.view.art, cards, 7, marks={card: CardMark.MINE}))
        show = partial(self._stage.open_popup, show_me) if verdict.illustration else after_closing(self.hint)
        return Sheet(
            tr("Take it back?"),
            body,
            [
                button(
                    tr("Play It Anyway") if isinstance(actions[0], Move) else tr("Go On Anyway"),
                    after_closing(partial(self._controller.act, *actions)),
                ),
                None,
                button(tr("Show Me"), show),
                button(tr("Take It Back"), self._stage.close_popup, "primary"),
            ],
        )


def _positions_within(deal: Deal, actions: tuple[Action, ...]) -> list[SeatView]:
    """Return the positions in which the later actions of a handful are taken."""
    ahead, positions = deal.after(len(deal.actions)), []
    for action in actions[:-1]:
        ahead.apply(action)
        positions.append(ahead.view(HUMAN))
    return positions


def _worst_verdict(advice: Verdict, actions: tuple[Action, ...], later: list[SeatView], stop: Event) -> Verdict:
    first, *others = map(choice_in, actions)
    verdicts = [verdict_on(view, choice, stop) for view, choice in zip(later, others, strict=True)]
    return max([judge(advice.view, first, advice.analysis, stop), *verdicts], key=lambda each: (each.grade, each.cost))
