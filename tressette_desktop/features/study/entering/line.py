"""An entered line is a deal that the player is writing down. An entry replaces what stood at its moment."""

from collections.abc import Sequence
from dataclasses import replace

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.refusals import IllegalError
from tressette_desktop.base.wording import tr, trn
from tressette_desktop.controller.offer import Offer
from tressette_desktop.features.study.entering.accusi_dialog import AccusiDialog
from tressette_desktop.features.study.entering.controls import EntryControls
from tressette_desktop.features.study.entering.draft import Draft
from tressette_desktop.features.study.line import StudyLine
from tressette_desktop.rules.accusi import Accuso
from tressette_desktop.rules.actions import Action, Move, Say
from tressette_desktop.rules.cards import PACK
from tressette_desktop.rules.evidence import Terminology
from tressette_desktop.rules.partial_deal import PartialDeal
from tressette_desktop.rules.tricks import Play
from tressette_desktop.rules.turns import question_asked
from tressette_desktop.ui.games.catalogue import wording_of
from tressette_desktop.ui.games.narration import event_text
from tressette_desktop.ui.kit.announcing import announce
from tressette_desktop.ui.stage.screen import Context
from tressette_desktop.ui.table.words import SayWords
from tressette_desktop.ui.texts.cards import accuso_phrase, capitalised, signal_name, the_card
from tressette_desktop.ui.texts.players import Names


