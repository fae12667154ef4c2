"""Classic Tressette has four players in fixed pairs, with accusi and signals."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import ClassVar

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.accusi import find_accusi
from tressette_desktop.rules.actions import LeadSignal, Say
from tressette_desktop.rules.cards import FOUR_OF_COINS, PACK, THIRDS_PER_POINT
from tressette_desktop.rules.events import DealEvent, Said, Secrecy, ThrownIn
from tressette_desktop.rules.game import Game, HouseRules, Preset
from tressette_desktop.rules.holdings import Holding
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.options import ACCUSI, DEALS, DIRECTION, GOING_OUT, SIGNALS, TARGET, Option
from tressette_desktop.rules.state import DealState

OPENING = Option("opening", "dealer-right", ("dealer-right", "four-of-coins"), is_always_stated=True)
CAPPOTTO_WINS = Option("cappotto_wins", False, is_always_stated=True)
MAY_REDEAL = Option("redeal", False)
DECLARING = Option("declaring", "after-first-trick", ("after-first-trick", "own-turn"))
ACCUSI_NEED_POINT = Option("accusi_need_point", False)
VOLO = Option("volo", True)

KEEP, REDEAL, DECLARE = Say("keep"), Say("redeal"), Say("declare")
POOR_HAND = THIRDS_PER_POINT
"""A hand of fewer thirds than this may be thrown in."""
_POOR_HOLDINGS = (
    Holding(frozenset(card for card in PACK if card.thirds >= POOR_HAND), most=0),
    Holding(frozenset(card for card in PACK if not card.thirds), least=8),
)
"""Such a hand has no ace, and all but two of its ten cards are blanks."""

TRESETA = Preset("treseta", {"direction": "clockwise", "declaring": "own-turn", "volo": False}, {"target": 41})


class Classic(Game):
    name = "classic"
    options = (
        DEALS,
        TARGET,
        DIRECTION,
        OPENING,
        ACCUSI,
        DECLARING,
        ACCUSI_NEED_POINT,
        SIGNALS,
        VOLO,
        MAY_REDEAL,
        CAPPOTTO_WINS,
        GOING_OUT,
    )
    presets = (TRESETA,)
    words = (KEEP.word, REDEAL.word, DECLARE.word)
    routine = (DECLARE,)
    hand_that_says: ClassVar = dict.fromkeys((KEEP, REDEAL), _POOR_HOLDINGS)

    def rules(self, common: Rules, house: HouseRules) -> Rules:
        signals = tuple(signal for signal in LeadSignal if house["volo"] or signal is not LeadSignal.VOLO)
        return replace(
            common,
            opening_card=FOUR_OF_COINS if house["opening"] == "four-of-coins" else None,
            signals=signals if house["signals"] else (),
            accusi=house["accusi"],
            accusi_need_declaring=house["accusi"] and house["declaring"] == "own-turn",
            accusi_need_points=int(house["accusi_need_point"]),
            cappotto_wins=house["cappotto_wins"],
            going_out=house["going_out"] and not common.deals,
        )

    def inactive_options(self, house: HouseRules) -> set[str]:
        needs = {"declaring": "accusi", "accusi_need_point": "accusi", "volo": "signals"}
        return super().inactive_options(house) | {key for key, needed in needs.items() if not house[needed]}

    def next_dealer(self, deal: DealState, seats: Sequence[int]) -> int:
        return deal.terms.dealer if isinstance(deal.cut_short, ThrownIn) else super().next_dealer(deal, seats)

    def question(self, deal: DealState, seat: int) -> Sequence[Say]:
        if deal.tricks or deal.trick or not deal.knows_hand(seat):
            return ()
        return () if _why_no_redeal(deal, seat) else (KEEP, REDEAL)

    def asides(self, deal: DealState, seat: int) -> Sequence[Say]:
        return () if deal.tricks or _why_no_declaring(deal, seat) else (DECLARE,)

    def why_not(self, deal: DealState, seat: int, say: Say) -> str | None:
        if say == DECLARE:
            return _why_no_declaring(deal, seat)
        return _why_no_redeal(deal, seat) if say in (KEEP, REDEAL) else tr("that word stands alone")

    def secrecy(self, say: Say) -> Secrecy:
        return Secrecy.SECRET if say == KEEP else Secrecy.PUBLIC

    def after_say(self, deal: DealState, seat: int, say: Say) -> Iterator[DealEvent]:
        if say == REDEAL:
            yield ThrownIn(seat)
        elif say == DECLARE:
            yield from deal.accusi_dealt(seat)


def _why_no_redeal(deal: DealState, seat: int) -> str | None:
    if not deal.rules.value_of(MAY_REDEAL):
        return tr("these rules have no redeal")
    if deal.plays or any(said.say == DECLARE for said in deal.said):
        return tr("a redeal is settled before the first lead")
    if any(said.seat == seat for said in deal.said):
        return tr("that hand has already been kept")
    if sum(card.thirds for card in deal.hand(seat)) >= POOR_HAND:
        return tr("only a hand of less than one point may be thrown in")
    return None


def _why_no_declaring(deal: DealState, seat: int) -> str | None:
    if not deal.rules.accusi:
        return tr("these rules have no accusi")
    if not deal.rules.accusi_need_declaring:
        return tr("under these rules accusi are announced without declaring")
    if deal.tricks:
        return tr("accusi are declared just before one’s first card")
    if Said(seat, DECLARE) in deal.said:
        return tr("that seat has already declared")
    if deal.knows_hand(seat) and not find_accusi(seat, deal.hand(seat)):
        return tr("that hand has no accuso to declare")
    return None
