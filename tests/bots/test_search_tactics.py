"""Named positions that both searching levels must get right, whatever the seed."""

import pytest
from random_play import prepared_match

from tests.bots.bot_tables import accuso, assert_discerning, view_of
from tests.long_cases import long_except
from tressette_desktop.bots.api import choose_action
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.events import Achieved, Feat

CLASSIC, TWO_PLAYER, TRAVERSONE = rules_of("classic"), rules_of("two-player"), rules_of("traversone")


@pytest.fixture(params=["strong", "expert"])
def level(request):
    return request.param


@pytest.fixture
def check(level):
    def check(rules, hand, plays, allowed, **fields):
        """`allowed` lists the good moves; one without a signal stands for the card with any."""
        view = view_of(rules, hand, plays, **fields)
        assert_discerning(view, allowed)
        for seed in range(3):
            move = choose_action(view, level, seed).action
            assert {move.code, move.card.code} & set(allowed.split()), (move, seed)

    return check


class TestPartnership:
    @pytest.mark.parametrize("best", ["Ad", "2d", "3d", "Rd"])
    def test_answers_the_busso_with_the_best_card(self, check, best):
        check(CLASSIC, f"6d Fd {best} 4c 7c 5s Fs 6b Cb Rb", "4d:busso 5d", best)

    def test_answers_with_the_three_though_the_two_would_do(self, check):
        check(CLASSIC, "6d 2d 3d 4c 7c 5s Fs 6b Cb Rb", "4d:busso 5d", "3d")

    def test_does_not_throw_the_ace_under_an_opponents_three(self, check):
        check(CLASSIC, "6d Fd Ad 4c 7c 5s Fs 6b Cb Rb", "4d:busso 3d", "6d Fd")

    def test_returns_the_suit(self, check):
        check(CLASSIC, "7d 4c 5c 7c Fc 2c 5s 6b Cb", "4d:busso 5d 2d 6d", "7d:volo")

    def test_returns_the_suit_tricks_later(self, check):
        check(CLASSIC, "7d 4c 7c Fc Cc 6b Fb Cb", "4d:busso 5d Rd 2d / 4s 5s 6s 3s", "7d:volo")

    def test_leads_the_three_from_three_ace_king(self, check):
        check(CLASSIC, "4d 5d 6d Rd Ad 3d 5c 7c 4s 5b", "", "3d")

    def test_opens_its_long_suit_low(self, check):
        check(CLASSIC, "4d 5d 6d Fd 2d 5c 7c Rs 4b Cb", "", "4d Fd")

    def test_puts_the_ace_on_partners_sure_trick(self, check):
        check(CLASSIC, "6d Ad 4c 7c Fc 5s Fs 6b Cb Rb", "4d:busso 3d 5d", "Ad")

    def test_discards_the_bare_ace_on_partners_sure_trick(self, check):
        check(CLASSIC, "Ac 4s 5s 6s 7s 3s 4b 5b 6b 2b", "3d 5d", "Ac")


class TestWhatMakesAPartnerGroan:
    def test_does_not_open_a_bare_ace(self, check):
        check(CLASSIC, "5d 6d Ad Ac 7s Rs As 6b Cb 2b", "", "5d 6d 7s Rs 6b Cb")

    def test_does_not_underlead_a_suit_that_runs(self, level):
        view = view_of(CLASSIC, "2d 3d 5c Cc 6b 7b Rb 3b", "5b Cb Ab 2b / 5s:striscio As 7s Fs")
        assert not {choose_action(view, level, seed).action.card.code for seed in range(3)} & {"6b", "7b"}


