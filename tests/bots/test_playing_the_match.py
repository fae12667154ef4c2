"""From `casual` up, the bots mind the match score: whom they give points to, and what they bid in the last deal."""

import json
from pathlib import Path

import pytest

from tests.bots.bot_tables import view_of
from tests.bots.search_tables import fresh_deal, network_of, situation_of
from tressette_desktop.bots.api import Reason, choose_action
from tressette_desktop.bots.core.codes import HEAVY_ACE_THIRDS
from tressette_desktop.bots.core.policy import Policy
from tressette_desktop.bots.engine.protocol import request_from_json
from tressette_desktop.bots.games.traversone.clues import avoidance_clues
from tressette_desktop.bots.heuristics.outlook import Outlook
from tressette_desktop.bots.heuristics.putting_out import cards_that_lose_match
from tressette_desktop.bots.knowledge.encoding import mask_of
from tressette_desktop.bots.search.effort import STRONG
from tressette_desktop.rules.cards import ACE_OF_BATONS
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.games.terziglio import PASS, Bid

FAULTS = Path(__file__).parents[1] / "data/bot_faults"
TRAVERSONE, TERZIGLIO = rules_of("traversone"), rules_of("terziglio")
LEVELS = ["casual", "strong", pytest.param("expert", marks=pytest.mark.long)]
# The last seat has no coins, and an ace of batons so well guarded that it can wait. Seat 0 takes the trick.
HAND, TRICK = "Ab 4b 5b 6b 7b 3c 4c 4s 5s 6s", "Rd 4d 5d"
TAKER_LEADS, TAKER_IS_LAST = [8, 22, 34, 10], [34, 22, 8, 10]


@pytest.mark.parametrize("level", LEVELS)
def test_the_ace_of_batons_goes_to_the_leader_and_is_kept_from_the_last_player(level):
    def card(totals):
        return choose_action(view_of(TRAVERSONE, HAND, TRICK, totals=totals), level, 1).action.card

    assert card(TAKER_LEADS) == ACE_OF_BATONS
    assert card(TAKER_IS_LAST) != ACE_OF_BATONS


def test_casual_says_why_it_keeps_the_ace_but_does_not_keep_a_bare_one():
    def decision(hand):
        return choose_action(view_of(TRAVERSONE, hand, TRICK, totals=TAKER_IS_LAST), "casual", 1)

    assert decision(HAND).reason is Reason.PRESS_LEADER
    assert decision("Ab 5c 6c 7c Fc 4c 7s 4s 5s 6s").action.card == ACE_OF_BATONS


def test_a_playout_expects_every_seat_to_press_the_leader():
    def liking_for_the_ace(totals, *, minds_score):
        situation = situation_of(view := view_of(TRAVERSONE, HAND, TRICK, totals=totals))
        policy = situation.policy(STRONG) if minds_score else Policy(network_of(situation.view))
        count = policy.score_cards(situation.root, mask_of(view.hand))
        return policy.scores[policy.features.moves[:count].index(ACE_OF_BATONS)] - policy.scores[0]

    plain = liking_for_the_ace(TAKER_LEADS, minds_score=False)
    assert (
        liking_for_the_ace(TAKER_IS_LAST, minds_score=True) < plain < liking_for_the_ace(TAKER_LEADS, minds_score=True)
    )


def test_rivals_are_ranked_by_their_totals_and_alike_at_a_level_score():
    pressure = situation_of(view_of(TRAVERSONE, HAND, TRICK, totals=TAKER_LEADS)).pressure
    for thirds in (3, HEAVY_ACE_THIRDS):
        first, second, third = (pressure.favour(3, taker, thirds) for taker in range(3))
        assert first > second > third
        assert first + second + third == pytest.approx(0)
    assert situation_of(view_of(TRAVERSONE, HAND, TRICK, totals=[7] * 4)).pressure is None


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("line", (FAULTS / "ends-match-it-loses.jsonl").read_text(encoding="utf-8").splitlines())
def test_no_bot_ends_the_match_in_its_own_certain_defeat(line, level):
    view, seed = request_from_json(json.loads(line))
    assert cards_that_lose_match(Outlook(view, avoidance_clues)) == [ACE_OF_BATONS]
    assert choose_action(view, level, seed).action.card != ACE_OF_BATONS


@pytest.mark.parametrize("totals", [[45, 30, 20, 10], [45, 18, 30, 20], [30, 10, 20, 40]])
def test_a_defeat_is_not_certain_while_leading_or_close_behind_or_if_nobody_goes_out(totals):
    assert cards_that_lose_match(Outlook(view_of(TRAVERSONE, HAND, TRICK, totals=totals), avoidance_clues)) == []


def last_to_bid(lead, first_bid):
    """Yield views of the last deal's last bidder, who is so far ahead of both the others."""
    for seed in range(400):
        totals = tuple(lead * (seat == seed % 3) for seat in range(3))
        deal = fresh_deal(TERZIGLIO, seed, totals, TERZIGLIO.deals - 1)
        deal.apply(first_bid)
        deal.apply(PASS)
        mid_match = fresh_deal(TERZIGLIO, seed)
        mid_match.apply(first_bid)
        mid_match.apply(PASS)
        yield deal.view(deal.decider), choose_action(mid_match.view(deal.decider), "casual", 0).action


@pytest.mark.parametrize("level", LEVELS)
def test_a_leader_whom_a_pass_makes_safe_passes_with_any_hand(level):
    views = [view for view, usual in last_to_bid(4, Bid.CHIAMO.say) if usual != PASS][:8]
    assert [choose_action(view, level, 1).action for view in views] == [PASS] * 8


def test_casual_makes_the_least_bid_that_could_still_win():
    for lead, bid in ((-5, Bid.SOLO), (-10, Bid.SOLISSIMO)):
        view = next(view for view, usual in last_to_bid(lead, Bid.CHIAMO.say) if usual == PASS)
        decision = choose_action(view, "casual", 1)
        assert (decision.action, decision.reason) == (bid.say, Reason.MATCH_SCORE)
