"""What holds of every bot's every move, under every rule set."""

import random

import pytest

from tests.bots import book_referee as referee
from tests.bots.bot_tables import RULE_SETS, Turn, turns_of
from tests.bots.search_tables import fresh_deal, played_at_random
from tests.long_cases import long_except
from tressette_desktop.bots.api import choose_action
from tressette_desktop.bots.arena.duel import Duel, play_rounds
from tressette_desktop.bots.decisions.reasons import Reason
from tressette_desktop.rules.accusi import find_accusi
from tressette_desktop.rules.actions import LeadSignal
from tressette_desktop.rules.cards import ACE_OF_BATONS, Rank, of_suit
from tressette_desktop.rules.catalogue import game_modes, rules_of
from tressette_desktop.rules.games.traversone import has_sola
from tressette_desktop.rules.tricks import Play, winning_play

HEURISTIC_LEVELS = ("beginner", "casual")


def is_true(reason, turn, move):
    """Check a reason against the real hands, without the bots' own code."""
    view, card = turn.view, move.card
    side_of, legal, suit = view.rules.side_of, view.legal_cards(), of_suit(view.hand, card.suit)
    opponents = [seat for seat in view.seats if side_of(seat) != side_of(view.seat)]
    to_come = [seat for seat in opponents if seat not in {play.seat for play in view.trick}]
    winner = winning_play((*view.trick, Play(view.seat, card))).seat
    leads, wins = not view.trick, winner == view.seat
    follows = not leads and card.suit is view.trick[0].card.suit
    knocker = view.trick[0].seat if follows and view.trick[0].signal is LeadSignal.BUSSO else None
    is_safe = wins and not any(other > card for seat in to_come for other in of_suit(turn.hands[seat], card.suit))
    partner_led = {trick[0].card.suit for trick in view.tricks if trick[0].seat not in (view.seat, *opponents)}
    is_asked_for = len(view.seats) == 4 and referee.echo(referee.discards_of(view, referee.partner_of(view)), card.suit)
    losers = [other for other in legal if follows and other < winning_play(view.trick).card]
    takers = {side_of(winning_play(trick).seat) for trick in view.tricks if any(play.card.thirds for play in trick)}
    has_remainder = view.rules.last_trick_takes_fractions
    is_sola_alive = has_sola(view.rules) and (len(takers) <= 1 or has_remainder)
    others = [other for seat, hand in enumerate(turn.hands) if seat != view.seat for other in hand]
    threats = [other for seat in opponents for other in turn.hands[seat]]
    keeps_winners = not any(other > kept for kept in view.hand if kept != card for other in of_suit(threats, kept.suit))
    has_stock = len(view.seats) == 2 and len(view.tricks) < 10
    ours = [trick for trick in view.tricks if side_of(winning_play(trick).seat) == side_of(view.seat)]
    thirds = sum(view.rules.thirds(play.card) for trick in ours for play in trick)
    thirds_after = thirds + sum(view.rules.thirds(play.card) for play in view.trick) + view.rules.thirds(card)
    accusi = sum(accuso.points for accuso in view.accusi if side_of(accuso.seat) == side_of(view.seat))
    if view.rules.accusi and not view.tricks and not view.rules.accusi_need_declaring:
        accusi += sum(accuso.points for accuso in find_accusi(view.seat, view.hand))
    top = winning_play((*view.trick, Play(view.seat, card))).card
    replies = {seat: of_suit(turn.hands[seat], top.suit) for seat in view.seats if seat != view.seat}
    waiting = [seat for seat in replies if seat not in {play.seat for play in view.trick}]
    is_ours_for_sure = winner not in opponents and not any(other > top for seat in to_come for other in replies[seat])
    least_to_come = sum(min(other.thirds for other in replies[seat] or turn.hands[seat]) for seat in waiting)
    needed = view.rules.target - view.totals[side_of(view.seat)] - accusi
    facts = {
        Reason.ONLY_CARD: len(legal) == 1,
        Reason.RULE_OF_THUMB: len(legal) > 1,
        Reason.PLAY_LOW: follows and card == suit[0],
        Reason.LONG_SUIT: leads and all(len(of_suit(view.hand, other.suit)) <= len(suit) for other in view.hand),
        Reason.KNOCK: move.signal is LeadSignal.BUSSO and len(suit) >= 3 and suit[-1].rank >= Rank.ACE,
        Reason.RETURN_SUIT: leads and (card.suit in partner_led or is_asked_for),
        Reason.CASH_WINNER: leads and is_safe,
        Reason.OPPONENTS_DISCARD: any(
            play.seat in opponents and play.card.suit is card.suit is not trick[0].card.suit
            for trick in view.tricks
            for play in trick
        ),
        Reason.PLAN_LAST_TRICK: leads
        and not has_stock
        and keeps_winners
        and any(other > card for other in of_suit(others, card.suit)),
        Reason.ANSWER_BUSSO: knocker not in (None, *opponents) and card == suit[-1],
        Reason.DUCK_BUSSO: knocker in opponents and card == suit[0],
        Reason.TAKE_TRICK: is_safe,
        Reason.CONTEST_TRICK: follows and wins and bool(to_come),
        Reason.FEED_PARTNER: card.thirds > 0 and not wins and winner not in opponents,
        Reason.THROW_BLANK: not leads and not follows and card.thirds == 0,
        Reason.KEEP_GUARD: not leads and not follows and card.thirds > 0,
        Reason.SECURE_POINT: is_safe and thirds < 3 <= thirds_after,
        Reason.SAVE_ACCUSI: is_safe and thirds < 3 <= thirds_after and accusi and view.rules.accusi_need_points,
        Reason.SPARE_PARTNER: not wins and winner not in opponents and card.thirds == 0,
        Reason.AVOID_CAPPOTTO: is_safe and view.rules.cappotto_wins and not ours,
        Reason.GO_OUT: is_ours_for_sure and view.rules.going_out and (thirds_after + least_to_come) // 3 >= needed,
        Reason.DUCK_HIGH: losers[-1:] == [card],
        Reason.SHED_ACE_OF_BATONS: card == ACE_OF_BATONS and winner in opponents and view.rules.ace_of_batons > 1,
        Reason.SHED_HIGH_BATON: card > ACE_OF_BATONS and ACE_OF_BATONS not in view.hand,
        Reason.SHED_DANGER: winner in opponents and card.thirds > 0,
        Reason.WIN_WITH_DANGER: is_safe and not losers,
        Reason.FLUSH_ACE: leads and card.suit is ACE_OF_BATONS.suit and suit[-1] < ACE_OF_BATONS,
        Reason.LEAD_LOW: leads and card == suit[0],
        Reason.GO_FOR_SOLA: is_sola_alive and (takers <= {side_of(view.seat)} or has_remainder),
        Reason.STOP_SOLA: is_sola_alive and bool(takers - {side_of(view.seat)}),
        Reason.KEEP_STOPPER: is_sola_alive and bool(takers - {side_of(view.seat)}),
        Reason.PRESS_LEADER: not wins and len(set(view.totals)) > 1,
        Reason.SPARE_PLAYER: not leads and max(view.totals) + view.rules.deal_worth >= view.rules.target,
    }
    return facts[reason]


