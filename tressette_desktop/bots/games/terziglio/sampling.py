"""This module samples deals of Terziglio, and takes them by the rules of thumb as far as the first lead."""

from collections.abc import Sequence
from random import Random

from tressette_desktop.bots.core.native import exp
from tressette_desktop.bots.games.terziglio import usual
from tressette_desktop.bots.knowledge.encoding import mask_of
from tressette_desktop.bots.knowledge.spread import Spread
from tressette_desktop.bots.knowledge.trail import Trail
from tressette_desktop.bots.search.strategy import SampledDeal
from tressette_desktop.rules.actions import Say
from tressette_desktop.rules.cards import PACK, parse_cards
from tressette_desktop.rules.events import Said, teams_of
from tressette_desktop.rules.games.terziglio import (
    BIDS,
    CALL,
    DISCARD,
    GIVE,
    HAND_SIZE,
    MONTE,
    MONTE_SIZE,
    PLAYERS,
    Bid,
    Contract,
    contract_in,
)
from tressette_desktop.rules.view import SeatView
from tressette_desktop.rules.zones import HAND, hand_of

SEATS = range(PLAYERS)
DOUBT = 0.5  # Others are taken to stray from the rule of thumb by about so many points of a hand's worth.
ODD_BIDS = 0.03
MOST_TRIES = 12
_TEAMS = [teams_of(SEATS, {seat}) for seat in SEATS]
_SAID = {(seat, bid): (Said(seat, bid.say),) for seat in SEATS for bid in Bid}


class Exchange:
    def __init__(self, hands: Sequence[int], monte: int, contract: Contract) -> None:
        self.hands, self.monte, self.contract = list(hands), monte, contract
        self.taken = self.given = 0
        self.giver: int | None = None

    def call(self, card: int) -> None:
        for seat in SEATS:
            if self.hands[seat] >> card & 1:
                self.hands[seat] ^= 1 << card
                self.giver, self.taken = seat, 1 << card
        self.take_monte()

    def take_monte(self) -> None:
        self.taken |= self.monte
        self.hands[self.contract.declarer] |= self.taken
        self.monte = 0

    def give(self, card: int) -> None:
        assert self.giver is not None
        self.hands[self.contract.declarer] ^= 1 << card
        self.hands[self.giver] |= 1 << card
        self.giver, self.given = None, 1 << card

    def discard(self, card: int) -> None:
        self.hands[self.contract.declarer] ^= 1 << card
        self.monte |= 1 << card

    def finished(self, eldest: int) -> Spread:
        seat, bid = self.contract.declarer, self.contract.bid
        if bid is Bid.SOLISSIMO:
            return Spread(_TEAMS[seat], tuple(self.hands), seat, monte=self.monte, said=_SAID[seat, bid])
        if not self.taken:
            self.call(usual.call(self.hands[seat])) if bid is Bid.CHIAMO else self.take_monte()
        if self.giver is not None:
            self.give(usual.gift(self.hands[seat]))
        for card in usual.discards(self.hands[seat], MONTE_SIZE - self.monte.bit_count()):
            self.discard(card)
        return Spread(
            _TEAMS[seat],
            tuple(self.hands),
            eldest,
            shown=self.given,
            monte=self.monte,
            discarder=seat,
            kept_or_discarded=self.taken,
            said=_SAID[seat, bid],
        )


def after_auction(hands: Sequence[int], bidders: Sequence[int], contract: Contract | None) -> Contract | None:
    for seat in bidders:
        if bid := usual.bid(hands[seat], contract.bid if contract else None):
            contract = Contract(seat, bid)
    return contract


class DealSampler:
    """The sampler deals the hidden cards so that they fit the auction, for a seat with something to say."""

    def __init__(self, view: SeatView) -> None:
        self._view, self._contract, trail = view, contract_in(view.said), Trail(view)
        self._discarded = mask_of(trail.cards_in(MONTE))
        self._taken = mask_of(each.card for each in view.passages if each.card and each.target == hand_of(view.seat))
        self._certain = [mask_of(trail.cards_in(hand_of(seat))) for seat in SEATS]
        self._certain[view.seat] = mask_of(view.hand)
        self._sizes = [HAND_SIZE + trail.gained(seat) - self._certain[seat].bit_count() for seat in SEATS]
        self._unseen = [card for card in PACK if not (sum(self._certain) | self._discarded) >> card & 1]
        handed = [each for each in view.passages[:1] if each.source.name == HAND]
        self._giver = handed[0].source.owner if handed else None
        self._handed = mask_of(each.card for each in handed if each.card)

    def sample(self, chance: Random) -> SampledDeal:
        for _ in range(MOST_TRIES):
            hands, monte = self._dealt(chance)
            if chance.random() < self._fit_to_auction(hands):
                break
        return lambda say: self._after(hands, monte, say)

    def _dealt(self, chance: Random) -> tuple[list[int], int]:
        chance.shuffle(cards := self._unseen[:])
        hands, start = list(self._certain), 0
        for seat, size in enumerate(self._sizes):
            hands[seat] |= mask_of(cards[start : start + size])
            start += size
        return hands, mask_of(cards[start:]) | self._discarded

    def _fit_to_auction(self, hands: list[int]) -> float:
        """Return the chance that the others would have bid as they did."""
        fit, standing = 1.0, None
        for said in self._view.said[:PLAYERS]:
            bid = BIDS.get(said.say)
            if said.seat != self._view.seat:
                dealt = hands[said.seat] & ~self._certain[said.seat] | self._handed * (said.seat == self._giver)
                fit *= chance_of_bid(usual.worth(dealt), bid, standing)
            standing = bid or standing
        return fit

    def _after(self, hands: list[int], monte: int, say: Say) -> Spread | None:
        view, contract = self._view, self._contract
        if say.word not in (CALL, GIVE, DISCARD):
            later = [(view.seat + step) % PLAYERS for step in range(1, PLAYERS - len(view.said))]
            contract = after_auction(hands, later, Contract(view.seat, BIDS[say]) if say in BIDS else contract)
            return Exchange(hands, monte, contract).finished(view.turn) if contract else None
        assert contract
        exchange = Exchange(hands, monte, contract)
        exchange.taken, exchange.giver = self._taken, self._giver if say.word == GIVE else None
        exchange.given = sum(self._certain) - self._certain[view.seat]
        for card in parse_cards(say.about):
            {CALL: exchange.call, GIVE: exchange.give, DISCARD: exchange.discard}[say.word](card)
        return exchange.finished(view.turn)


def chance_of_bid(worth: float, bid: Bid | None, standing: Bid | None) -> float:
    limits = usual.LEAST_TO_OUTBID if standing else usual.LEAST_WORTH

    def reaches(least: float) -> float:
        return 1 / (1 + exp((least - worth) / DOUBT))

    higher = [least for each, least in limits.items() if each > (bid or standing or 0)]
    exactly = (reaches(limits[bid]) if bid else 1.0) - (reaches(min(higher)) if higher else 0.0)
    return ODD_BIDS + (1 - ODD_BIDS) * exactly
