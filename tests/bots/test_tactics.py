"""Named positions: the maxims of good play, and what players complain of in other games' bots."""

import pytest

from tests.bots.bot_tables import accuso, assert_discerning, view_of
from tressette_desktop.bots.api import choose_action
from tressette_desktop.rules.catalogue import rules_of

CLASSIC, TWO_PLAYER, TRAVERSONE = rules_of("classic"), rules_of("two-player"), rules_of("traversone")


def check(rules, hand, plays, allowed, reason=None, level="casual", **fields):
    """`allowed` lists the good moves; one without a signal stands for the card with any."""
    view = view_of(rules, hand, plays, **fields)
    assert_discerning(view, allowed)
    decision = choose_action(view, level, seed=0)
    assert {decision.action.code, decision.action.card.code} & set(allowed.split()), decision
    assert reason in (None, decision.reason), decision


class TestOpening:
    def test_knocks_in_the_longest_suit(self):
        check(CLASSIC, "4d 5d 6d Fd 3d 5c 7c Rs 4b Cb", "", "4d:busso 5d:busso 6d:busso", "knock")

    def test_opens_neither_a_singleton_nor_a_worthless_doubleton(self):
        check(CLASSIC, "4d 5c 6c 4s 7s Fs Cs 5b Fb Rb", "", "4s:striscio 7s:striscio", "long-suit")

    @pytest.mark.parametrize(("top", "lead"), [("3d 2d Rd", "3d"), ("3d Ad Rd", "3d"), ("2d Ad Rd", "2d")])
    def test_leads_the_top_of_a_sequence(self, top, lead):
        check(CLASSIC, f"{top} 5d 4c 7c 5s Fs 6b Cb", "", f"{lead}:busso")

    def test_keeps_quiet_when_signals_are_off(self):
        view = view_of(rules_of("classic", signals=False), "4d 5d 6d Fd 3d 5c 7c Rs 4b Cb")
        assert choose_action(view, "casual", 0).action.signal is None


class TestPartnership:
    @pytest.mark.parametrize("level", ["beginner", "casual"])
    @pytest.mark.parametrize("best", ["Ad", "2d", "3d", "Rd"])
    def test_answers_the_busso_with_the_best_card(self, best, level):
        check(CLASSIC, f"6d Fd {best} 4c 7c 5s Fs 6b Cb Rb", "4d:busso 5d", best, "answer-busso", level)

    def test_does_not_throw_the_ace_under_an_opponents_three(self):
        check(CLASSIC, "6d Fd Ad 4c 7c 5s Fs 6b Cb Rb", "4d:busso 3d", "6d")

    @pytest.mark.parametrize("level", ["beginner", "casual"])
    def test_returns_the_suit(self, level):
        check(CLASSIC, "7d 4c 5c 7c Fc 2c 5s 6b Cb", "4d:busso 5d 2d 6d", "7d:volo", "return-suit", level)

    def test_returns_the_suit_tricks_later_which_the_beginner_forgets(self):
        hand, plays = "7d 4c 5c 7c Fc 2c 6b Cb", "4d:busso 5d Rd 2d / 4s 5s 6s 3s"
        check(CLASSIC, hand, plays, "7d", "return-suit")
        check(CLASSIC, hand, plays, "4c 5c 7c", level="beginner")

    def test_cashes_sure_winners_before_returning(self):
        check(CLASSIC, "7d Fd Ac 2c 3c 5s 6s 6b Cb", "4d:busso 5d 2d 6d", "Ac 2c 3c", "cash-winner")

    def test_plays_low_on_an_opponents_busso(self):
        check(CLASSIC, "6d Rd 2d 4c 7c 5s Fs 6b Cb Rb", "4d:busso", "6d", "duck-busso")

    def test_puts_the_ace_on_partners_sure_trick(self):
        check(CLASSIC, "6d Fd Ad 4c 7c 5s Fs 6b Cb Rb", "4d 3d 5d", "Ad", "feed-partner")

    def test_discards_points_on_partners_sure_trick(self):
        check(CLASSIC, "4c 7c Ac 5s 6s Fs 4b 6b Cb Rb", "3d 5d", "Ac", "feed-partner")

    def test_throws_a_blank_on_the_opponents_trick(self):
        check(CLASSIC, "4c 7c Fc 5s 6s Fs 4b 6b Cb Rb", "3d", "4c 7c 5s 6s 4b 6b", "throw-blank")

    @pytest.mark.parametrize(("thrown", "allowed"), [("4c", "5s 6s 7s Fs"), ("4s", "5c 6c 7c Fc")])
    def test_does_not_lead_what_partner_threw(self, thrown, allowed):
        check(CLASSIC, "5c 6c 7c Fc 5s 6s 7s Fs 4b", f"3d 4d {thrown} 5d", allowed)

    @pytest.mark.parametrize(("thrown", "allowed"), [("4c", "5c 6c 7c Fc"), ("4s", "5s 6s 7s Fs")])
    def test_leads_what_an_opponent_threw(self, thrown, allowed):
        check(CLASSIC, "5c 6c 7c Fc 5s 6s 7s Fs 4b", f"3d {thrown} 4d 5d", allowed)


