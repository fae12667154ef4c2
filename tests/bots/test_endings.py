"""A playout's last tricks are played by search, which is held to slow and plain searches."""

from itertools import count, islice

import pytest

from tests.bots.search_tables import cards_of, played_at_random, situation_of
from tressette_desktop.bots.core import book, codes
from tressette_desktop.bots.core.ending import Ending
from tressette_desktop.bots.core.policy import Policy
from tressette_desktop.bots.core.position import Position
from tressette_desktop.bots.knowledge.encoding import mask_of
from tressette_desktop.rules.catalogue import rules_of

CLASSIC, TRAVERSONE, A_CHIAMARE = map(rules_of, ("classic", "traversone", "a-chiamare"))
LAST_TRICK_THIRDS, TRIFLE = 6, 1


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
    rules = situation.view.rules
    return Policy(situation.network, None, Ending(sizes, rules.is_avoidance, rules.cappotto_wins, pressure))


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
        Ending(sizes, True, False, None)
