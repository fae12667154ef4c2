"""In Tressette a chiamare, eldest calls a card. Its holder is a secret partner until the card falls."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.actions import Say
from tressette_desktop.rules.cards import Card, Rank, Suit
from tressette_desktop.rules.events import Called, DealEvent, Teamed, teams_of
from tressette_desktop.rules.game import Game, HouseRules
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.options import DEALS, DIRECTION, TARGET
from tressette_desktop.rules.state import DealState
from tressette_desktop.rules.tricks import Play

CALL = "call"
_HONOURS = [Card.of(rank, suit) for rank in (Rank.THREE, Rank.TWO, Rank.ACE) for suit in Suit]


def callable_cards(hand: Collection[Card]) -> list[Card]:
    """Return the missing 3s. With all four in hand, return the missing 2s, and after those the aces."""
    lacking = [card for card in _HONOURS if card not in hand]
    return [card for card in lacking if card.rank is lacking[0].rank]


def call_of(seat: int, card: Card) -> Called:
    return Called(seat, card, tuple(higher for higher in _HONOURS if higher.rank > card.rank))


class AChiamare(Game):
    name = "a-chiamare"
    options = (DEALS, TARGET, DIRECTION)
    words = (CALL,)

    def rules(self, common: Rules, house: HouseRules) -> Rules:
        return replace(common, sides=common.players)

    def question(self, deal: DealState, seat: int) -> Sequence[Say]:
        if deal.said or seat != deal.eldest:
            return ()
        cards = callable_cards(deal.hand(seat)) if deal.knows_hand(seat) else _HONOURS
        return [Say(CALL, card.code) for card in cards]

    def why_not(self, deal: DealState, seat: int, say: Say) -> str | None:
        if deal.said:
            return tr("a card has already been called")
        if say.about not in (card.code for card in _HONOURS):
            return tr("the card called must be a 3, a 2 or an ace")
        if (card := Card.parse(say.about)) in deal.hand(seat):
            return tr("the card called must not be in one’s own hand")
        if deal.knows_hand(seat) and card not in callable_cards(deal.hand(seat)):
            return tr("a 2 may be called only with all the 3s in hand, and an ace only with all the 2s as well")
        return None

    def after_say(self, deal: DealState, seat: int, say: Say) -> Iterator[DealEvent]:
        card = Card.parse(say.about)
        yield call_of(seat, card)
        for holder in [each for each in deal.seats if card in deal.hand(each)]:
            yield Teamed(teams_of(deal.seats, {seat, holder}), witness=holder)

    def after_card(self, deal: DealState, play: Play) -> Iterator[DealEvent]:
        if deal.called and play.card == deal.called.card:
            yield Teamed(teams_of(deal.seats, {deal.called.seat, play.seat}))
