"""A playout's last tricks are played by search, which is held to slow and plain searches."""

import random
from itertools import count, islice

import pytest

from resources.weights.make_weights.self_play import training_deals
from tests.bots.search_tables import cards_of, network_of, played_at_random, situation_of
from tressette_desktop.bots.core import book, codes
from tressette_desktop.bots.core.ducking import Ducking
from tressette_desktop.bots.core.ending import Ending
from tressette_desktop.bots.core.policy import Policy
from tressette_desktop.bots.core.position import Position
from tressette_desktop.bots.games import STRATEGIES
from tressette_desktop.bots.knowledge.encoding import mask_of
from tressette_desktop.bots.search.effort import EXPERT, STRONG
from tressette_desktop.bots.search.strategy import search_for_endings
from tressette_desktop.rules.cards import PACK, Rank
from tressette_desktop.rules.catalogue import rules_of, terms_for

CLASSIC, TRAVERSONE, A_CHIAMARE = map(rules_of, ("classic", "traversone", "a-chiamare"))
HONOURS = mask_of(card for card in PACK if card.rank >= Rank.ACE)
LAST_TRICK_THIRDS, TRIFLE, POINTS_FOR_ACCUSO = 6, 1, 2


def late_positions(rules, cards_left, totals=()):
    """Yield each deal's situation and its true position, with so many cards left, or up to two fewer."""
    for seed in count():
        plays = 40 - 40 % rules.players
        deal = played_at_random(rules, seed, plays - cards_left + seed % 3, totals)
        situation = situation_of(deal.view(deal.turn))
        position = copy_of(situation.root)
        position.hands = [*(mask_of(deal.hand(seat)) for seat in deal.seats), *[0] * (8 - len(deal.seats))]
        yield situation, position


def copy_of(position, *cards):
    copy = Position()
    copy.copy_from(position)
    for card in cards:
        copy.play(card)
    return copy


def played_out(policy, position, luck=0):
    """Play a copy to the end, and check that the line reported is legal and leads there."""
    end, replay = copy_of(position), copy_of(position)
    policy.play_out(end, 40, luck)
    for move in policy.last_line():
        assert book.legal_cards(replay) >> codes.unpack_move(move)[0] & 1
        replay.play(move)
    assert (replay.tricks_left, replay.thirds, replay.winner) == (0, end.thirds, end.winner)
    return end


def searching(situation, sizes=(16,), pressure=None):
    view = situation.view
    ending = Ending(sizes, search_for_endings(view.terms, pressure), view.rules.cappotto_wins)
    return Policy(network_of(view), None, ending)


def points_of_team_zero(end):
    return end.thirds[0] // 3 + (end.team_of(end.winner) == 0)


def minimax(position):
    if not position.tricks_left:
        return points_of_team_zero(position)
    best = min if position.team_of(position.turn) else max
    return best(minimax(copy_of(position, card)) for card in cards_of(book.legal_cards(position)))


@pytest.mark.parametrize("variant", ["classic", "col-morto", "a-chiamare"])
def test_two_pairs_end_as_plain_minimax_says_whatever_the_table_has_met_before(variant):
    known = (each for each in late_positions(rules_of(variant), 12) if each[1].called == codes.NOBODY)
    cases = list(islice(known, 36))
    policy = searching(cases[0][0])
    assert [points_of_team_zero(played_out(policy, each)) for _, each in cases] == [minimax(each) for _, each in cases]
    assert policy.evaluations == 0 < policy.work()
    assert len({position.teams for _, position in cases}) == (3 if variant == "a-chiamare" else 1)


@pytest.mark.parametrize("players", [3, 4, 5, 8])
def test_a_seat_that_shuns_points_has_no_card_that_saves_it_more_than_a_trifle(players):
    def haul(end, seat):
        return end.thirds[seat] + LAST_TRICK_THIRDS * (end.winner == seat)

    costly = 0
    cards = 16 // players * players
    for situation, position in islice(late_positions(rules_of("traversone", players=players, sola="off"), cards), 40):
        policy, seat = searching(situation), position.turn
        chosen = haul(played_out(policy, position), seat)
        cards_to_try = cards_of(position.distinct(book.legal_cards(position)))
        rivals = [haul(played_out(policy, copy_of(position, card)), seat) for card in cards_to_try]
        assert chosen <= min(rivals) + TRIFLE
        costly += max(rivals) > chosen + TRIFLE
    assert costly > 0


def test_an_ending_sends_the_ace_of_batons_to_whoever_is_winning_the_match():
    loose = (each for each in late_positions(TRAVERSONE, 16, (5, 25, 25, 25)) if each[1].live >> codes.HEAVY_ACE & 1)
    plain = pressed = 0
    for situation, position in islice(loose, 150):
        plain += played_out(searching(situation), position).thirds[0] >= codes.HEAVY_ACE_THIRDS
        end = played_out(searching(situation, pressure=situation.pressure), position)
        pressed += end.thirds[0] >= codes.HEAVY_ACE_THIRDS
    assert pressed > plain