class TestCardSense:
    def test_catches_the_ace(self):
        check(CLASSIC, "6d 2d 3d 4c 7c 5s Fs 6b Cb Rb", "4d 5d Ad", "2d 3d", "take-trick")

    def test_brings_the_ace_home_when_last(self):
        check(CLASSIC, "6d Rd Ad 4c 7c 5s Fs 6b Cb Rb", "4d 5d Fd", "Ad", "take-trick")

    def test_keeps_the_three_to_catch_the_ace(self):
        check(CLASSIC, "7d 3d 4c 7c 5s Fs 6b Cb Rb 2b", "4d 5d 6d", "7d")

    def test_keeps_a_two_guarded_and_an_ace_clothed(self):
        check(CLASSIC, "4c 2c 4s 5s As 5b 6b 7b Fb Cb", "3d", "5b 6b 7b")

    def test_a_poor_hand_secures_a_whole_point(self):
        check(CLASSIC, "4d 3d 4c 7c 5s 6s Fs 4b 6b Cb", "Fd 5d Cd", "3d", "secure-point")

    def test_loses_its_loser_early_to_win_the_last_trick(self):
        plays = "3d 4d 5d 6d / 2d 7d Fd Cd / Ad Rd 4s 5s / 3c 4c 5c 6c / 2c 7c Fc Cc / Ac Rc 6s 7s / 3s Fs Cs Rs / "
        check(CLASSIC, "4b 3b", plays + "2s As 5b 6b", "4b", "plan-last-trick")

    def test_an_accuso_shows_that_the_ace_is_safe(self):
        hand, plays = "4d Ad 4c 7c 5s Fs 6b Cb Rb", "3s 4s 6s 7s / 5d 6d"
        partner = [accuso(0, "2d 2c 2s"), accuso(0, "3d 3c 3s")]
        check(CLASSIC, hand, plays, "Ad", accusi=partner)
        check(CLASSIC, hand, plays, "4d", accusi=[accuso(3, "2d 2c 2b"), accuso(3, "3d 3c 3b")])

    def test_a_void_shows_that_the_ace_is_safe(self):
        check(CLASSIC, "7d Ad 4c 7c 5s Fs 6b Cb Rb", "Rd 4d 5d 5c / 6d Fd", "Ad", "take-trick")

    def test_a_shown_draw_warns_against_leading_the_ace(self):
        hand, plays = "Ad 5d 4c 5c 6c 4s 5s 6s 4b 5b", "Rd 7c"
        check(TWO_PLAYER, hand, plays, "Ad", "cash-winner", draws=["5b", "7b"])
        check(TWO_PLAYER, hand, plays, "5d", draws=["5b", "3d"])

    def test_does_not_lead_an_ace_that_may_be_caught(self):
        check(TWO_PLAYER, "7d Rd 2d 4c 5c Ac 3s 5b 2b 3b", "", "7d Rd 4c 5c 5b")

    def test_goes_out_rather_than_keep_the_three(self):
        hand, plays = "6d 3d 4c 7c 5s Fs 2s 6b 2b 3b", "Fd Rd"
        check(rules_of("classic", going_out=True), hand, plays, "3d", "go-out", totals=[20, 0])

    def test_takes_a_trick_when_a_cappotto_would_lose_the_match(self):
        hand, plays = "4d 3d 4c 7c 5s Fs 6b Cb Rb 7b", "5d 6d 7d"
        check(CLASSIC, hand, plays, "4d")
        check(rules_of("classic", cappotto_wins=True), hand, plays, "3d", "avoid-cappotto")