class TestCardSense:
    def test_catches_the_ace_with_the_cheaper_of_equal_cards(self, check):
        check(CLASSIC, "6d 2d 3d 4c 7c 5s Fs 6b Cb Rb", "4d 5d Ad", "2d")

    def test_brings_the_ace_home_when_last(self, check):
        check(CLASSIC, "6d Rd Ad 4c 7c 5s Fs 6b Cb Rb", "4d 5d Fd", "Ad")

    def test_keeps_a_two_guarded_and_an_ace_clothed(self, check):
        check(CLASSIC, "4c 2c 4s 5s As 5b 6b 7b Fb Cb", "3d", "5b")

    def test_partners_accusi_show_that_the_ace_is_safe(self, check):
        hand, plays = "4d Ad 4c 7c 5s Fs 6b Cb Rb", "3s 4s 6s 7s / 5d 6d"
        check(CLASSIC, hand, plays, "Ad", accusi=[accuso(0, "2d 2c 2s"), accuso(0, "3d 3c 3s")])

    def test_a_shown_draw_warns_against_leading_the_ace(self, check):
        # Against a known void a guard would win as surely as the ace, so the first hand has none.
        check(TWO_PLAYER, "Ad 7s 4c 5c 6c 4s 5s 6s 4b 5b", "Rd 7c", "Ad", draws=["5b", "7b"])
        check(TWO_PLAYER, "Ad 5d 4c 5c 6c 4s 5s 6s 4b 5b", "Rd 7c", "5d", draws=["5b", "3d"])

    RUN = "3d 4d 5d 6d / 2d 7d Fd Cd / Ad Rd 4s 5s / 3c 4c 5c 6c / 2c 7c Fc Cc / Ac Rc 6s 7s / 3s Fs Cs Rs / "

    @pytest.mark.parametrize("totals", [[0, 0], [20, 0]])
    def test_keeps_the_ace_even_when_nothing_depends_on_it(self, check, totals):
        check(CLASSIC, "4b Ab", self.RUN + "2s As 5b 6b / 3b", "4b", totals=totals)

    def test_goes_out_rather_than_keep_the_three(self, check):
        hand, plays = "6d 3d 4c 7c 5s Fs 2s 6b 2b 3b", "Fd Rd"
        check(rules_of("classic", going_out=True), hand, plays, "3d", totals=[20, 20])

    def test_takes_a_trick_when_a_cappotto_would_lose_the_match(self, check):
        check(rules_of("classic", cappotto_wins=True), "4b 2b", self.RUN + "2s As 5b 6b / 7b", "2b")


class TestTraversone:
    def test_sheds_the_ace_of_batons(self, check):
        check(TRAVERSONE, "Ab 4b Ac 3c 4c 5c 5s 6s 2s 7s", "Rd", "Ab")

    def test_drops_the_ace_of_batons_under_a_higher_card(self, check):
        check(TRAVERSONE, "4b Ab 4c 7c 5s 6s Fs 4d 6d Cd", "5b 2b", "Ab")

    def test_does_not_win_with_the_ace_of_batons(self, check):
        check(TRAVERSONE, "Rb Ab 4c 7c 5s 6s Fs 4d 6d Cd", "4b 5b 6b", "Rb")

    def test_plays_a_high_baton_last_when_the_ace_cannot_fall(self, check):
        check(TRAVERSONE, "Cb 3b 4c 7c 5s 6s Fs 4d 6d Cd", "4b 5b 6b", "3b")

    def test_never_leads_a_suit_that_nobody_else_holds(self, check):
        check(TRAVERSONE, "4d 5d 4c 2c 4s 2s 4b Rb", "6d Fd Cd Rd / 7d 3d Ad 2d", "4c 4s 4b Rb")

    @pytest.mark.parametrize("seed", long_except(range(3), 0))
    def test_makes_the_sola_with_top_cards(self, level, seed):
        deal = prepared_match(TRAVERSONE, "3d 2d Ad Rd 4d 3c 2c 3b 2b Ab").deal
        while not deal.is_over:
            deal.apply(choose_action(deal.view(deal.turn), "casual" if deal.turn else level, seed).action)
        assert deal.score.achieved == Achieved(0, Feat.SOLA)

    SWEEP = "3d Ad 4d 5d / 2d Rd 6d 7d / 3b Ab 4b 5b / 2b Rb 6b 7b / 3s As 4s 5s / 2s Rs 6s 7s / "

    def test_takes_one_third_to_stop_the_sola(self, check):
        hand, plays = "4c 3c Fb Fd", self.SWEEP + "Rc 5c 6c"
        check(TRAVERSONE, hand, plays, "3c")

    @pytest.mark.parametrize("level", ["expert"])
    def test_keeps_even_a_thinly_guarded_ace_when_shedding_it_would_lose_the_match(self, check):
        check(TRAVERSONE, "Ab 4b 5b Fc 4c 5c 5s 6s 4d 6d", "3b 2b Rb", "4b 5b", totals=[40, 10, 12, 20])

    def test_does_not_put_a_player_out_while_behind_but_does_when_ahead(self, check):
        hand, plays = "Ab 4b 5b 6b 7b Fc 4c 5c 5s 6s", "3b Fb Cb"
        check(TRAVERSONE, hand, plays, "7b", totals=[40, 10, 12, 20])
        check(TRAVERSONE, hand, plays, "Ab", totals=[40, 30, 20, 10])
