"""The controller runs a match: it takes the human's actions, asks the bots for theirs, and paces the table."""

from collections.abc import Iterable
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, Signal

from tressette_desktop.base.human import HUMAN
from tressette_desktop.controller.automatic import Automatic
from tressette_desktop.controller.bot_work import BotWork
from tressette_desktop.controller.even_pace import EvenPace
from tressette_desktop.controller.offer import Offer
from tressette_desktop.controller.pacer import Pacer
from tressette_desktop.controller.snapshot import snapshot_of
from tressette_desktop.controller.storyboard import Beat, Step, action_steps, dealing_steps
from tressette_desktop.controller.tempo import Tempo
from tressette_desktop.controller.worker import Worker
from tressette_desktop.rules.actions import Action, Move, Say
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.claim import claimed_order
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.events import Secrecy
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchNotes, MatchRecord
from tressette_desktop.rules.rewind import before_last_decision, decisions_of, rewound
from tressette_desktop.rules.turns import question_asked
from tressette_desktop.rules.view import SeatView


class Phase(Enum):
    """The phase tells what the match is waiting for."""

    TABLE = auto()
    """A bot is thinking, or the table is still showing earlier steps."""
    CARD = auto()
    QUESTION = auto()
    """The human has something to say before play goes on."""
    NEXT_DEAL = auto()
    MATCH_OVER = auto()


