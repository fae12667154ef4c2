"""The rating: from the cards chosen, and from nothing that the player could not see."""

import random
from dataclasses import replace
from threading import Event

import pytest
from random_play import play_first_legal, prepared_match

from tests.club.club_matches import played
from tests.long_cases import long_except
from tressette_desktop.club import par
from tressette_desktop.club.looks import Look
from tressette_desktop.club.puzzles import read_puzzles
from tressette_desktop.club.rating import WINDOWS, RatedDeal, Shortfall, rating_from, rating_history
from tressette_desktop.rules.actions import Move
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import DealRecord, MatchNotes, MatchRecord
from tressette_desktop.ui.kit.assets import asset


def deals_of(own, count=100, *, noise=0.0, seed=0):
    """In seven choices a beginner falls 0.8 short of par, and `casual` 0.3."""
    chance = random.Random(seed)
    return [RatedDeal(Shortfall(7, chance.gauss(own, noise), 0.8, 0.3), 40, time) for time in range(count)]


def shortfalls_in(match):
    return [par.rated(Look.at(deal, "", 0, is_own=True), None, Event()).shortfall for deal in match.deals]


def bots_match(game, level, deals):
    rules = rules_of(game, deals=deals)
    return played(MatchRecord(rules, notes=MatchNotes(seed=5, levels=("human", *["casual"] * 3))), level, deals)


@pytest.mark.parametrize(("own", "points"), [(0.8, 1000), (0.6, 1200), (0.3, 1500), (0, 1880), (9, 900), (-9, 2000)])
def test_the_scale_runs_through_the_three_levels(own, points):
    assert rating_from(deals_of(own)).points == points


@pytest.mark.parametrize(("own", "points"), [(0.8, 1000), (0.6, 1200), (0.3, 1500), (0, 1830)])
def test_deals_rated_against_the_first_strong_keep_their_place_among_the_levels(own, points):
    stored = {"choices": 7, "own": own, "beginner": 0.8, "casual": 0.3, "actions": 40, "time": 0}
    deal = RatedDeal.from_json(stored)
    assert rating_from([deal] * 100).points == points
    assert rating_from([RatedDeal.from_json(deal.to_json())] * 100).points == points


def test_too_few_deals_give_no_rating_and_levels_that_happen_to_agree_give_no_error():
    assert rating_from([]) is rating_from(deals_of(0.3, 2)) is None
    assert rating_from([RatedDeal(Shortfall(2, 0, 0, 0), 40, 0)] * 3).points == 1500


def test_a_rating_is_provisional_until_there_are_enough_decisions_and_says_how_many_deals_it_needs():
    ratings = [rating_from(deals_of(0.3, count)) for count in (3, 57, 58)]
    assert [(each.is_provisional, each.deals_needed) for each in ratings] == [(True, 55), (True, 1), (False, 0)]


def test_an_erratic_player_needs_more_deals_and_is_rated_on_a_longer_run():
    early, later = (rating_from(deals_of(0.55, count, noise=0.9)) for count in (60, 400))
    assert early.is_provisional and early.deals_needed > 40
    assert not later.is_provisional and later.decisions > WINDOWS[0] + 7 and later.margin <= 130


def test_deals_that_happen_to_agree_do_not_make_a_rating_sure():
    assert rating_from(deals_of(0.3, 3)).margin > 200
    assert rating_from(deals_of(0.3, 58)).margin >= 70


@pytest.mark.parametrize("count", [58, 70, 200])
def test_the_margin_holds_the_truth_19_times_in_20(count):
    ratings = [rating_from(deals_of(0.55, count, noise=0.45, seed=seed)) for seed in range(200)]
    assert 190 <= sum(abs(rating.points - 1250) <= rating.margin for rating in ratings) < 200


def test_only_the_latest_decisions_count_and_the_history_shows_the_way_there():
    deals = [*deals_of(0.3, WINDOWS[0] // 7 + 1), *deals_of(0.8, 100)]
    history = [points for _, points in rating_history(deals)]
    assert (history[0], history[-1], rating_from(deals).points) == (1000, 1500, 1500)
    assert history == sorted(history) and rating_history(deals_of(0.3, 57)) == []


@pytest.mark.parametrize(
    "game", long_except(["classic", "traversone", "col-morto", "terziglio"], "classic", "traversone")
)
def test_a_beginner_falls_further_short_than_casual_whether_points_are_wanted_or_shunned(game):
    total = Shortfall.total(shortfalls_in(bots_match(game, "beginner", 8)))
    assert total.own > total.casual > 0 and total.beginner > total.casual


def test_no_card_counts_for_more_than_six_hundredths_of_the_deal():
    """In each of these puzzles, every card but the answer is worse by more than that."""
    excesses = []
    for puzzle in sorted(read_puzzles(asset("puzzles")), key=lambda each: -each.gap)[:3]:
        deal = Match(puzzle.record).deal
        look, legal = Look.at(deal, "", 0, is_own=False), deal.view(0).legal_cards()
        wrong = next(card for card in legal if card not in puzzle.answers)
        own = [
            par.rated(look.extended_to(deal, Move(card)), None, Event()).shortfall.own
            for card in (wrong, puzzle.answers[0])
        ]
        excesses.append((own[0] - own[1]) / deal.rules.deal_worth)
    assert excesses == pytest.approx([0.06] * 3)


def test_a_deal_rated_in_two_sittings_comes_to_the_same():
    deal = bots_match("classic", "beginner", 1).deal
    first, whole = (Look.at(each, "", 0, is_own=True) for each in (deal.after(18), deal))
    in_two = par.rated(whole, par.rated(first, None, Event()), Event())
    assert in_two.shortfall == pytest.approx(par.rated(whole, None, Event()).shortfall) and in_two.actions == 40


def test_cards_that_could_be_claimed_are_no_choices():
    deal = play_first_legal(prepared_match(rules_of("classic"), "3d 2d Ad Rd Cd Fd 7d 6d 5d 4d")).deal
    assert par.choices_in(deal) == []


def test_the_other_hands_do_not_change_the_par():
    record = bots_match("classic", "beginner", 1).record
    deal = record.deals[0]
    count = 1 + next(count for count, (seat, _) in enumerate(Match(record).deals[0].actions) if seat == 0)
    hands, seen = [list(hand) for hand in deal.dealt.hands], {action.card for action in deal.actions[:count]}
    one, other = ([card for card in hands[seat] if card not in seen and not card.thirds] for seat in (1, 2))
    first, second = next((a, b) for a in one for b in other if a.suit is b.suit)
    hands[1][hands[1].index(first)], hands[2][hands[2].index(second)] = second, first
    deals = (deal.dealt, replace(deal.dealt, hands=tuple(map(tuple, hands)), number=None))
    pars = [shortfalls_in(Match(replace(record, deals=(DealRecord(each, deal.actions[:count]),)))) for each in deals]
    assert pars[0] == pars[1] and pars[0][0].choices == 1
