"""A partial deal is one in which some hands are known only by what they have played and said."""

from collections.abc import Collection, Iterator, Sequence

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.accusi import Accuso, find_accusi
from tressette_desktop.rules.actions import Action, LeadSignal, Move, Say
from tressette_desktop.rules.cards import Card, of_suit
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.dealing import Dealt
from tressette_desktop.rules.events import Called
from tressette_desktop.rules.evidence import (
    RECORD_TERMS,
    Conflict,
    Fact,
    Proof,
    Terminology,
    conflict_with,
    fact,
    fact_of_declaring,
    facts_of_accusi,
    facts_of_hand,
    facts_of_play,
    hands_that_fit,
)
from tressette_desktop.rules.holdings import Hands, Holding
from tressette_desktop.rules.state import DealState, Terms
from tressette_desktop.rules.tricks import Objection, Play, objection_to
from tressette_desktop.rules.turns import question_asked, why_not_said
from tressette_desktop.rules.view import SeatView


class PartialDeal(Deal):
    """An unknown hand holds no cards but None, so nothing invented can be shown. It may do what some real hand could.

    A known seat's view is the one that it has in the whole deal, unless the accusi are forgotten.
    """

    def __init__(self, terms: Terms, dealt: Dealt, asked: Collection[int] = ()) -> None:
        """The `asked` unknown seats answer the question that only some hands are asked, such as whether to redeal."""
        assert dealt.hearsay
        self.hearsay, self._asked = dealt.hearsay, asked
        super().__init__(terms, dealt)
        self.facts = [each for seat, hand in enumerate(dealt.hands) for each in facts_of_hand(seat, hand)]
        if self.opener and (card := self.opener.card):
            self.facts.append(fact(Proof.OPENED, self.opener.seat, Holding.all_of([card]), card=card))
        for seat in self.seats if self.hearsay.accusi is not None and self.rules.accusi else ():
            if (accusi := self.accusi_dealt(seat)) or not self.rules.accusi_need_declaring:
                self.facts += facts_of_accusi(seat, accusi)

    @property
    def has_forgotten_accusi(self) -> bool:
        """Tell whether an unknown hand has announced something, or nothing, and nobody remembers what."""
        if self.hearsay.accusi is not None or not self.rules.accusi or not self.tricks:
            return False
        declarers = {said.seat for said in self.said if said.say in self.game.routine}
        return bool(self.unknown & declarers if self.rules.accusi_need_declaring else self.unknown)

    def hands_that_fit(self, *more: Fact) -> Hands | None:
        """Return one way in which the cards may have been dealt."""
        return hands_that_fit(self.terms.plan.pack, self.seats, [*self.facts, *more])

    def conflict_with(self, new: Sequence[Fact]) -> Conflict | None:
        return conflict_with(self.terms.plan.pack, self.seats, self.facts, new)

    def holder_of(self, card: Card) -> int:
        return super().holder_of(card) if self.hearsay.opener is None else self.hearsay.opener

    def accusi_dealt(self, seat: int) -> list[Accuso]:
        if self.hearsay.accusi is None or seat not in self.unknown:
            return super().accusi_dealt(seat)
        return find_accusi(seat, {card for each in self.hearsay.accusi if each.seat == seat for card in each.cards})

    def view(self, seat: int) -> SeatView:
        assert seat not in self.unknown, "nobody knows what this seat saw"
        return super().view(seat).without_accusi() if self.has_forgotten_accusi else super().view(seat)

    def after(self, count: int) -> "PartialDeal":
        earlier = PartialDeal(self.terms, self.dealt, self._asked)
        for seat, action in self.actions[:count]:
            earlier._take_action(seat, action)
        return earlier

    def legal_actions(self) -> list[Action]:
        if self._actor not in self.unknown:
            return super().legal_actions()
        return [action for action in self._conceivable() if self.could_take(action)]

    def could_take(self, action: Action) -> bool:
        """Tell whether the action is legal. This is quicker than asking for the objection."""
        if not self._is_by_unknown(action):
            return self.objection(action) is None
        return not self._plain_objection(action) and self.hands_that_fit(*self._facts_of(action)) is not None

    def objection(self, action: Action, terms: Terminology = RECORD_TERMS) -> str | None:
        if not self._is_by_unknown(action):
            return super().objection(action)
        if objection := self._plain_objection(action, terms):
            return objection
        conflict = self.conflict_with(self._facts_of(action))
        return conflict.text(terms) if conflict else None

    @property
    def _actor(self) -> int | None:
        """Return the seat whose card or word comes next. A dummy's card is its own, whoever chooses it."""
        is_speaking = self.decider is None or self._next_asked is not None or question_asked(self.game, self)
        return self.decider if is_speaking else self.turn

    @property
    def _next_asked(self) -> int | None:
        """Return the unknown seat that has to speak before any known one."""
        if self.plays or self.cut_short:
            return None
        waiting = set(self._asked).difference(said.seat for said in self.said)
        known = asked[0] if (asked := question_asked(self.game, self)) else None
        return next((seat if seat in waiting else None for seat in self.from_eldest if seat in (*waiting, known)), None)

    def _is_by_unknown(self, action: Action) -> bool:
        return (self.turn if isinstance(action, Move) else self.decider) in self.unknown

    def _conceivable(self) -> Iterator[Action]:
        """Yield all that a hand of any cards might do now."""
        if asked := question_asked(self.game, self):
            yield from asked[1]
            return
        signals = () if self.trick else self.rules.signals_of(self.turn)
        yield from (Move(card, signal) for card in self.terms.plan.pack for signal in (None, *signals))
        yield from self.game.asides(self, self.turn)

    def _plain_objection(self, action: Action, terms: Terminology = RECORD_TERMS) -> str | None:
        """Return why an unknown hand cannot do this, whatever its cards."""
        assert self.decider is not None
        if isinstance(action, Say):
            is_asked = action in self.game.hand_that_says and self._next_asked is not None
            if not is_asked and (action not in self._conceivable() or self._next_asked is not None):
                return why_not_said(self.game, self, self.decider, action) or tr("that cannot be said now")
            return why_not_said(self.game, self, self.decider, action) or self._against_the_list(action)
        if self._next_asked is not None or question_asked(self.game, self):
            return str(Objection.MUST_ANSWER)
        if action.card not in self.terms.plan.pack:
            return tr("{card} is left out of the pack for this many players", card=terms.card(action.card))
        for each in self.facts:
            if each.proof is Proof.PLAYED and each.card == action.card:
                return Conflict((each,), is_direct=True).text(terms)
        if action.signal and (objection := _signal_objection(self, action)):
            return str(objection)
        return self._against_the_list(action)

    def _against_the_list(self, action: Action) -> str | None:
        """Where accusi must be declared, just the unknown hands that are listed do so, each before its first card."""
        if self.hearsay.accusi is None or not self.rules.accusi_need_declaring:
            return None
        is_listed = any(accuso.seat == self.turn for accuso in self.hearsay.accusi)
        if action in self.game.routine and not is_listed:
            return tr("no accuso is listed for that seat")
        if isinstance(action, Move) and is_listed and all(accuso.seat != self.turn for accuso in self.accusi):
            return tr("an accuso is listed for that seat, but it has not declared")
        return None

    def _facts_of(self, action: Action) -> list[Fact]:
        """Return what the next action would prove of the hand that takes it."""
        if isinstance(action, Move):
            earlier = [play.card for play in self.plays if play.seat == self.turn]
            play = Play(self.turn, action.card, action.signal)
            return list(facts_of_play(play, self.trick, len(self.tricks) + 1, earlier))
        seat = self.decider
        assert seat is not None
        if holdings := self.game.hand_that_says.get(action):
            return [fact(Proof.ASKED, seat, *holdings)]
        if action in self.game.routine:
            return [fact_of_declaring(seat)]
        calls = (event for event in self.game.after_say(self, seat, action) if isinstance(event, Called))
        return [
            fact(Proof.CALLED, seat, Holding.none_of([call.card]), Holding.all_of(call.proven), card=call.card)
            for call in calls
        ]

    def _take_action(self, seat: int, action: Action) -> None:
        proven = self._facts_of(action)
        # A known hand's own plays tell nothing new, but that the card is gone.
        self.facts += proven if self._is_by_unknown(action) else [each for each in proven if each.proof is Proof.PLAYED]
        super()._take_action(seat, action)

    def _find_decider(self) -> None:
        super()._find_decider()
        if self._next_asked is not None:
            self.decider = self._next_asked


def _signal_objection(deal: DealState, move: Move) -> Objection | None:
    """Judge a signal as if the hand had just the cards that make it true."""
    other = [card for card in of_suit(deal.terms.plan.pack, move.card.suit) if card != move.card][:1]
    hand = [move.card] if move.signal is LeadSignal.VOLO else [move.card, *other]
    objection = objection_to(move, deal.rules.signals_of(deal.turn), hand, deal.trick)
    return Objection.DEFENDERS_ONLY if objection is Objection.NO_SIGNALS and deal.rules.signals else objection
