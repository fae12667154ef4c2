"""Terziglio, or Calabresella, has an auction and a monte, and one player plays against two."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from types import MappingProxyType

from tressette_desktop.base.refusals import IllegalError
from tressette_desktop.base.wording import tr
from tressette_desktop.rules.actions import MASK, LeadSignal, Say
from tressette_desktop.rules.cards import PACK, Card
from tressette_desktop.rules.dealing import DealPlan, Pile
from tressette_desktop.rules.events import (
    DealEvent,
    Feat,
    Laid,
    Opens,
    Said,
    Secrecy,
    Teamed,
    ThrownIn,
    Transfer,
    teams_of,
)
from tressette_desktop.rules.game import Game, HouseRules
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.options import DEALS, DIRECTION, MAX_DEALS, SIGNALS
from tressette_desktop.rules.scoring import Award, Haul
from tressette_desktop.rules.state import DealState
from tressette_desktop.rules.tricks import Play
from tressette_desktop.rules.zones import HAND, Faces, Zone, hand_of, won_by

MONTE = Zone("monte")
PLAYERS, HAND_SIZE, MONTE_SIZE = 3, 12, 4
POINTS_NEEDED = 6
FACTORS = {Feat.CAPPOTTO: 2, Feat.STRAMAZZO: 3}
PASS = Say("pass")
CALL, GIVE, DISCARD = "call", "give", "discard"


class Bid(IntEnum):
    """A bid's value is its stake."""

    CHIAMO = 1
    SOLO = 2
    SOLISSIMO = 4

    @property
    def say(self) -> Say:
        return Say(self.name.lower())


BIDS = {bid.say: bid for bid in Bid}


@dataclass(frozen=True, slots=True)
class Contract:
    declarer: int
    bid: Bid


def contract_in(said: Iterable[Said]) -> Contract | None:
    return next((Contract(each.seat, BIDS[each.say]) for each in reversed([*said]) if each.say in BIDS), None)


def is_auction_over(said: Sequence[Said]) -> bool:
    return len(said) >= PLAYERS or any(each.say == Bid.SOLISSIMO.say for each in said)


