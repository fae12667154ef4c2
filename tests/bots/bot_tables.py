"""Positions for the bots' tests: written by hand, or met in seeded matches."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from tressette_desktop.bots.engine.protocol import request_from_json
from tressette_desktop.bots.levels import choose_move
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.rules.tricks import Move, Play, Trick, winning_play
from tressette_desktop.rules.view import SeatView

RULE_SETS = {
    "classic": Rules.of("classic"),
    "classic-silent": Rules.of("classic", accusi=False, signals=False, target=11),
    "classic-house": Rules.of("classic", opening="four-of-coins", going_out=True, cappotto_wins=True),
    "two-player": Rules.of("two-player"),
    "two-player-house": Rules.of("two-player", accusi=False, going_out=True, target=11),
    "traversone": Rules.of("traversone", target=31),
    "traversone-light": Rules.of("traversone", ace_of_batons=1, last_trick="remainder", sola="add", target=11),
    "traversone-no-sola": Rules.of("traversone", sola="off", players=5, target=21),
    "traversone-elimination": Rules.of("traversone", players=8, ending="elimination", sola="subtract", target=21),
    **{f"traversone-{n}": Rules.of("traversone", players=n, target=21) for n in (2, 3, 6, 7)},
}


@dataclass(frozen=True)
class Turn:
    view: SeatView
    hands: tuple[frozenset[Card], ...]
    """The truth, which no bot is given."""


@cache
def turns_of(name: str) -> tuple[Turn, ...]:
    """Every turn of two matches: one played at random, which reaches odd corners, and one played well."""
    return (*_play_match(RULE_SETS[name], seed=1, level=None), *_play_match(RULE_SETS[name], seed=2, level="casual"))


def _play_match(rules: Rules, seed: int, level: str | None) -> Iterator[Turn]:
    match, chance = Match(MatchRecord(rules)), random.Random(seed)
    while not match.winners:
        if sola := match.pending_sola:
            match.choose_sola(sola.choices[0])
        elif match.is_between_deals:
            match.deal_next(seed)
        else:
            view = match.deal.view(match.deal.turn)
            yield Turn(view, tuple(map(frozenset, match.deal.hands)))
            card = chance.choice(view.legal_cards())
            at_random = Move(card, chance.choice((None, *view.legal_signals(card))))
            match.play(choose_move(view, level, seed).move if level else at_random)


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