class Controller(QObject):
    """The match changes at once, and the table follows step by step. Any method may be called at any moment."""

    changed = Signal()
    helped = Signal(tuple)
    """The player got help. The signal carries any actions that the tutor stopped."""
    stepped = Signal(Step)
    phase_changed = Signal()

    def __init__(
        self,
        match: Match,
        bots: BotWork,
        parent: QObject | None = None,
        redo_stack: list[MatchRecord] | None = None,
    ) -> None:
        """The match must have its seed and levels. Nothing happens until `run`."""
        super().__init__(parent)
        self.match = match
        self._bots = bots
        self._even_pace = EvenPace(bots.player, bots.time_thought)
        self._pacer = Pacer(self)
        self._pacer.stepped.connect(self._on_step)
        self._pacer.drained.connect(self._on_drained)
        self._worker = Worker(self)
        self._ready: Action | None = None
        """This action is decided, and waits for the table to catch up."""
        self._automatic = Automatic()
        self._tempo = Tempo()
        self._claimed_at: MatchRecord | None = None
        self.redo_stack = [] if redo_stack is None else redo_stack
        self._has_ended = bool(match.winners)
        self.is_skipping = False
        self._is_running = False

    @property
    def phase(self) -> Phase:
        match = self.match
        if not self._is_running or self.is_skipping or not self._pacer.is_on_last_step:
            return Phase.TABLE
        if match.deal.decider not in (HUMAN, None) or self._ready:
            return Phase.TABLE
        if not match.deal.is_over and not question_asked(match.deal.game, match.deal):
            return Phase.CARD
        if self._pacer.is_timing:
            return Phase.TABLE
        if not match.deal.is_over:
            return Phase.QUESTION
        return Phase.MATCH_OVER if self._has_ended else Phase.NEXT_DEAL

    @property
    def is_asking(self) -> bool:
        return self.phase in (Phase.CARD, Phase.QUESTION)

    @property
    def offer(self) -> Offer | None:
        return Offer.of(self.match.deal, with_claim=True) if self.is_asking else None

    @property
    def position(self) -> SeatView | None:
        """Return the human's view, while a decision is awaited."""
        return self.match.deal.view(HUMAN) if self.is_asking else None

    @property
    def is_caught_up(self) -> bool:
        """Return whether the table shows all that has happened."""
        return self._pacer.is_on_last_step

    @property
    def is_waiting(self) -> bool:
        """Return whether nothing more will happen until the player acts."""
        return self.phase is not Phase.TABLE and not self._pacer.is_timing

    @property
    def is_claiming(self) -> bool:
        """Return whether the tricks that the human has claimed are being played out."""
        claimed = self._claimed_at
        return claimed is not None and len(claimed.deals) == len(self.match.deals) and self.match.deal.has_cards_to_play

    @property
    def tempo(self) -> Tempo:
        return self._pacer.tempo

    @property
    def can_undo(self) -> bool:
        return self._has_decided_in(self.match.deals)

    @property
    def can_redo(self) -> bool:
        return bool(self.redo_stack)

    def set_tempo(self, tempo: Tempo) -> None:
        self._tempo = tempo
        self._keep_pace()

    def set_automatic(self, automatic: Automatic) -> None:
        before, self._automatic = self._automatic, automatic
        if automatic != before and self._is_running and self.match.deal.decider == HUMAN:
            self._save_and_ask_next()
            self._go_on_when_shown()

    def set_notes(self, notes: MatchNotes) -> None:
        if notes != self.match.notes:
            self.match.notes = notes
            self.changed.emit()

    def mark_as_helped(self, *attempted: Action) -> None:
        self.helped.emit(attempted)
        self.set_notes(replace(self.match.notes, used_hints=True))

    def run(self, *, with_dealing: bool = False) -> None:
        """Show the match as it stands, and play on from there."""
        self._is_running, self.is_skipping = True, False
        self._proceed(dealing_steps(self.match) if with_dealing else [Step(Beat.JUMP, snapshot_of(self.match))])

    def close(self) -> None:
        self._is_running = False
        self._pacer.stop()
        self._worker.close()

    def act(self, *actions: Action) -> None:
        """Apply the human's action or handful, if a decision is awaited. An illegal action raises."""
        if self.is_asking:
            events = [event for action in actions for event in self.match.deal.apply(action)]
            self.redo_stack.clear()
            self._proceed(action_steps(self.match, events))

    def claim(self) -> None:
        """Play out the rest for the human, if it is provably theirs. The record holds the cards like any others."""
        if (offer := self.offer) and offer.may_claim:
            self._claimed_at = self.match.record
            self.act(Move(claimed_order(self.match.deal.view(HUMAN))[0]))

    def go_on(self) -> None:
        """Leave a deal's summary for the next deal or the ending."""
        if self.phase is not Phase.NEXT_DEAL:
            return
        if self.match.winners:
            self._has_ended = True
            has_won = self.match.rules.side_of(HUMAN) in self.match.winners
            snapshot = snapshot_of(self.match)
            victory = [Step(Beat.VICTORY, snapshot, self.match.scores[-1])] if has_won else []
            self._pacer.show([*victory, Step(Beat.REST, snapshot)])
            return
        assert self.match.notes.seed is not None
        self.match.deal_next(self.match.notes.seed)
        self._proceed(dealing_steps(self.match))

    def skip_to_result(self) -> None:
        """With the human eliminated, let the others finish out of sight."""
        if self.phase is Phase.NEXT_DEAL and HUMAN not in self.match.seats:
            self.is_skipping = True
            self._worker.start(partial(self._bots.play_out, self.match.record), self._show_result, self.run)
            self.phase_changed.emit()

    def hold(self, is_held: bool) -> None:
        """Keep the bots waiting while the player looks at something else."""
        self._pacer.hold(is_held)

    def skip_pause(self) -> bool:
        return self._pacer.skip()

    def undo(self) -> None:
        """Go back to the human's last real choice, past any that the table made for them and would make again."""
        match, earlier = self.match, None
        while record := before_last_decision(match, HUMAN, with_routine=not self._automatic.says_routine):
            match, earlier = Match(record), record
            if not self._automatic.action_in(match.deal):
                break
        if earlier:
            claimed = self._claimed_at
            is_claimed_card = claimed and len(claimed.deals) == len(earlier.deals) and match.deal.has_cards_to_play
            self._go_back(claimed if claimed and is_claimed_card else earlier)

    def replay_deal(self) -> None:
        self._go_back(rewound(self.match.record, len(self.match.deals) - 1, 0), with_dealing=True)

    def redo(self) -> None:
        if self.redo_stack:
            self._restore(self.redo_stack.pop())

    @property
    def _is_seen_begun(self) -> bool:
        """Return whether another seat was seen to act. Offering Redo otherwise would betray a secret decision."""
        return any(taken.seat != HUMAN for taken in self.match.deal.known_to(HUMAN).history)

    def _has_decided_in(self, deals: Iterable[Deal]) -> bool:
        return any(decisions_of(deal, HUMAN, with_routine=not self._automatic.says_routine) for deal in deals)

    def _go_back(self, earlier: MatchRecord, *, with_dealing: bool = False) -> None:
        if self._has_decided_in([self.match.deal]) or len(earlier.deals) < len(self.match.deals) or self._is_seen_begun:
            self.redo_stack.append(self.match.record)
        if self._has_decided_in(self.match.deals[len(earlier.deals) - 1 :]):
            self.match.notes = replace(self.match.notes, used_undo=True)
        self._restore(earlier, with_dealing=with_dealing)

    def _restore(self, record: MatchRecord, *, with_dealing: bool = False) -> None:
        self.match = Match(replace(record, notes=self.match.notes))
        self._has_ended, self._claimed_at = False, None
        self.run(with_dealing=with_dealing)

    def _show_result(self, finished: MatchRecord) -> None:
        self.match, self._has_ended = Match(replace(finished, notes=self.match.notes)), True
        self.run()

    def _proceed(self, steps: list[Step]) -> None:
        """Have the change saved and shown, and let the next bot think meanwhile."""
        self._save_and_ask_next()
        self._keep_pace()
        self._pacer.show(steps)

    def _keep_pace(self) -> None:
        self._pacer.tempo = self._tempo.hurried() if self.is_claiming else self._tempo

    def _save_and_ask_next(self) -> None:
        self._worker.cancel()
        self._ready = None
        self.changed.emit()
        deal = self.match.deal
        if deal.decider == HUMAN:
            claimed = self._claimed_cards(deal.view(HUMAN)) if self.is_claiming else []
            self._ready = Move(claimed[0]) if claimed else self._automatic.action_in(deal)
        elif deal.decider is not None:
            player = self._even_pace if deal.secret_call else self._bots.player
            think = partial(player, deal.view(deal.decider), self.match.notes.levels[deal.decider])
            self._worker.start(think, self._on_bot_decided)

    @staticmethod
    def _claimed_cards(view: SeatView) -> list[Card]:
        """Return the cards to play, next first. From the other hand that the human plays, any legal card will do."""
        return claimed_order(view) if view.turn == HUMAN else view.legal_cards()

    def _on_bot_decided(self, action: Action) -> None:
        deal = self.match.deal
        if isinstance(action, Say) and deal.game.secrecy(action) is Secrecy.SECRET:
            deal.apply(action)  # At once and unseen: not even a pause may give it away.
            self._save_and_ask_next()
        else:
            self._ready = action
        self._go_on_when_shown()

    def _go_on_when_shown(self) -> None:
        if self._pacer.is_idle:
            self._on_drained()
        else:
            self.phase_changed.emit()

    def _on_step(self, step: Step) -> None:
        self.stepped.emit(step)
        self.phase_changed.emit()

    def _on_drained(self) -> None:
        if self._ready:
            self._proceed(action_steps(self.match, self.match.deal.apply(self._ready)))
        else:
            self.phase_changed.emit()
