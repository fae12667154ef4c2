"""Treasure is an eighth game, which only the tests register. docs/adding-a-game.md quotes it."""

from dataclasses import replace

from tressette_desktop.bots.games import STRATEGIES
from tressette_desktop.bots.games.classic import ClassicStrategy
from tressette_desktop.bots.search.strategy import Strategy
from tressette_desktop.rules.actions import LeadSignal
from tressette_desktop.rules.dealing import DealPlan, Pile
from tressette_desktop.rules.events import Laid, Transfer
from tressette_desktop.rules.game import Game
from tressette_desktop.rules.games import GAMES
from tressette_desktop.rules.options import DEALS, DIRECTION, SIGNALS, TARGET
from tressette_desktop.rules.zones import Faces, Zone, won_by
from tressette_desktop.ui.games import WORDINGS
from tressette_desktop.ui.games.guides import RULES_PAGES
from tressette_desktop.ui.games.wording import GameWording, Listing
from tressette_desktop.ui.texts.cards import listed, the_card

CHEST = Zone("chest")


class Treasure(Game):
    name = "treasure"
    options = (DEALS, TARGET, DIRECTION, SIGNALS)

    def rules(self, common, house):
        return replace(common, signals=tuple(LeadSignal) if house["signals"] else ())

    def plan(self, seats):
        return DealPlan(hand_size=9, tricks=9, piles=(Pile(CHEST, 4),), at_a_time=3)

    def after_card(self, deal, play):
        if not deal.has_cards_to_play:
            cards = tuple(deal.zones[CHEST])
            yield Laid(CHEST, cards, Faces.UP)
            for card in cards:
                yield Transfer(deal.turn, card, CHEST, won_by(deal.turn))


class TreasureStrategy(Strategy):
    training = ClassicStrategy.training


class TreasureWording(GameWording):
    def listings(self):
        return {Treasure.name: Listing("Treasure", "The last trick takes a chest of four cards.", "Ad 7d")}

    def pile_name(self, zone):
        return "Chest"

    def score_remarks(self, score, names):
        return [f"The chest held {listed([the_card(card) for card in score.bonus_cards])}."]


def rules_blocks():
    return ["Each player is dealt nine cards. The other four lie face down, and go to whoever takes the last trick."]


def register(monkeypatch):
    monkeypatch.setitem(GAMES, Treasure.name, Treasure())
    monkeypatch.setitem(STRATEGIES, Treasure.name, TreasureStrategy())
    monkeypatch.setitem(WORDINGS, Treasure.name, TreasureWording())
    monkeypatch.setitem(RULES_PAGES, Treasure.name, rules_blocks)
