"""In Traversone, or tressette a perdere, the fewest points win, unless one side takes them all for a sola."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from tressette_desktop.base.refusals import IllegalError
from tressette_desktop.base.wording import tr
from tressette_desktop.rules.actions import Say
from tressette_desktop.rules.cards import PACK, parse_cards
from tressette_desktop.rules.dealing import WITH_A_STOCK, DealPlan
from tressette_desktop.rules.events import Achieved, Feat
from tressette_desktop.rules.game import Game, HouseRules, Preset
from tressette_desktop.rules.house_rules import MAX_PLAYERS, Rules
from tressette_desktop.rules.options import DEALS, DIRECTION, TARGET, Option
from tressette_desktop.rules.scoring import Award, Haul, haul_of
from tressette_desktop.rules.state import DealState, Terms

PLAYERS = Option("players", 4, tuple(range(2, MAX_PLAYERS + 1)), is_always_stated=True)
PARTNERS = Option("partners", False)
OUT_AT = replace(TARGET, default=51, choices=(21, 31, 41, 51, 101))
SOLA = Option("sola", "ask", ("ask", "subtract", "add", "off"), is_always_stated=True)
ENDING = Option("ending", "first-out", ("first-out", "elimination"), is_always_stated=True)
HEAVY_ACE = Option("ace_of_batons", 11, (11, 1), is_always_stated=True)
LAST_TRICK = Option("last_trick", "third", ("third", "remainder"), is_always_stated=True)

SUBTRACT, ADD = Say("sola", "subtract"), Say("sola", "add")
_LEFT_OUT = {3: "4c", 6: "4d 4c 4s 4b", 7: "4d 4c 4s 4b 5c"}

IN_PAIRS = Preset(
    "traversone-pairs",
    {"partners": True, "players": 4},
    {"ace_of_batons": 1, "last_trick": "remainder", "sola": "add", "target": 21},
    PARTNERS.key,
)


class Traversone(Game):
    name = "traversone"
    options = (PLAYERS, PARTNERS, DEALS, OUT_AT, DIRECTION, SOLA, ENDING, HEAVY_ACE, LAST_TRICK)
    presets = (IN_PAIRS,)
    words = (ADD.word,)
    keyed_words: ClassVar = {ADD.word: (ADD.about, SUBTRACT.about)}

    def rules(self, common: Rules, house: HouseRules) -> Rules:
        players, in_pairs = house["players"], house["partners"]
        if in_pairs and players != 4:
            raise IllegalError(tr("partners needs 4 players, not {players}", players=players))
        return replace(
            common,
            players=players,
            sides=2 if in_pairs else players,
            is_avoidance=True,
            eliminates=house["ending"] == "elimination" and not in_pairs and not common.deals,
            ace_of_batons=house["ace_of_batons"],
            last_trick_thirds=1,
            last_trick_takes_fractions=house["last_trick"] == "remainder",
        )

    def inactive_options(self, house: HouseRules) -> set[str]:
        return super().inactive_options(house) | (
            {"players", "ending"} if house["partners"] else {"ending"} if house["deals"] else set()
        )

    def plan(self, seats: int) -> DealPlan:
        if seats == 2:
            return WITH_A_STOCK
        left_out = parse_cards(_LEFT_OUT.get(seats, ""))
        pack = tuple(card for card in PACK if card not in left_out)
        return DealPlan(pack=pack, hand_size=len(pack) // seats, tricks=len(pack) // seats)

    def question(self, deal: DealState, seat: int) -> Sequence[Say]:
        """Ask how to score a sola. Its maker took the last trick, and a pair's first seat chooses for it."""
        if deal.has_cards_to_play or deal.said or seat != deal.teams[deal.turn]:
            return ()
        says = [award.say for award in self.awards(haul_of(deal)) if award.say]
        return says if len(says) > 1 else ()

    def awards(self, haul: Haul) -> tuple[Award, ...]:
        rules = haul.terms.rules
        if not has_sola(rules) or rules.deal_worth not in haul.points:
            return (Award(haul.points),)
        return sola_awards(haul.terms, haul.points.index(rules.deal_worth))


def has_sola(rules: Rules) -> bool:
    return rules.value_of(SOLA) != "off"


def sola_awards(terms: Terms, maker: int) -> tuple[Award, ...]:
    """Return two awards if the maker decides, or else the one that the rules impose."""
    rules, sola = terms.rules, Achieved(maker, Feat.SOLA)
    worth, sides, setting = rules.deal_worth, range(rules.sides), rules.value_of(SOLA)
    add = Award(tuple(worth if side in terms.seats and side != maker else 0 for side in sides), sola, say=ADD)
    subtract = Award(tuple(-worth if side == maker else 0 for side in sides), sola, say=SUBTRACT)
    if setting == "add" or terms.totals[maker] < worth:
        return (add,)
    return (subtract,) if setting == "subtract" else (subtract, add)
