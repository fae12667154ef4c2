"""On this page the player sets up a deal, or changes its hands and terms later."""

from collections.abc import Sequence
from dataclasses import replace

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.refusals import IllegalError
from tressette_desktop.base.wording import tr, trn
from tressette_desktop.features.study.entering.card_field import CardField, typing_help
from tressette_desktop.features.study.entering.card_picker import CardPicker
from tressette_desktop.features.study.entering.draft import Draft, Place
from tressette_desktop.features.study.entering.terms_form import TermsForm, names_in
from tressette_desktop.rules.actions import Move
from tressette_desktop.rules.cards import PACK, Card
from tressette_desktop.rules.catalogue import game_of
from tressette_desktop.rules.dealing import DealPlan
from tressette_desktop.rules.ending import seats_still_in
from tressette_desktop.rules.match import Match
from tressette_desktop.ui.kit.announcing import announce
from tressette_desktop.ui.kit.forms import combo_box
from tressette_desktop.ui.kit.page import FeltPage
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.tiles import Panel
from tressette_desktop.ui.kit.widgets import button, chain_focus, column, label, refill, row
from tressette_desktop.ui.stage.screen import Context
from tressette_desktop.ui.texts.cards import capitalised, card_name, the_card


class SetUpPage(FeltPage):
    def __init__(self, context: Context, draft: Draft, seat: int) -> None:
        """The pack picks the hand of this seat."""
        super().__init__(tr("Set up a deal"))
        self._context, self._seat = context, seat
        self.terms = TermsForm(draft, context.settings.now)
        self.terms.setEnabled(not draft.head.deals)  # Earlier deals have settled the terms.
        self.terms.changed.connect(self._show_terms)
        self.field = self.first_focus = CardField()
        self.field.setObjectName("cards")
        self.field.setPlaceholderText(tr("Type a card: 3d"))
        self.field.setAccessibleDescription(typing_help())
        self.field.typed.connect(self._toggle_typed)
        self.field.refused.connect(self._tell)
        self.field.taken_back.connect(self._take_back)
        self.field.undone.connect(self._take_back)
        self.field.returnPressed.connect(self._go_on)
        self.picker = CardPicker(self.field, context.stage.view.art)
        self.picker.picked.connect(self._toggle)
        self._whose, self.count, self.message = column(), label(role="own"), label(role="quiet", wrap=True)
        self.clear = button(tr("Clear", "a hand"), lambda: self._set_hand(()))
        self.go_on = button(tr("Enter the Play"), self._go_on, "primary")
        self.go_on.setObjectName("go_on")
        top, bottom = row(self._whose, self.count, self.field, self.clear), row(self.message, self.go_on)
        top.setStretch(2, 1)
        bottom.setStretch(0, 1)
        hand = Panel(top, self.picker, bottom)
        hand.parts.setStretch(1, 1)
        hand.parts.setSpacing(GAP // 2)
        halves = row(column(self.terms, label(typing_help(), wrap=True), None), hand)
        halves.setStretch(0, 7)
        halves.setStretch(1, 13)
        self.fill(halves, width=68, height=33)
        self._show_terms()

    @property
    def draft(self) -> Draft:
        return self.terms.draft

    def route_arguments(self) -> tuple[object, ...]:
        return self.draft, self._seat

    @property
    def _seats(self) -> Sequence[int]:
        head = self.draft.head
        return seats_still_in(head.rules, Match(head).totals) if head.deals else range(head.rules.players)

    @property
    def _plan(self) -> DealPlan:
        return game_of(self.draft.head.rules).plan(len(self._seats))

    @property
    def _hand(self) -> tuple[Card, ...]:
        """A hand that is not given yet begins with the cards that it has played."""
        return self.draft.hands[self._seat] or self._played_by_this_seat

    @property
    def _played(self) -> dict[Card, Place]:
        """These cards have their place in the play. The player's own hand overrules them, and leaves a gap there."""
        if self._seat == HUMAN:
            return {}
        given = {card for seat, hand in enumerate(self.draft.hands) if seat != self._seat for card in hand}
        moves = self.draft.moves.items()
        return {move.card: place for place, move in moves if move.card not in given and place[1] != HUMAN}

    @property
    def _played_by_this_seat(self) -> tuple[Card, ...]:
        return tuple(card for card, (_, seat) in self._played.items() if seat == self._seat)

    def _hand_name(self, seat: int) -> str:
        return tr("Your hand") if seat == HUMAN else names_in(self.draft).seat(seat)

    def _show_terms(self) -> None:
        self._seat = self._seat if self._seat in self._seats else HUMAN
        self.whose = combo_box({seat: self._hand_name(seat) for seat in self._seats}, self._seat, self._choose_seat)
        self.whose.setAccessibleName(tr("Whose hand"))
        self.whose.setObjectName("whose")
        refill(self._whose, self.whose)
        chain_focus(self.field, self.whose)
        self._show_hand()

    def _choose_seat(self, seat: int) -> None:
        self._seat = seat
        self._show_hand()

    def _show_hand(self) -> None:
        plan, hands = self._plan, self.draft.hands
        notes = {card: tr("not in this pack") for card in PACK if card not in plan.pack}
        notes |= {card: self._hand_name(seat) for seat in self._seats if seat != self._seat for card in hands[seat]}
        notes |= {
            card: tr("already played") for card in self._played.keys() - {*self._played_by_this_seat, *self._hand}
        }
        self.picker.show_cards([card for card in PACK if card not in notes], self._hand, notes)
        self.count.setText(tr("{count} of {size}", count=len(self._hand), size=plan.hand_size))
        self.field.setAccessibleName(f"{self._hand_name(self._seat)}, {self.count.text()}")
        if not hands[self._seat] and self.clear.hasFocus():
            self.field.setFocus()
        self.clear.setEnabled(bool(hands[self._seat]))
        is_ready = len(self._hand) == plan.hand_size
        self.message.setText(
            tr("The other hands may stay unknown.") if is_ready else tr("Pick the cards as they were dealt.")
        )

    def _tell(self, text: str) -> None:
        self.message.setText(text)
        announce(self.message, text)

    def _set_hand(self, hand: tuple[Card, ...]) -> None:
        hand = () if set(hand) <= set(self._played_by_this_seat) else hand
        hands = tuple(hand if seat == self._seat else each for seat, each in enumerate(self.draft.hands))
        self.terms.draft = replace(self.draft, hands=hands)
        self._show_hand()

    def _take_back(self) -> None:
        if self._hand:
            self._toggle(self._hand[-1])

    def _toggle_typed(self, moves: Sequence[Move]) -> None:
        """A whole hand may be typed, including the cards that it has already got from the play."""
        got = set(self._played_by_this_seat).intersection(self._hand)
        all(self._toggle(move.card) for move in moves if move.card not in got)

    def _toggle(self, card: Card) -> bool:
        """Put the card into the hand or take it out, and return whether that could be done."""
        holder = next((seat for seat, hand in enumerate(self.draft.hands) if card in hand), None)
        if card in self._hand:
            self._set_hand(tuple(each for each in self._hand if each != card))
        elif refusal := self._refusal(card, holder):
            self._tell(f"{capitalised(refusal)}.")
            return False
        else:
            self._set_hand((*self._hand, card))
        announce(self.field, f"{card_name(card)}, {self.count.text()}")
        return True

    def _refusal(self, card: Card, holder: int | None) -> str:
        if card not in self._plan.pack:
            return tr("{card} is left out of the pack for this many players", card=the_card(card))
        if holder == HUMAN:
            return tr("{card} is in your hand", card=the_card(card))
        if holder is not None:
            return tr("{name} holds {card}", name=self._hand_name(holder), card=the_card(card))
        if (place := self._played.get(card)) and place[1] != self._seat:
            return tr("{card} was played in trick {number}", card=the_card(card), number=place[0] + 1)
        return tr("this hand is full, so take a card out first") if len(self._hand) == self._plan.hand_size else ""

    def _go_on(self) -> None:
        """A hand is given whole or not at all. The player's own is needed, and so is one that lies open."""
        draft, size = self.draft, self._plan.hand_size
        for seat in self._seats:
            is_needed = seat == HUMAN or draft.head.rules.is_vacant(seat)
            if (short := size - len(draft.hands[seat])) and (is_needed or short < size):
                self.whose.setCurrentIndex(self.whose.findData(seat))
                self.field.setFocus()
                lacks = trn(
                    "{hand}: {n} card is missing.", "{hand}: {n} cards are missing.", short, hand=self._hand_name(seat)
                )
                self._tell(lacks if is_needed else f"{lacks} {tr('Clear the hand if you do not know it all.')}")
                return
        try:
            draft = _fitting(draft)
        except IllegalError as error:
            limit = draft.head.rules.target
            is_over = max(draft.head.start, default=0) >= limit
            self._tell(
                tr("Each score must be below {target}, where the match ends.", target=limit) if is_over else str(error)
            )
            return
        self._context.navigator.back()
        self._context.navigator.go("enter_play", draft)


def _fitting(draft: Draft) -> Draft:
    """Return the draft, without its accusi if the hands now contradict them. Raises IllegalError."""
    try:
        draft.fitted()
    except IllegalError:
        draft = replace(draft, accusi=None)
        draft.fitted()
    return draft
