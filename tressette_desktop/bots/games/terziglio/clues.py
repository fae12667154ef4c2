"""The auction and the exchange give clues to the hidden cards."""

from collections.abc import Iterator

from tressette_desktop.bots.heuristics.clues import FACE_DOWN, LIKELY, VERY_LIKELY, Clue
from tressette_desktop.bots.knowledge.facts import SUIT_CARDS
from tressette_desktop.rules.cards import PACK, Card, Rank
from tressette_desktop.rules.games.terziglio import BIDS, CALL, GIVE, MONTE, PASS, PLAYERS, Bid
from tressette_desktop.rules.view import SeatView

_ACES, _TWOS, _THREES = ([card for card in PACK if card.rank is rank] for rank in (Rank.ACE, Rank.TWO, Rank.THREE))
# The factors on the odds of holding each ace, 2 and 3.
_BIDDER = {Bid.CHIAMO: (1.05, 1.1, 1.2), Bid.SOLO: (1.7, 2.6, 4.0), Bid.SOLISSIMO: (2.4, 4.5, 9.0)}
_FIRST_PASS, _LATER_PASS = (0.65, 0.45, 0.3), (0.92, 0.88, 0.8)
_DISCARDED = (0.25, 0.04, 0.01)
_SUIT_GIVEN = 0.7


def auction_clues(view: SeatView) -> Iterator[Clue]:
    has_bid = False
    for said in view.said[:PLAYERS]:
        if said.say in BIDS or said.say == PASS:
            factors = _BIDDER[BIDS[said.say]] if said.say in BIDS else _LATER_PASS if has_bid else _FIRST_PASS
            yield from _on_honours(said.seat, factors)
            has_bid |= said.say in BIDS
    for said in (said for said in view.said if said.say.word in (CALL, GIVE)):
        card = Card.parse(said.say.about)
        suit = SUIT_CARDS[card.suit]
        yield said.seat, suit, LIKELY if said.say.word == CALL else _SUIT_GIVEN
        if said.say.word == CALL:
            yield said.seat, [higher for higher in suit if higher > card], VERY_LIKELY * VERY_LIKELY
            yield FACE_DOWN, suit, 1 / LIKELY
    if any(each.target == MONTE for each in view.passages):
        yield from _on_honours(FACE_DOWN, _DISCARDED)


def _on_honours(holder: int, factors: tuple[float, float, float]) -> Iterator[Clue]:
    return ((holder, cards, factor) for cards, factor in zip((_ACES, _TWOS, _THREES), factors, strict=True))