@pytest.mark.parametrize(
    ("rules", "undecided", "decided"),
    [
        (TRAVERSONE, {"scorers": 0b0001}, {"scorers": 0b1111}),
        (rules_of("classic", cappotto_wins=True), {"takers": 0b01}, {"takers": 0b11}),
        (rules_of("classic", going_out=True, accusi=False), {"thirds": [12] * 8, "needed": [21, 5]}, {}),
    ],
    ids=["sola", "cappotto", "going out"],
)
def test_the_policy_plays_on_while_more_than_points_is_at_stake(rules, undecided, decided):
    for changes, is_left_to_policy in ((undecided, True), (decided, False)):
        situation, position = next(late_positions(rules, 16))
        for name, value in changes.items():
            setattr(position, name, value)
        played_out(policy := searching(situation), position)
        assert (policy.evaluations > 0) == is_left_to_policy


def test_the_policy_plays_on_while_the_partner_is_secret():
    situation, position = next(each for each in late_positions(A_CHIAMARE, 16) if each[1].called != codes.NOBODY)
    played_out(policy := searching(situation), position)
    assert policy.evaluations > 0


def test_the_luck_decides_where_the_ending_begins():
    situation, position = next(late_positions(CLASSIC, 16))
    policy = searching(situation, (16, 0))
    played_out(policy, position, luck=2)
    assert policy.evaluations == 0
    played_out(policy, position, luck=3)
    assert policy.evaluations > 0


@pytest.mark.parametrize("sizes", [(), (8,) * 9, (32,)])
def test_endings_that_the_core_has_no_room_for_are_refused(sizes):
    with pytest.raises(ValueError, match="endings"):
        Ending(sizes, Ducking(None), False)


@pytest.mark.parametrize(
    "rules", [rules_of("traversone", players=2), rules_of("terziglio"), rules_of("traversone-pairs")]
)
def test_endings_are_refused_at_a_table_that_their_searches_do_not_fit(rules):
    terms = terms_for(rules, 0, (0,) * rules.sides)
    with pytest.raises(ValueError, match="no search for the endings"):
        search_for_endings(terms, None)


def positions_with_packets(rules, seed):
    """Yield positions of about four tricks. The packets' tops are played late, so that cards stay under them."""
    chance = random.Random(seed)
    for position, _ in training_deals(STRATEGIES[rules.variant], rules, chance):
        for _ in range(chance.choice((31, 32, 33))):
            legal = book.legal_cards(position)
            dull = legal & ~position.top_cards & ~HONOURS
            position.play(chance.choice(cards_of(dull or legal & ~position.top_cards or legal)))
        if position.stock_size:
            yield position


def accusi_between(before, after):
    """Count seat 0's new accusi, less seat 1's. Each is worth three or four points."""
    gains = [after.accusi[seat] - before.accusi[seat] for seat in range(2)]
    return gains[0] // 3 - gains[1] // 3


def minimax_with_accusi(position):
    if not position.tricks_left:
        return points_of_team_zero(position)
    lines = [copy_of(position, card) for card in cards_of(position.distinct(book.legal_cards(position)))]
    values = [POINTS_FOR_ACCUSO * accusi_between(position, line) + minimax_with_accusi(line) for line in lines]
    return min(values) if position.turn else max(values)


@pytest.mark.parametrize("accusi", [True, False])
def test_an_ending_with_packets_is_played_perfectly_and_minds_the_accusi_still_to_be_plucked(accusi):
    rules = rules_of("spizzichino", accusi=accusi)
    policy, declared = searching(situation_of(played_at_random(rules, 0, 2).view(0))), 0
    for position in islice(positions_with_packets(rules, 5), 800):
        end = played_out(policy, position)
        gained = accusi_between(position, end)
        assert points_of_team_zero(end) + POINTS_FOR_ACCUSO * gained == minimax_with_accusi(position)
        declared += gained != 0
    assert policy.evaluations == 0
    assert (declared > 2) == accusi


def test_two_players_end_as_plain_minimax_says():
    for situation, position in islice(late_positions(rules_of("two-player"), 10), 30):
        assert points_of_team_zero(played_out(policy := searching(situation), position)) == minimax(position)
        assert policy.evaluations == 0


def test_the_policy_plays_on_while_there_is_a_stock():
    situation, position = next(late_positions(rules_of("two-player"), 24))
    position.stock = [*cards_of(position.live & ~position.hands[0] & ~position.hands[1]), *[0] * 16]
    played_out(policy := searching(situation, (28,)), position)
    assert policy.evaluations > 0


@pytest.mark.parametrize(
    ("effort", "cards_left", "has_ending"), [(STRONG, 24, True), (STRONG, 32, False), (EXPERT, 32, True)]
)
def test_far_from_the_end_of_traversone_only_expert_has_endings(effort, cards_left, has_ending):
    situation, position = next(late_positions(rules_of("traversone", sola="off"), cards_left))
    policy = situation.policy(effort)
    for luck in range(20):
        played_out(policy, position, luck)
    assert (policy.work() > policy.evaluations) == has_ending