class TestTraversone:
    @pytest.mark.parametrize("level", ["beginner", "casual"])
    def test_plays_the_highest_card_that_still_loses(self, level):
        check(TRAVERSONE, "4d Cd 3d 4c 7c 5s Fs 6b Cb Rb", "Rd", "Cd", "duck-high", level)

    def test_forced_to_win_spends_the_most_dangerous_card(self):
        check(TRAVERSONE, "Fd 3d 4c 7c 5s 6s Fs 4b 6b Cb", "4d 5d 6d", "3d", "win-with-danger")

    def test_does_not_win_with_the_ace_of_batons(self):
        check(TRAVERSONE, "Rb Ab 4c 7c 5s 6s Fs 4d 6d Cd", "4b 5b 6b", "Rb")

    @pytest.mark.parametrize(
        ("hand", "allowed"),
        [
            ("Ab 4b 5b Ac 3c 4c 5s 6s 2s 7s", "Ab"),
            ("6b 4b 5b Ac 3c 4c 5s 6s 2s 7s", "Ac"),
            ("6b 4b 5b Rc 3c 4c 5s 6s 2s 7s", "3c 2s"),
            ("3b 7b Fc Rc 3c 4c 5s 6s 2s 7s", "3b"),
        ],
    )
    def test_when_void_sheds_in_order_of_danger(self, hand, allowed):
        check(TRAVERSONE, hand, "Rd", allowed)

    def test_a_light_ace_of_batons_is_just_an_ace(self):
        check(rules_of("traversone", ace_of_batons=1), "Ab 4b 5b 6b Ac 4s 5s 6s 7s Fs", "Rd", "Ac")

    def test_leads_batons_to_flush_the_ace(self):
        check(TRAVERSONE, "5b 7b Fb 5c 7c Fc 5s 7s 5d 7d", "", "5b 7b Fb", "flush-ace")

    def test_plays_a_high_baton_last_when_the_ace_cannot_fall(self):
        check(TRAVERSONE, "Cb 3b 4c 7c 5s 6s Fs 4d 6d Cd", "4b 5b 6b", "3b", "shed-high-baton")

    def test_never_leads_a_suit_that_nobody_else_holds(self):
        check(TRAVERSONE, "4d 5d Rc 2c Rs 2s Cb Rb", "6d Fd Cd Rd / 7d 3d Ad 2d", "Rc Rs Cb Rb")

    def test_goes_for_the_sola_with_top_cards_unless_it_is_off(self):
        hand = "3d 2d Ad Rd 4d 3c 2c 3b 2b Ab"
        check(TRAVERSONE, hand, "", "3d 2d Ad", "go-for-sola")
        assert choose_action(view_of(rules_of("traversone", sola="off"), hand), "casual", 0).reason != "go-for-sola"

    SWEEP = "3d Ad 4d 5d / 2d Rd 6d 7d / 3b Ab 4b 5b / 2b Rb 6b 7b / 3s As 4s 5s / 2s Rs 6s 7s / "

    def test_takes_one_third_to_stop_the_sola_unless_it_is_off(self):
        hand, plays = "4c 3c Fb Fd", self.SWEEP + "Rc 5c 6c"
        check(TRAVERSONE, hand, plays, "3c", "stop-sola")
        check(rules_of("traversone", sola="off"), hand, plays, "4c", "duck-high")

    def test_under_remainder_it_takes_a_whole_point_to_stop_the_sola(self):
        rules, hand = rules_of("traversone", last_trick="remainder"), "4c Rc Ac Fd"
        check(TRAVERSONE, hand, self.SWEEP + "7c 5c 6c", "Rc", "stop-sola")
        check(rules, hand, self.SWEEP + "7c 5c 6c", "Ac", "stop-sola")

    def test_keeps_a_stopper(self):
        hand, plays = "4c 5c Fc 3c", self.SWEEP + "Cd"
        check(TRAVERSONE, hand, plays, "4c 5c", "keep-stopper")
        check(rules_of("traversone", sola="off"), hand, plays, "3c")

    def test_once_the_sola_is_stopped_feeds_the_same_player(self):
        check(TRAVERSONE, "4c Ac", self.SWEEP + "Fs Cs Fb Cb / Fd Fc Cc Cd / 2c", "Ac")

    def test_does_not_put_a_player_out_while_behind(self):
        hand, plays = "Ab 4b 5b Fc 4c 5c 5s 6s 7s Cs", "Rd 4d 5d"
        check(TRAVERSONE, hand, plays, "Fc Cs", "spare-player", totals=[45, 10, 20, 30])
        check(TRAVERSONE, hand, plays, "Ab", totals=[45, 30, 20, 10])
        bare_ace = "Ab Fc 4c 5c 6c 7c 5s 6s 7s Cs"
        check(TRAVERSONE, bare_ace, plays, "Fc Cs", "spare-player", totals=[45, 10, 20, 30])
        check(rules_of("traversone", ending="elimination"), bare_ace, plays, "Ab", totals=[45, 10, 20, 30])

    def test_takes_a_trick_that_would_end_the_match_in_defeat(self):
        hand, plays = "4d 3d 4b 5b 4c 5c 5s 6s 7s Cs", "Ad 5d 6d"
        check(TRAVERSONE, hand, plays, "3d", "spare-player", totals=[50, 10, 20, 30])
        check(TRAVERSONE, hand, plays, "4d", totals=[40, 10, 20, 30])
