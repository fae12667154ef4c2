"""In Spizzichino, two players each pick two of four packets as a hand, and also play the tops of the others."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from types import MappingProxyType

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.accusi import TOP_RANKS, find_accusi
from tressette_desktop.rules.actions import Say
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.dealing import DealPlan, Pile
from tressette_desktop.rules.events import DealEvent, Transfer
from tressette_desktop.rules.game import Game, HouseRules
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.options import ACCUSI, DEALS, DIRECTION, TARGET
from tressette_desktop.rules.state import DealState
from tressette_desktop.rules.tricks import Play
from tressette_desktop.rules.upkeep import take_into_hand
from tressette_desktop.rules.view import SeatView
from tressette_desktop.rules.zones import Faces, Zone, hand_of

PICK = "pick"
PACKETS, PACKET_SIZE, PICKED = 4, 5, 2
PICKS = tuple(Say(PICK, str(place)) for place in range(PACKETS))


def packets_of(seat: int) -> list[Zone]:
    return [Zone("packets", seat, place) for place in range(PACKETS)]


class Spizzichino(Game):
    name = "spizzichino"
    options = (DEALS, replace(TARGET, default=31), DIRECTION, ACCUSI)
    words = (PICK,)
    card_words = MappingProxyType({PICK: PICKED})

    def rules(self, common: Rules, house: HouseRules) -> Rules:
        return replace(common, players=2, accusi=house[ACCUSI.key], accusi_come_in_turn=house[ACCUSI.key])

    def plan(self, seats: int) -> DealPlan:
        piles = tuple(Pile(zone, PACKET_SIZE, Faces.TOP_TO_OWNER) for seat in range(2) for zone in packets_of(seat))
        return DealPlan(hand_size=0, tricks=20, piles=piles)

    def question(self, deal: DealState, seat: int) -> Sequence[Say]:
        if _are_picked(deal) or seat != deal.from_eldest[len(deal.said) // PICKED]:
            return ()
        return [say for say in PICKS if say not in _picks_of(deal, seat)]

    def why_not(self, deal: DealState, seat: int, say: Say) -> str | None:
        if _are_picked(deal):
            return tr("both hands have been picked")
        if say not in PICKS:
            return tr("the packets are numbered 0 to 3")
        return tr("that packet has already been picked") if say in _picks_of(deal, seat) else None

    def card_for(self, view: SeatView, say: Say) -> Card:
        return dict(view.origins)[packets_of(view.seat)[int(say.about)]][0]

    def after_say(self, deal: DealState, seat: int, say: Say) -> Iterator[DealEvent]:
        if len(picks := _picks_of(deal, seat)) == PICKED:
            for zone in (packets_of(seat)[int(each.about)] for each in picks):
                yield from [Transfer(seat, card, zone, hand_of(seat), is_secret=True) for card in deal.zones[zone]]
            yield from (deal.turned_up(zone) for zone in packets_of(seat) if deal.zones[zone])
        if _are_picked(deal):
            yield from _start_of_turn(deal)

    def after_card(self, deal: DealState, play: Play) -> Iterator[DealEvent]:
        yield from _start_of_turn(deal)


def _picks_of(deal: DealState, seat: int) -> list[Say]:
    return [said.say for said in deal.said if said.seat == seat]


def _are_picked(deal: DealState) -> bool:
    return len(deal.said) == PICKED * len(deal.seats)


def _start_of_turn(deal: DealState) -> Iterator[DealEvent]:
    seat = deal.turn
    if deal.rules.accusi and not deal.tricks:
        yield from find_accusi(seat, deal.hand(seat))
    for zone in packets_of(seat):
        while deal.zones[zone] and (top := deal.zones[zone][0]) and top.rank in TOP_RANKS:
            yield from take_into_hand(deal, seat, zone)
            yield deal.turned_up(zone)
