"""What the review works out of a finished deal: the verdicts that it keeps, the open cards and the par."""

from dataclasses import replace
from threading import Event

from random_play import TOP_CARDS, play_first_legal, prepared_match

from tressette_desktop.coach.verdict import verdict_on
from tressette_desktop.controller.deal_analysis import open_cards_at, own_points
from tressette_desktop.controller.verdicts import verdict_at
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.loop import play_deal
from tressette_desktop.rules.rewind import decisions_of


def finished(rules, hand=TOP_CARDS, **how):
    deal = play_first_legal(prepared_match(rules, hand, **how)).deal
    play_deal(deal, lambda view: view.actions[0])
    return deal


def test_a_verdict_that_was_cut_short_is_not_kept():
    deal, stopped = finished(rules_of("classic", accusi=False, target=43), "3d Ad 4d Rc 7c 2s Fs 5s Cs 6b"), Event()
    stopped.set()
    hurried, whole = verdict_at(deal, 0, stopped), verdict_at(deal, 0, Event())
    assert hurried != whole == verdict_on(deal.after(0).view(0), deal.actions[0][1])
    assert verdict_at(deal, 0, Event()) is whole


def test_the_players_own_sola_counts_in_their_favour_and_anothers_against_them():
    own = finished(rules_of("traversone"))
    first, second, *others = own.dealt.hands
    anothers = Deal(replace(own.terms, dealer=0), replace(own.dealt, dealer=0, hands=(second, first, *others)))
    play_deal(anothers, lambda view: view.actions[0])
    assert (own.score.achieved.side, own_points(own)) == (0, -21)
    assert (anothers.score.achieved.side, own_points(anothers)) == (1, 21)


def test_the_open_cards_are_solved_only_for_a_deal_that_was_played_out():
    for going_out in (False, True):
        deal = finished(rules_of("classic", accusi=False, going_out=going_out), start=(14, 0))
        assert bool(deal.cut_short) == going_out
        assert bool(open_cards_at(deal, decisions_of(deal, 0)[-1], Event())) != going_out