class Terziglio(Game):
    name = "terziglio"
    options = (replace(DEALS, default=9, choices=(3, 6, 9, 12), span=range(1, MAX_DEALS + 1)), DIRECTION, SIGNALS)
    words = (PASS.word, *(say.word for say in BIDS), CALL, GIVE, DISCARD)
    card_words = MappingProxyType({GIVE: 1, DISCARD: MONTE_SIZE})

    def rules(self, common: Rules, house: HouseRules) -> Rules:
        signals = tuple(LeadSignal) if house[SIGNALS.key] else ()
        return replace(common, players=PLAYERS, sides=PLAYERS, has_negative_totals=True, signals=signals)

    def plan(self, seats: int) -> DealPlan:
        return DealPlan(hand_size=HAND_SIZE, tricks=HAND_SIZE, piles=(Pile(MONTE, MONTE_SIZE),), at_a_time=4)

    def secrecy(self, say: Say) -> Secrecy:
        return Secrecy.MASKED if say.word == DISCARD else Secrecy.PUBLIC

    def question(self, deal: DealState, seat: int) -> Sequence[Say]:
        contract = contract_in(deal.said)
        if not is_auction_over(deal.said):
            higher = (bid.say for bid in Bid if not contract or bid > contract.bid)
            return [PASS, *higher] if seat == deal.from_eldest[len(deal.said)] else ()
        if not contract or seat != contract.declarer or not (word := _word_due(deal, contract)):
            return ()
        if not deal.knows_hand(seat):
            return [Say(word, MASK)]
        hand = sorted(deal.hand(seat))
        return [Say(word, card.code) for card in (sorted({*PACK} - {*hand}) if word == CALL else hand)]

    def why_not(self, deal: DealState, seat: int, say: Say) -> str | None:
        contract, is_bid = contract_in(deal.said), say.word not in (CALL, GIVE, DISCARD)
        if is_bid and is_auction_over(deal.said):
            return tr("the auction is over")
        if is_bid and say.about:
            return tr("that word stands alone")
        if is_bid:
            return (
                tr("a bid must be higher than the last")
                if contract and say in BIDS and BIDS[say] <= contract.bid
                else None
            )
        if not contract or not is_auction_over(deal.said):
            return tr("the auction comes first")
        if say.word != (due := _word_due(deal, contract)):
            return {
                CALL: tr("a card must be called first"),
                GIVE: tr("a card must first be given for the one that was called"),
                DISCARD: tr("four cards must now be discarded"),
                None: tr("there is no more to exchange"),
            }[due]
        if say.about == MASK and say.word == DISCARD and not deal.knows_hand(seat):
            return None
        if say.about not in (card.code for card in PACK):
            return tr("that word needs a card")
        is_held = Card.parse(say.about) in deal.hand(seat)
        if say.word == CALL:
            return tr("the card called must not be in one’s own hand") if is_held else None
        return tr("the card is not in that hand") if deal.knows_hand(seat) and not is_held else None

    def after_say(self, deal: DealState, seat: int, say: Say) -> Iterator[DealEvent]:
        if say.word not in (CALL, GIVE, DISCARD):
            yield from _after_bid(deal)
        elif say.word == DISCARD:
            card = None if say.about == MASK else Card.parse(say.about)
            yield Transfer(seat, card, hand_of(seat), MONTE, is_secret=True)
        elif say.word == GIVE:
            yield Transfer(seat, Card.parse(say.about), hand_of(seat), deal.passages[0].source)
        else:
            card = Card.parse(say.about)
            holder = next((each for each in deal.seats if card in deal.hand(each)), None)
            if holder is not None:
                yield Transfer(seat, card, hand_of(holder), hand_of(seat))
            elif card not in deal.zones[MONTE]:  # Only in an engine request.
                raise IllegalError(f"seen: it does not say where {card.code} was when it was called")
            yield from _monte_taken(deal, seat)

    def after_card(self, deal: DealState, play: Play) -> Iterator[DealEvent]:
        if not deal.has_cards_to_play:
            cards = tuple(deal.zones[MONTE])
            yield Laid(MONTE, cards, Faces.UP)
            yield from (Transfer(deal.turn, card, MONTE, won_by(deal.turn)) for card in cards)

    def awards(self, haul: Haul) -> tuple[Award, ...]:
        if not (contract := contract_in(haul.said)):
            return super().awards(haul)
        achieved, is_made = haul.achieved, haul.points[contract.declarer] >= POINTS_NEEDED
        stake = contract.bid * (FACTORS[achieved.feat] if achieved else 1) * (1 if is_made else -1)
        return (Award(tuple(2 * stake if seat == contract.declarer else -stake for seat in range(PLAYERS)), achieved),)


def _word_due(deal: DealState, contract: Contract) -> str | None:
    words = [said.say.word for said in deal.said]
    if contract.bid is Bid.SOLISSIMO or words.count(DISCARD) == MONTE_SIZE:
        return None
    if contract.bid is Bid.CHIAMO and CALL not in words:
        return CALL
    return GIVE if deal.passages[0].source.name == HAND and GIVE not in words else DISCARD


def _after_bid(deal: DealState) -> Iterator[DealEvent]:
    if not is_auction_over(deal.said):
        return
    if not (contract := contract_in(deal.said)):
        yield ThrownIn()
        return
    yield Teamed(teams_of(deal.seats, {contract.declarer}))
    if contract.bid is Bid.SOLISSIMO:
        yield Opens(contract.declarer)
    elif contract.bid is Bid.SOLO:
        yield from _monte_taken(deal, contract.declarer)


def _monte_taken(deal: DealState, seat: int) -> Iterator[DealEvent]:
    cards = tuple(deal.zones[MONTE])
    yield Laid(MONTE, cards, Faces.UP)
    yield from (Transfer(seat, card, MONTE, hand_of(seat)) for card in cards)
    yield Laid(MONTE, (), Faces.DOWN)
