"""Positions for the bots' tests: written by hand, or met in seeded matches."""

import random
from dataclasses import dataclass
from functools import cache

from tressette_desktop.bots.api import choose_action
from tressette_desktop.bots.engine.protocol import request_from_json
from tressette_desktop.rules.actions import Move
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.loop import play_deals
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.tricks import Play, Trick, winning_play
from tressette_desktop.rules.view import SeatView

RULE_SETS = {
    "classic": rules_of("classic"),
    "classic-silent": rules_of("classic", accusi=False, signals=False, target=11),
    "classic-house": rules_of("classic", opening="four-of-coins", going_out=True, cappotto_wins=True),
    "treseta": rules_of("treseta", redeal=True, accusi_need_point=True, going_out=True, target=21),
    "classic-fixed": rules_of("classic", deals=2, accusi_need_point=True),
    "traversone-pairs": rules_of("traversone-pairs", target=11),
    "traversone-pairs-heavy": rules_of("traversone", partners=True, deals=2),
    "two-player": rules_of("two-player"),
    "two-player-house": rules_of("two-player", accusi=False, going_out=True, target=11),
    "traversone": rules_of("traversone", target=31),
    "traversone-light": rules_of("traversone", ace_of_batons=1, last_trick="remainder", sola="add", target=11),
    "traversone-no-sola": rules_of("traversone", sola="off", players=5, target=21),
    "traversone-elimination": rules_of("traversone", players=8, ending="elimination", sola="subtract", target=21),
    **{f"traversone-{n}": rules_of("traversone", players=n, target=21) for n in (2, 3, 6, 7)},
}


@dataclass(frozen=True)
class Turn:
    view: SeatView
    hands: tuple[frozenset[Card], ...]
    """The truth, which no bot is given."""


@cache
def turns_of(name: str) -> tuple[Turn, ...]:
    """Every choice of a card in two matches: one played at random, which reaches odd corners, and one played well."""
    return (*_play_match(RULE_SETS[name], seed=1, level=None), *_play_match(RULE_SETS[name], seed=2, level="casual"))


def _play_match(rules: Rules, seed: int, level: str | None) -> list[Turn]:
    match, chance = Match(MatchRecord(rules)), random.Random(seed)
    turns = []

    def choose(view):
        if not view.says:
            turns.append(Turn(view, tuple(frozenset(match.deal.hand(seat)) for seat in range(rules.players))))
        return choose_action(view, level, seed).action if level else chance.choice(view.actions)

    list(play_deals(match, seed, choose))
    return turns


def request_for(rules: Rules, hand: str, plays: str = "", **fields: object) -> dict[str, object]:
    """A request for whoever is to play after `plays`, which seat 0 began. A "/" may part the tricks."""
    codes = plays.replace("/", " ").split()
    seat = 0
    trick: Trick = ()
    for code in codes:
        trick += (Play(seat, Move.parse(code).card),)
        seat = (seat + 1) % rules.players
        if len(trick) == rules.players:
            seat, trick = winning_play(trick).seat, ()
    request = {"rules": rules.to_json(), "seat": seat, "dealer": rules.players - 1, "hand": hand.split()}
    return {**request, "plays": codes, **fields}


def view_of(rules: Rules, hand: str, plays: str = "", **fields: object) -> SeatView:
    """Built through the protocol, which refuses a position that could not arise."""
    return request_from_json(request_for(rules, hand, plays, **fields))[0]


def accuso(seat: int, cards: str) -> dict[str, object]:
    return {"seat": seat, "cards": cards.split()}


def assert_discerning(view: SeatView, allowed: str) -> None:
    """A list of good moves that holds most of the legal cards would pass a bot that plays at random."""
    cards = {Move.parse(code).card for code in allowed.split()}
    assert cards < set(view.legal_cards())
    assert 3 * len(cards) <= 2 * len(view.legal_cards())
