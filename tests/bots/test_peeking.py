"""The cards that a seat cannot see are dealt anew in the middle of a real match, and its bot must not notice."""

import random
from dataclasses import replace
from functools import cache

import pytest

from tests.bots.bot_tables import RULE_SETS
from tressette_desktop.bots.levels import LEVELS, choose_move
from tressette_desktop.refusals import IllegalError
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.dealing import Dealt
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord

TABLES = ["classic", "classic-house", "two-player", "traversone", "traversone-2", "traversone-elimination"]
POSITIONS = 8
SWAPS = 60


def moments(rules):
    """The record at each turn of a match's first two deals that has a choice, and enough hidden cards to move."""
    match = Match(MatchRecord(rules))
    while len(match.scores) < 2 and not match.winners:
        if sola := match.pending_sola:
            match.choose_sola(sola.choices[0])
        elif match.is_between_deals:
            match.deal_next(4)
        else:
            deal, view = match.deal, match.deal.view(match.deal.turn)
            if len(view.legal_cards()) > 1 and (len(deal.stock) > 4 if len(deal.seats) == 2 else len(view.hand) > 3):
                yield match.record
            match.play(choose_move(view, "casual", 0).move)


def made_public(deal, dealt, moves):
    """All that the table would see and hear of these moves. Never a view, which is what is on trial."""
    replay = Deal(deal.rules, dealt, deal.totals_before, is_first=deal.four_of_coins_holder is not None)
    try:
        return replay.turn, [replay.play(move) for move in moves]
    except IllegalError:
        return None


def reshuffled(record, chance):
    deal, last = Match(record).deal, record.deals[-1]
    held = [card for seat, hand in enumerate(deal.hands) if seat != deal.turn for card in hand]
    hidden = sorted({*held, *deal.stock} - {draw.card for draw in deal.draws})
    dealt, public = last.dealt, made_public(deal, last.dealt, last.moves)
    for _ in range(SWAPS):
        first, second = chance.sample(hidden, 2)
        swap = {first: second, second: first}
        *hands, stock = (tuple(swap.get(card, card) for card in cards) for cards in (*dealt.hands, dealt.stock))
        other = Dealt(dealt.dealer, tuple(hands), stock)
        if made_public(deal, other, last.moves) == public:
            dealt = other
    return replace(record, deals=(*record.deals[:-1], replace(last, dealt=dealt)))


@cache
def twins(name):
    chance = random.Random(name)
    records = chance.sample(list(moments(RULE_SETS[name])), POSITIONS)
    return [(record, reshuffled(record, chance)) for record in records]


def decision_and_hands(record, level, seed):
    """The match is alive while its bot thinks, and the latest to have been played, in case it can be reached."""
    deal = Match(record).deal
    return choose_move(deal.view(deal.turn), level, seed), [set(hand) for hand in deal.hands]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", TABLES)
def test_a_bot_cannot_peek(name, level):
    for seed, records in enumerate(twins(name)):
        (decision, hands), (other_decision, other_hands) = (decision_and_hands(each, level, seed) for each in records)
        assert hands != other_hands
        assert decision == other_decision
