"""A look is the player's first play of a deal, and the only play of those cards that the club counts."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from tressette_desktop.base.human import HUMAN
from tressette_desktop.base.json_input import expect, expect_count
from tressette_desktop.base.refusals import IllegalError
from tressette_desktop.base.wording import tr
from tressette_desktop.rules.actions import Action
from tressette_desktop.rules.catalogue import rules_from_json, terms_for
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.dealing import Dealt, check_pack
from tressette_desktop.rules.match import record_of
from tressette_desktop.rules.record import DealRecord
from tressette_desktop.rules.record_format import deal_from_json, deal_to_json
from tressette_desktop.rules.rewind import decisions_of
from tressette_desktop.rules.state import Terms


@lru_cache(maxsize=256)
def cards_key(dealt: Dealt) -> str:
    """Identify a deal's cards, whatever the game, the dealer and the seats. It is stored, so it must not change."""
    groups = (*dealt.hands, *(cards for _, cards in dealt.piles))
    codes = sorted(sorted(card.code for card in cards) for cards in groups if cards)
    return hashlib.sha256(json.dumps(codes).encode()).hexdigest()[:20]


def hand_keys(dealt: Dealt, seats: Iterable[int] | None = None) -> list[str]:
    """Identify the hands of these seats, or of all. A seat that is dealt none goes by the tops of its piles."""
    keys = []
    for seat in range(len(dealt.hands)) if seats is None else seats:
        if cards := sorted(dealt.hands[seat]) or [cards[0] for zone, cards in dealt.piles if zone.owner == seat]:
            keys.append(hashlib.sha256(" ".join(card.code for card in cards).encode()).hexdigest()[:20])
    return keys


def decided_length(deal: Deal) -> int:
    """Return the number of actions up to and including the player's latest decision."""
    return max(decisions_of(deal, HUMAN, with_routine=False), default=-1) + 1


@dataclass(frozen=True, slots=True)
class Look:
    """A look is a deal as the player first played it, up to the moment of any help."""

    terms: Terms
    line: DealRecord
    decided: int
    """This counts the actions in the line up to and including the player's latest decision."""
    brought: int
    """This counts the actions that came with an opened record, up to the last one in the player's seat."""
    occasion: str
    time: int
    """The time is in seconds since 1970, and only labels the rating's chart."""

    @staticmethod
    def at(deal: Deal, occasion: str, time: int, *, is_own: bool) -> "Look":
        """Begin a look. Unless `is_own`, the decisions already in the deal were not made here."""
        decided = decided_length(deal)
        return Look(deal.terms, record_of(deal), decided, 0 if is_own else decided, occasion, time)

    def replayed(self) -> Deal:
        deal = Deal(self.terms, self.line.dealt)
        for action in self.line.actions:
            deal.apply(action)
        return deal

    def is_same_table(self, deal: Deal, occasion: str) -> bool:
        """Return whether the deal has these cards in the same seats, under the same rules, score and occasion."""
        dealt, first = deal.dealt, self.line.dealt
        return (deal.terms, dealt.hands, dealt.piles, occasion) == (self.terms, first.hands, first.piles, self.occasion)

    def agrees_with(self, deal: Deal, occasion: str) -> bool:
        """Return whether the deal has gone the same way as this look, as far as both go."""
        pairs = zip(self.line.actions, deal.actions, strict=False)
        return self.is_same_table(deal, occasion) and all(first == action for first, (_, action) in pairs)

    def was_brought(self, deal: Deal, count: int) -> bool:
        """Return whether the action that follows `count` others came with an opened record."""
        return count < self.brought and self.line.actions[: count + 1] == record_of(deal).actions[: count + 1]

    def extended_to(self, deal: Deal, *attempted: Action) -> "Look":
        """Follow the deal, and add any actions that the player chose but was stopped from taking."""
        actions = (*record_of(deal).actions, *attempted)
        decided = len(actions) if attempted else decided_length(deal)
        return replace(self, line=DealRecord(self.line.dealt, actions), decided=decided)

    def to_json(self) -> dict[str, Any]:
        return {
            "rules": self.terms.rules.to_json(),
            "totals": list(self.terms.totals),
            "deals_played": self.terms.deals_played,
            "deal": deal_to_json(self.line),
            "brought": self.brought,
            "occasion": self.occasion,
            "time": self.time,
        }

    @staticmethod
    def from_json(data: dict[str, Any]) -> "Look":
        rules = rules_from_json(data.get("rules"))
        line = deal_from_json(rules, 1, data.get("deal"))
        totals = [expect(total, int) for total in expect_count(data.get("totals"), rules.sides)]
        terms = terms_for(rules, line.dealt.dealer, totals, expect(data.get("deals_played"), int))
        check_pack(line.dealt, terms.plan, rules.players, terms.seats)
        if terms.dealer not in terms.seats:
            raise IllegalError(tr("the dealer is not at the table"))
        brought, time = expect(data.get("brought"), int), expect(data.get("time"), int)
        look = Look(terms, line, 0, brought, expect(data.get("occasion"), str), time)
        return replace(look, decided=decided_length(look.replayed()))
