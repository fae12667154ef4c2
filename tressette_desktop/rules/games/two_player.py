"""In Tressette for two, each player has ten cards and draws from a stock after every trick."""

from dataclasses import replace

from tressette_desktop.rules.dealing import WITH_A_STOCK, DealPlan
from tressette_desktop.rules.game import Game, HouseRules
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.options import ACCUSI, DEALS, DIRECTION, GOING_OUT, TARGET


class TwoPlayer(Game):
    name = "two-player"
    options = (DEALS, TARGET, DIRECTION, ACCUSI, GOING_OUT)

    def rules(self, common: Rules, house: HouseRules) -> Rules:
        return replace(common, players=2, accusi=house["accusi"], going_out=house["going_out"] and not common.deals)

    def plan(self, seats: int) -> DealPlan:
        return WITH_A_STOCK
