"""Forced cards, the claim, the marks on a trick, reactions, the draws and the series, at the real table."""

import random
from dataclasses import replace

import pytest
from random_play import TOP_CARDS, play_first_legal, prepared_match, random_actions
from table_driver import click_button, click_card, open_match, own_plays, press, pump, settle, shown, texts_in

from tressette_desktop.app.launch import Launch
from tressette_desktop.controller.controller import Phase
from tressette_desktop.controller.seating import new_match
from tressette_desktop.controller.storyboard import Beat, action_steps
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.storage.preferences import LANGUAGES, Preferences
from tressette_desktop.ui.table.furniture import Company
from tressette_desktop.ui.table.labels import Bubble
from tressette_desktop.ui.table.layout import Layer
from tressette_desktop.ui.table.marks import Badge, CardMark
from tressette_desktop.ui.table.plates import Medallion
from tressette_desktop.ui.table.portraits import Mood
from tressette_desktop.ui.table.reactions import reactions_to
from tressette_desktop.ui.texts.cards import the_card
from tressette_desktop.ui.texts.players import Names

ONE_COIN = "4d Rc 7c 5c 2s Fs 5s Cs 6b 4b"


def sit(window, folder, hand, plays=0, dealer=3, **house):
    match = prepared_match(rules_of("classic", **{"target": 51} | house), hand, dealer=dealer)
    return open_match(window, play_first_legal(match, plays), folder)


@pytest.mark.parametrize(("choice", "played"), [("never", []), ("last", []), ("always", ["4d"])])
def test_the_only_legal_card_is_played_if_the_player_wishes(launch, tmp_path, choice, played):
    game = sit(launch(forced_cards=choice), tmp_path, ONE_COIN, plays=1, dealer=2)
    assert own_plays(game)[:1] == played


@pytest.mark.parametrize("choice", ["last", "always"])
def test_the_last_card_plays_itself_and_undo_goes_back_past_it(launch, tmp_path, choice):
    window = launch(forced_cards=choice)
    game = sit(window, tmp_path, TOP_CARDS, plays=32)
    click_card(window, window.stage.view.own_cards()[0][0])
    settle(window)
    assert game.phase is Phase.NEXT_DEAL
    press(window, "Ctrl+Z")
    settle(window)
    assert (game.phase, len(game.match.deal.hand(0))) == (Phase.CARD, 2)


@pytest.mark.parametrize("by_key", [False, True])
def test_the_claim_plays_out_the_deal_and_one_undo_takes_it_all_back(launch, tmp_path, by_key):
    window = launch()
    game = sit(window, tmp_path, TOP_CARDS, plays=8)
    press(window, "E") if by_key else click_button(window.stage.action_bar, "The Rest Are Mine")
    settle(window)
    assert (game.phase, game.match.deal.score.card_points) == (Phase.NEXT_DEAL, (11, 0))
    press(window, "Ctrl+Z")
    settle(window)
    assert (game.phase, len(game.match.deal.tricks)) == (Phase.CARD, 2)


def test_no_claim_is_offered_that_the_player_could_not_prove(launch, tmp_path):
    window = launch()
    game = sit(window, tmp_path, "3d 2d Rd 7d 6d 5d 4d 3c 2c Ac")
    press(window, "E")
    game.claim()
    assert (own_plays(game), window.stage.action_bar.claim.isVisible()) == ([], False)


def test_an_unfinished_trick_shows_who_led_and_who_is_winning(launch, tmp_path):
    window = launch()
    game = sit(window, tmp_path, ONE_COIN, plays=3, dealer=0)
    cards = [spot for spot in window.stage.view.spots if spot.layer is Layer.TRICK]
    marked = {
        mark.sprite.mark: min(cards, key=lambda spot: abs(spot.pose.x - mark.x)).card
        for mark in shown(window, Badge)
        if mark.sprite.mark is not CardMark.PARTNER
    }
    trick = [play.card for play in game.match.deal.trick]
    assert marked == {CardMark.LED: trick[0], CardMark.TAKER: max(trick)} and trick[0] != max(trick)