class EnteredLine(StudyLine):
    offers_second_tries = False

    def __init__(self, context: Context, draft: Draft, *, is_changed: bool) -> None:
        """A draft that `is_changed` is kept at once, and any other at its first change."""
        self._context, self.draft, self._fit = context, draft, draft.fitted()
        super().__init__(self._fit.match)
        self._earlier: list[Draft] = []
        self._count = len(self.deal.actions)
        self.controls = self.entry = entry = EntryControls()
        entry.field.typed.connect(self._enter_typed)
        entry.field.refused.connect(lambda text: entry.tell(text, is_refusal=True))
        entry.field.undone.connect(self._undo)
        entry.field.taken_back.connect(self._take_back)
        entry.take_back.clicked.connect(self._take_back)
        entry.picker.picked.connect(lambda card: self._enter_typed([Move(card, entry.signal)]))
        entry.signal_armed.connect(self._show_picker)
        entry.said.connect(self._enter)
        entry.cut.clicked.connect(lambda: self._change(self.draft.up_to(self._moment)))
        entry.no_accusi.clicked.connect(lambda: self._store_accusi(()))
        for each in (entry.accusi, entry.some_accusi):
            each.clicked.connect(self._ask_for_accusi)
        entry.hands.clicked.connect(lambda: context.navigator.go("set_up", self.draft))
        if is_changed:
            self._keep()

    @property
    def title(self) -> str:
        return tr("Study")

    def show_moment(self, count: int) -> None:
        self._count, entry = count, self.entry
        moment, is_at_end = self._moment, count == len(self.deal.actions)
        is_picked = moment.decider not in (None, HUMAN)
        question = question_asked(moment.game, moment)
        signals = moment.rules.signals_of(moment.turn) if not (moment.trick or question or moment.is_over) else ()
        entered = None if is_at_end else self.deal.actions[count][1]
        for signal, each in entry.signals.items():
            each.setChecked(isinstance(entered, Move) and entered.signal is signal)
        entry.field.takes_signals = bool(signals)
        entry.field.setPlaceholderText(tr("Type a card: 3d") if moment.has_cards_to_play else "")
        entry.field.setAccessibleName(self.prompt(count) or tr("Type a card: 3d"))
        has_accusi = moment.rules.accusi and bool(self._fit.deal.unknown)
        is_asking = has_accusi and self.draft.accusi is None and not moment.rules.accusi_need_declaring
        is_asking = is_asking and len(moment.tricks) > 0 and bool(self.deal.unknown) and is_at_end
        entry.show_only(
            {
                entry.picker: is_picked and moment.has_cards_to_play,
                **{each: is_picked and signal in signals for signal, each in entry.signals.items()},
                entry.asking: is_asking,
                entry.accusi: has_accusi and not is_asking,
                entry.cut: not is_at_end or bool(self._fit.waiting),
            }
        )
        if entry.take_back.hasFocus() and not self.draft.without_last(moment):
            entry.field.setFocus()
        entry.take_back.setEnabled(self.draft.without_last(moment) is not None)
        words = self._say_words(moment) if is_picked else {}
        entry.show_says({say: each.button for say, each in words.items() if not each.card})
        self._show_picker()
        entry.tell(self._waiting_text() if is_at_end else "")

    def offer(self, count: int) -> Offer | None:
        moment = self.deal.after(count)
        return Offer.of(moment) if moment.decider == HUMAN else None

    def take(self, count: int, actions: tuple[Action, ...]) -> None:
        self._count = count
        self._enter(actions[0])
        self.entry.field.setFocus()  # On the table, a typed digit would play a card.

    def prompt(self, count: int) -> str:
        moment = self.deal.after(count)
        if moment.decider is None:
            return ""
        if count < len(self.deal.actions):
            return (
                tr("Choose another card to correct this one") if isinstance(self.deal.actions[count][1], Move) else ""
            )
        if question_asked(moment.game, moment):
            name = self._names.seat(moment.decider)
            return tr("What did you choose?") if moment.decider == HUMAN else tr("What did {name} choose?", name=name)
        name = self._names.seat(moment.turn)
        return tr("What did you play?") if moment.turn == HUMAN else tr("What did {name} play?", name=name)

    def retranslate(self) -> None:
        self.entry.retranslate()
        self.show_moment(self._count)

    @property
    def _names(self) -> Names:
        return Names.at(self.match)

    @property
    def _terminology(self) -> Terminology:
        return Terminology(self._names.seat, the_card, accuso_phrase, HUMAN)

    @property
    def _moment(self) -> PartialDeal:
        """Return the deal at the screen's moment, as it was entered. A whole deal may begin with unheard words."""
        unheard = len(self.deal.actions) - len(self._fit.deal.actions)
        return self._fit.deal.after(max(0, self._count - unheard))

    def _say_words(self, moment: PartialDeal) -> dict[Say, SayWords]:
        """Return the words that the seat may say. An unknown hand declares through its accusi instead."""
        is_aside = not question_asked(moment.game, moment)
        says = [] if is_aside and moment.decider in moment.unknown else moment.legal_actions()
        return {say: wording_of(moment.rules).say_words(say, moment.rules) for say in says if isinstance(say, Say)}

    def _action_for(self, moment: PartialDeal, move: Move) -> Action:
        """While a card is to be called, choosing one calls it."""
        asked = question_asked(moment.game, moment)
        word = (
            next((say.word for say in asked[1] if wording_of(moment.rules).say_words(say, moment.rules).card), "")
            if asked
            else ""
        )
        return Say(word, move.card.code) if word else move

    def _show_picker(self) -> None:
        if self.entry.picker.isHidden():
            return
        moment, signal = self._moment, self.entry.signal
        notes = {card: tr("not in this pack") for card in PACK if card not in moment.terms.plan.pack}
        notes |= {card: tr("in your hand") for card in moment.hand(HUMAN)}
        notes |= {play.card: tr("already played") for play in moment.plays}
        offered = [card for card in PACK if moment.could_take(self._action_for(moment, Move(card, signal)))]
        entered = [action.card for _, action in self.deal.actions[self._count :][:1] if isinstance(action, Move)]
        self.entry.picker.show_cards(offered, entered, {card: notes[card] for card in notes if card not in offered})

    def _enter_typed(self, moves: Sequence[Move]) -> None:
        """Enter several cards in turn, but none after one that is refused."""
        for move in moves:
            moment, armed = self._moment, self.entry.signal if self._count == len(self.deal.actions) else None
            if not self._enter(self._action_for(moment, Move(move.card, move.signal or armed))):
                return

    def _enter(self, action: Action) -> bool:
        moment, count = self._moment, self._count
        if refusal := self._refusal(moment, action):
            self.entry.tell(refusal, is_refusal=True)
            return False
        if isinstance(action, Move):
            announce(self.entry, event_text(Play(moment.turn, action.card, action.signal), self._names))
        is_correction = count < len(self.deal.actions)
        if refusal := self._change(self.draft.with_action(moment, action), count + 1 if is_correction else None):
            self.entry.tell(refusal, is_refusal=True)
        return not refusal

    def _refusal(self, moment: PartialDeal, action: Action) -> str:
        if moment.decider is None or (isinstance(action, Move) and not moment.has_cards_to_play):
            return tr("The deal is over. Step back to correct a card.")
        if not (cause := moment.objection(action, self._terminology)):
            return ""
        if isinstance(action, Say):
            return f"{capitalised(cause)}."
        card: str = the_card(action.card)
        if action.signal and moment.could_take(Move(action.card)):
            return tr(
                "“{signal}” cannot have gone with {card}: {cause}.",
                signal=signal_name(action.signal),
                card=card,
                cause=cause,
            )
        if moment.turn != HUMAN:
            return tr(
                "{name} cannot have played {card}: {cause}.", name=self._names.seat(moment.turn), card=card, cause=cause
            )
        if action.card not in moment.hand(HUMAN):
            return tr("It is your turn, and {card} is not in your hand.", card=card)
        return tr("You cannot have played {card}: {cause}.", card=card, cause=cause)

    def _waiting_text(self) -> str:
        fit = self._fit
        if not fit.waiting:
            return ""
        why = self._refusal(fit.deal, fit.misfit) if fit.misfit else ""
        later = fit.waiting - bool(fit.misfit)
        waits = trn(
            "Enter this one, and the {n} later card comes back if it fits.",
            "Enter this one, and the {n} later cards come back if they fit.",
            later,
        )
        return f"{why} {waits if later else ''}".strip()

    def _ask_for_accusi(self) -> None:
        dialog = AccusiDialog(self.entry, self._fit.deal, self._names, self._store_accusi)
        dialog.finished.connect(self.entry.field.setFocus)

    def _store_accusi(self, accusi: tuple[Accuso, ...] | None) -> str:
        return self._change(
            replace(self.draft, accusi=accusi), self._count if self._count < len(self.deal.actions) else None
        )

    def _take_back(self) -> None:
        if draft := self.draft.without_last(self._moment):
            self._change(draft)

    def _undo(self) -> None:
        if self._earlier:
            self._change(self._earlier.pop(), is_undone=True)

    def _change(self, draft: Draft, count: int | None = None, *, is_undone: bool = False) -> str:
        """Go on with this draft, standing at `count` unless there is a gap to fill. Return why not, if it cannot be."""
        try:
            self._fit = draft.fitted(self._terminology)
        except IllegalError as error:
            return tr("That cannot be: {cause}.", cause=error)
        if not is_undone and draft != self.draft:
            self._earlier.append(self.draft)
        self.draft, self.match = replace(draft, file=self.draft.file), self._fit.match
        self._keep()
        end = len(self.deal.actions)
        self._count = end if count is None or self._fit.waiting else min(count, end)
        self.changed.emit(self._count)
        return ""

    def _keep(self) -> None:
        """A record cannot hold cards beyond a gap, so the one from before the gap is kept until that is filled."""
        if not self._fit.waiting:
            self.draft = replace(self.draft, file=self._context.session.keep_study(self.match, self.draft.file))