@pytest.mark.parametrize("level", HEURISTIC_LEVELS)
@pytest.mark.parametrize("name", RULE_SETS)
def test_moves_are_legal_and_signals_and_reasons_truthful(name, level):
    for turn in turns_of(name):
        view = turn.view
        decision = choose_action(view, level, seed=3)
        assert decision.action in view.actions
        assert is_true(decision.reason, turn, decision.action), (decision, view)
        best_of_suit = max(of_suit(view.hand, decision.action.card.suit))
        if decision.action.signal in (LeadSignal.BUSSO, LeadSignal.STRISCIO):
            assert (best_of_suit.rank >= Rank.ACE) == (decision.action.signal is LeadSignal.BUSSO)


def test_a_plan_for_the_last_trick_is_a_true_one():
    """Too rare for the matches above, so it is sought in endings."""
    plans = 0
    for seed in range(300):
        deal = played_at_random(RULE_SETS["two-player"], seed, 32 + 2 * (seed % 3))
        turn = Turn(deal.view(deal.turn), tuple(frozenset(deal.hand(seat)) for seat in deal.seats))
        decision = choose_action(turn.view, "casual", 0)
        assert is_true(decision.reason, turn, decision.action), (decision, turn)
        plans += decision.reason is Reason.PLAN_LAST_TRICK
    assert plans > 5


@pytest.mark.parametrize("variant", long_except(game_modes(), "classic", "traversone"))
def test_casual_beats_beginner(variant):
    duel = Duel(a="casual", b="beginner", rules=rules_of(variant), seed=5)
    assert sum(played.margin for played in play_rounds(duel, range(15))) > 0


@pytest.mark.parametrize("variant", long_except(game_modes(), "classic", "traversone"))
def test_beginner_beats_random_play(variant):
    rules, chance, lead = rules_of(variant), random.Random(6), 0.0
    for seed in range(60):
        deal = fresh_deal(rules, seed)
        while not deal.is_over:
            view = deal.view(deal.decider)
            is_beginner = rules.side_of(view.seat) == 0
            deal.apply(choose_action(view, "beginner", seed).action if is_beginner else chance.choice(view.actions))
        ours, *theirs = deal.score.points if rules.has_negative_totals else deal.score.card_points
        lead += (ours - sum(theirs) / len(theirs)) / 60
    assert (-lead if rules.is_avoidance else lead) > 1


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="unknown level 'wizard'"):
        choose_action(turns_of("classic")[0].view, "wizard", 0)
