"""Tressette col morto has three players, and a dummy whose open hand its partner plays."""

from collections.abc import Iterator
from dataclasses import replace

from tressette_desktop.rules.actions import LeadSignal
from tressette_desktop.rules.events import DealEvent, Laid
from tressette_desktop.rules.game import Game, HouseRules
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.options import ACCUSI, DEALS, DIRECTION, SIGNALS, TARGET, Option
from tressette_desktop.rules.state import DealState
from tressette_desktop.rules.tricks import Play
from tressette_desktop.rules.zones import Faces, hand_of

DUMMY = Option("dummy", 2, (2, 1, 3))


class ColMorto(Game):
    name = "col-morto"
    options = (DEALS, TARGET, DIRECTION, DUMMY, ACCUSI, SIGNALS)

    def rules(self, common: Rules, house: HouseRules) -> Rules:
        signals = tuple(LeadSignal) if house[SIGNALS.key] else ()
        return replace(common, dummy=house[DUMMY.key], accusi=house[ACCUSI.key], signals=signals)

    def turned_rules(self, rules: Rules, seat: int) -> HouseRules:
        assert rules.dummy is not None
        return {DUMMY.key: (rules.dummy - seat) % rules.players}

    def begin(self, deal: DealState) -> Iterator[DealEvent]:
        if deal.eldest == deal.rules.dummy:
            yield _laid_open(deal, deal.eldest)

    def after_card(self, deal: DealState, play: Play) -> Iterator[DealEvent]:
        if len(deal.history) == 1 and (dummy := deal.rules.dummy) is not None and dummy != play.seat:
            yield _laid_open(deal, dummy)


def _laid_open(deal: DealState, dummy: int) -> Laid:
    cards = sorted(deal.zones[hand_of(dummy)], key=lambda card: card or -1)
    return Laid(hand_of(dummy), tuple(cards), Faces.UP)
