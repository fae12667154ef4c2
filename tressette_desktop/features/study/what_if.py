"""A what-if branches from a line: any seat may play another card, by hand or by a bot. Nothing in it is stored."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.wording import tr
from tressette_desktop.controller.bot_turns import bot_action
from tressette_desktop.controller.offer import Offer
from tressette_desktop.controller.worker import Worker
from tressette_desktop.features.study.branch import Branch
from tressette_desktop.features.study.line import StudyLine
from tressette_desktop.features.study.what_if_controls import WhatIfControls
from tressette_desktop.rules.actions import Action, Move
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.rewind import rewound
from tressette_desktop.ui.stage.screen import Context
from tressette_desktop.ui.texts.players import Names

OWN_SEAT_LEVEL = "expert"
"""This level plays the player's own cards when the bots finish a deal."""


class WhatIf(StudyLine):
    offers_second_tries = False
    is_a_branch = True

    def __init__(
        self, context: Context, lines: Sequence[StudyLine], real: StudyLine, branch: Branch | None = None
    ) -> None:
        """`real` is one of the `lines` on the screen. Without a `branch`, the what-if begins as a copy of it."""
        self.branch = branch or Branch.of(real)
        super().__init__(self.branch.match)
        self._context, self._lines, self.real = context, lines, real
        self._worker, self._count = Worker(self), 0
        self._is_finishing = False
        self.controls = self._controls = WhatIfControls()
        self._controls.finish.clicked.connect(self._toggle_finishing)
        self._controls.seat_chosen.connect(self._sit_in)

    @property
    def title(self) -> str:
        return tr("What if")

    def show_moment(self, count: int) -> None:
        self._count = count
        self._show_controls()

    def offer(self, count: int) -> Offer | None:
        moment = self.deal.after(count)
        if moment.decider is None or self._worker.is_busy:
            return None
        offer = Offer.of(moment, moment.decider)
        return offer if offer.cards or moment.decider == HUMAN else None

    def take(self, count: int, actions: tuple[Action, ...]) -> None:
        """Choosing what the line already has only steps along it."""
        if tuple(action for _, action in self.deal.actions[count : count + len(actions)]) != actions:
            self._play(count, actions)
            self._ask_bot()
        self.changed.emit(count + len(actions))

    def prompt(self, count: int) -> str:
        moment = self.deal.after(count)
        if self._worker.is_busy or moment.decider is None:
            return tr("The computer is playing…") if self._worker.is_busy else ""
        if moment.decider == HUMAN:
            return tr("Choose for yourself")
        return tr("Choose a card for {name}", name=Names.at(self.match).seat(moment.turn))

    def retranslate(self) -> None:
        self._show_controls()

    def close(self) -> None:
        """Unlike other lines, a what-if is never shown again."""
        self._worker.close()
        self._controls.deleteLater()
        self.deleteLater()

    def _play(self, count: int, actions: Sequence[Action]) -> None:
        """The line gets a new match, since the coach may still be reading the old one."""
        self.match = Match(rewound(self.match.record, self.index, count))
        for action in actions:
            self.deal.apply(action)
        self.branch = replace(self.branch, match=self.match)

    def _ask_bot(self) -> None:
        """Only cards are chosen by hand for the other seats, so their bots make any bid or call."""
        deal = self.deal
        if (seat := deal.decider) is None:
            self._is_finishing = False
        elif self._is_finishing or (seat != HUMAN and not isinstance(deal.legal_actions()[0], Move)):
            level = OWN_SEAT_LEVEL if seat == HUMAN else self.match.notes.levels[seat]
            self._worker.start(partial(bot_action, deal.view(seat), level), self._on_bot_action)

    def _on_bot_action(self, action: Action) -> None:
        self._play(len(self.deal.actions), [action])
        self._ask_bot()
        self.changed.emit(len(self.deal.actions))

    def _toggle_finishing(self) -> None:
        self._is_finishing = not self._is_finishing
        self._worker.cancel()
        if self._is_finishing:
            self._play(self._count, ())
        self._ask_bot()
        self.changed.emit(len(self.deal.actions))

    def _sit_in(self, seat: int) -> None:
        self._context.navigator.go("sit_in", self._lines, self.branch.from_seat(seat, self._count))

    def _show_controls(self) -> None:
        self._controls.show_branch(
            self.branch, can_go_on=not self.deal.after(self._count).is_over, is_finishing=self._is_finishing
        )