def test_the_words_for_the_signals_can_be_chosen(launch, tmp_path):
    window = launch(signal_words="liscio")
    sit(window, tmp_path, ONE_COIN)
    click_button(window.stage.action_bar, "Piombo")
    click_card(window, "4d")
    assert [each.sprite.text for each in shown(window, Bubble)] == ["Piombo!"]
    window.settings.update(signal_words="striscio")
    assert [each.sprite.text for each in shown(window, Bubble)] == ["Volo!"]


def held_tricks(variant):
    match = Match(MatchRecord(rules_of(variant, deals=12)))
    steps = (step for events in random_actions(random.Random(0), match) for step in action_steps(match, events))
    return [step for step in steps if step.beat is Beat.HOLD]


@pytest.mark.parametrize("variant", ["classic", "traversone", "two-player"])
def test_reactions_are_rare_and_never_the_humans(variant):
    reactions = [reactions_to(step) for step in held_tricks(variant)]
    remarks = [each for found in reactions for each in found.values() if each.remark]
    assert 0 < len(remarks) < 12 and len(remarks) < sum(map(bool, reactions)) < len(reactions) / 6
    assert not any(0 in found for found in reactions)


@pytest.mark.parametrize("is_on", [True, False])
def test_reactions_can_be_turned_off(launch, is_on):
    window = launch(reactions=is_on)
    step = next(step for step in held_tricks("classic") if reactions_to(step))
    window.stage.show_step(step, Company(Names(step.snapshot.rules)), 0)
    assert any(each.sprite.mood is not Mood.CALM for each in shown(window, Medallion)) == is_on


def test_for_two_the_last_trick_shows_what_was_drawn_until_the_stock_is_gone(launch, tmp_path):
    window = launch()
    for tricks, expected in ((3, 2), (10, 2), (11, 0)):
        match = play_first_legal(new_match(rules_of("two-player"), Preferences(), seed=1), 2 * tricks)
        draws = open_match(window, match, tmp_path).match.deal.draws
        press(window, "L")
        told = [text for text in texts_in(window.stage.popup) if " draw" in text]
        assert len(told) == expected
        assert all(the_card(draw.card) in text for draw, text in zip(draws[2 * tricks - 2 :], told, strict=False))
        press(window, "Esc")


def test_rematches_keep_a_series_through_a_restart_up_to_la_bella(launch, tmp_path):
    window = launch()
    match = prepared_match(rules_of("classic"), TOP_CARDS)
    match.notes = replace(match.notes, series=(0, 1))
    open_match(window, play_first_legal(match, 36), tmp_path)
    click_card(window, window.stage.view.own_cards()[0][0])
    settle(window)
    click_button(window.stage.awaited, "See the Result")
    settle(window)
    assert "It is one game all, and la bella decides." in texts_in(window.stage.awaited)
    click_button(window.stage.awaited, "Play la Bella")
    window.close()
    window = launch()
    assert window.stage.rail.games.text() == "La bella\n1 : 1"
    press(window, "Ctrl+N")
    click_button(window.navigator.page, "Tressette")
    assert (window.navigator.controller.match.notes.series, window.stage.rail.games.text()) == ((), "")


@pytest.mark.parametrize("language", LANGUAGES)
def test_at_eight_seats_the_sheets_fit_the_smallest_window_and_the_end_is_a_ranking(launch, language):
    window = launch(Launch(size=(900, 600)), language=language, show_log=True, names=("W" * 24,) * 8)
    match = new_match(rules_of("traversone", players=8, target=11), window.settings.now, seed=1)
    list(random_actions(random.Random(0), match))
    window.navigator.go("take_up", match)
    game = window.navigator.controller
    settle(window)
    totals = [text for text in texts_in(window.stage.awaited) if text.isdigit()][:8]
    assert totals == [str(total) for total in sorted(match.totals)]
    for show_next in (game.undo, game.redo, window.menus.actions["score_sheet"].trigger, pump):
        if sheet := window.stage.popup.sheet or window.stage.awaited.sheet:
            assert sheet.scroller.horizontalScrollBar().maximum() == 0
        show_next()
        settle(window)
