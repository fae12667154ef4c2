"""The rating: from the cards chosen, and from nothing that the player could not see."""

import random
from dataclasses import replace
from threading import Event

import pytest

from tests.club.club_matches import played
from tressette_desktop.club.par import shortfalls_in
from tressette_desktop.club.rating import WINDOW, RatedMatch, Shortfall, rating_after, rating_history
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import DealRecord, MatchNotes, MatchRecord


def rated(own, *, noise=0.0, seed=0):
    """A beginner falls 0.8 short of par in a deal, and `casual` 0.3."""
    chance = random.Random(seed)
    return RatedMatch(
        str(seed), "classic", seed, tuple(Shortfall(7, chance.gauss(own, noise), 0.8, 0.3) for _ in range(3))
    )


def bots_match(game, level, deals):
    rules = rules_of(game, deals=deals)
    return played(MatchRecord(rules, notes=MatchNotes(seed=5, levels=("human", *["casual"] * 3))), level, deals)


@pytest.mark.parametrize(("own", "points"), [(0.8, 1000), (0.6, 1200), (0.3, 1500), (0, 1850), (9, 900), (-9, 2000)])
def test_the_scale_runs_through_the_three_levels(own, points):
    assert rating_after([rated(own)]).points == points


def test_too_few_deals_give_no_rating_and_levels_that_happen_to_agree_give_no_error():
    assert rating_after([]) is rating_after([replace(rated(0.3), deals=rated(0.3).deals[:2])]) is None
    assert rating_after([RatedMatch("", "classic", 0, (Shortfall(2, 0, 0, 0),) * 3)]).points == 1500


def test_the_margin_shrinks_with_play_and_holds_the_truth_about_19_times_in_20():
    players = [[rated(0.55, noise=0.3, seed=100 * each + count) for count in range(WINDOW)] for each in range(100)]
    assert rating_after(players[0]).margin < rating_after(players[0][:3]).margin
    assert 90 <= sum(abs(rating.points - 1250) <= rating.margin for rating in map(rating_after, players)) < 100


def test_only_the_latest_matches_count_and_the_history_shows_the_way_there():
    matches = [rated(0.8 if count < WINDOW else 0.3, seed=count) for count in range(2 * WINDOW)]
    history = rating_history(matches)
    assert (history[0], history[-1], rating_after(matches).points) == ((0, 1000), (2 * WINDOW - 1, 1500), 1500)
    assert history == sorted(history, key=lambda point: point[1])


@pytest.mark.parametrize("game", ["classic", "traversone", "col-morto", "terziglio"])
def test_who_plays_as_casual_falls_just_as_short_whatever_the_cards(game):
    deals = shortfalls_in(bots_match(game, "casual", 2), Event())
    assert [deal.own for deal in deals] == [deal.casual for deal in deals] != [deal.beginner for deal in deals]


def test_the_other_hands_do_not_change_the_par():
    record = bots_match("classic", "beginner", 1).record
    deal = record.deals[0]
    count = 1 + next(count for count, (seat, _) in enumerate(Match(record).deals[0].actions) if seat == 0)
    hands, seen = [list(hand) for hand in deal.dealt.hands], {action.card for action in deal.actions[:count]}
    one, other = ([card for card in hands[seat] if card not in seen and not card.thirds] for seat in (1, 2))
    first, second = next((a, b) for a in one for b in other if a.suit is b.suit)
    hands[1][hands[1].index(first)], hands[2][hands[2].index(second)] = second, first
    deals = (deal.dealt, replace(deal.dealt, hands=tuple(map(tuple, hands)), number=None))
    pars = [
        shortfalls_in(Match(replace(record, deals=(DealRecord(each, deal.actions[:count]),))), Event())
        for each in deals
    ]
    assert pars[0] == pars[1] != ()
