"""Playing a reviewed deal otherwise: by hand, by the bots, or from another seat."""

import random

import pytest
from long_cases import long_except
from random_play import TOP_CARDS, play_first_legal, prepared_match
from table_driver import choose_by_mouse, click_button, click_card, press, pump, random_choice, texts_in, wait_for

from tressette_desktop.app.launch import Launch
from tressette_desktop.controller import deal_analysis
from tressette_desktop.controller.controller import Phase
from tressette_desktop.features.study import what_if
from tressette_desktop.features.study.branch import Branch
from tressette_desktop.features.study.line import StudyLine
from tressette_desktop.rules.actions import Move, Say
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.games import GAMES
from tressette_desktop.rules.loop import play_deal
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.ui.table.layout import Layer


@pytest.fixture(autouse=True)
def quick_bots(monkeypatch):
    monkeypatch.setattr(what_if, "OWN_SEAT_LEVEL", "casual")
    monkeypatch.setattr(deal_analysis.DealAnalysis, "start", lambda _self: None)


def played(game, **house_rules):
    match = Match(MatchRecord(rules_of(game, **house_rules)))
    match.deal_numbered(7)
    play_deal(match.deal, lambda view: view.actions[-1] if Say("pass") in view.actions else view.actions[0])
    return match


def stored(window):
    folder = window.session.autosave.parent
    return {path: path.read_bytes() for path in folder.rglob("*") if path.suffix in (".json", ".tressette", ".seen")}


def at_a_choice_of(window, match, is_wanted):
    """Open a what-if at the first choice of a card that such a seat had."""
    deal = match.deal
    count = next(
        count
        for count, (seat, action) in enumerate(deal.actions)
        if is_wanted(seat) and isinstance(action, Move) and len(deal.after(count).view(seat).legal_cards()) > 1
    )
    window.navigator.go("review", match)
    screen = window.navigator.screen
    screen.controls.slider.setValue(0)
    while screen.frame.actions < count or screen.frame.snapshot.trick_winner is not None:
        screen.controls.forward.click()
    wait_for(screen.controls.slider.hasFocus)
    press(window, "I")
    return screen, count


def play_to_the_summary(window, chance):
    controller = window.navigator.screen.controller
    while True:
        wait_for(lambda: controller.is_waiting and window.stage.view.is_still)
        if controller.phase is Phase.NEXT_DEAL:
            return
        choose_by_mouse(window, random_choice(chance, window.stage.hand.offer))


@pytest.mark.parametrize("game", long_except(GAMES, "classic", "spizzichino"))
def test_another_seat_plays_another_card_the_bots_finish_and_one_key_returns(launch, game):
    window, match = launch(), played(game)
    screen, count = at_a_choice_of(window, match, bool)
    real, before = match.record, stored(window)
    other = next(card for card in window.stage.hand.offer.cards if card != match.deal.actions[count][1].card)
    click_card(window, other)
    assert screen.deal.actions == [*match.deal.actions[:count], (match.deal.actions[count][0], Move(other))]
    click_button(window.side, "Let the Computer Finish")
    wait_for(lambda: screen.deal.is_over and "Really" in texts_in(window.side))
    cells = [each.accessibleName() for each in screen.line.controls.findChildren(type(screen.controls.title))]
    ours = screen.names.side(0)
    for heading, deal in (("Really", match.deal), ("What if", screen.deal)):
        assert f"{ours}, {heading}: {deal.score.points[0]}".replace("-", "−") in cells
    press(window, "Esc")
    assert window.navigator.screen is screen and screen.deal is match.deal and screen.frame.actions == count
    assert (match.record, stored(window), window.stage.hand.offer) == (real, before, None)


def test_each_bot_finishes_from_its_own_view_at_its_own_level(launch, monkeypatch):
    asked, window, match = [], launch(partner_level="beginner", opponent_level="strong"), played("classic")
    monkeypatch.setattr(what_if, "bot_action", lambda view, level, _: asked.append((view, level)) or view.actions[-1])
    screen, count = at_a_choice_of(window, match, bool)
    click_button(window.side, "Let the Computer Finish")
    wait_for(lambda: screen.deal.is_over and len(asked) == 40 - count)
    deal = screen.deal
    assert [view for view, _ in asked] == [deal.after(at).view(deal.actions[at][0]) for at in range(count, 40)]
    assert {view.seat: level for view, level in asked} == {0: "casual", 1: "strong", 2: "beginner", 3: "strong"}


def test_the_keyboard_alone_plays_partners_card_and_the_real_card_keeps_the_real_line(launch):
    window, match = launch(), played("classic")
    screen, count = at_a_choice_of(window, match, lambda seat: seat == 2)
    click_card(window, match.deal.actions[count][1].card)
    assert screen.frame.actions == count + 1 and screen.deal.actions == match.deal.actions
    while screen.frame.actions > count:
        press(window, "Ctrl+Left")
    hand = window.stage.hand
    while hand.current not in hand.offer.cards or hand.current == match.deal.actions[count][1].card:
        press(window, "Right")
    chosen = window.stage.hand.current
    wait_for(lambda: window.focusWidget().accessibleName().startswith(f"{screen.names.seat(2)}: "))
    press(window, "Return")
    assert screen.deal.plays[-1].card == chosen and screen.deal.plays[-1].seat == 2


def test_after_another_bid_the_other_seats_bid_by_themselves(launch):
    window, match = launch(), played("terziglio")
    while match.deal.eldest:
        match = Match(MatchRecord(match.rules))
        match.deal_numbered(2)
        play_deal(match.deal, lambda view: view.actions[-1])
    window.navigator.go("review", match)
    screen = window.navigator.screen
    click_button(window.side, "What If…")
    choose_by_mouse(window, [Say("chiamo")])
    wait_for(lambda: window.stage.hand.offer)
    assert [seat for seat, _ in screen.deal.actions[:3]] == [0, 1, 2]


@pytest.mark.parametrize("game", long_except(GAMES, "col-morto"))
def test_the_player_takes_another_seat_and_plays_to_the_end_without_a_trace(launch, game):
    window, match = launch(), played(game, dummy=3)
    screen, count = at_a_choice_of(window, match, lambda seat: seat == 1)
    name, before = screen.names.seat(1), stored(window)
    next(each for each in screen.line.controls.seats.actions() if name in each.text()).trigger()
    seat = window.navigator.screen
    assert seat.deal.view(0).hand == match.deal.after(count).view(1).hand
    assert seat.names.seat(match.rules.players - 1) == name
    hidden = [
        spot for spot in window.stage.view.spots if spot.layer is Layer.FAN and spot.seat != seat.deal.rules.dummy
    ]
    assert hidden and not any(spot.card for spot in hidden)
    play_to_the_summary(window, random.Random(1))
    branch = seat.deal
    real = f"In the real deal: {seat.names.side(0)}\N{NBSP}{match.deal.score.points[1]}, ".replace("-", "−")
    assert any(text.startswith(real) for text in texts_in(window.stage.awaited))
    click_button(window.stage.awaited, "Review")
    assert window.navigator.screen.deal.actions == branch.actions
    click_button(window.side, "‹ Real Deal")
    assert window.navigator.screen.deal is match.deal
    assert stored(window) == before and window.session.match is None


@pytest.mark.parametrize("game", long_except(GAMES, "a-chiamare"))
def test_the_comparison_is_in_view_under_a_seats_result_in_the_smallest_window(launch, game):
    window, match = launch(Launch(size=(800, 450))), played(game)
    screen, _ = at_a_choice_of(window, match, bool)
    screen.controls.slider.setValue(screen.controls.slider.maximum() - 6)
    screen.line.controls.seats.actions()[0].trigger()
    play_to_the_summary(window, random.Random(1))
    pump(5)
    assert not window.stage.awaited.sheet.scroller.verticalScrollBar().maximum()


def test_the_signals_leave_the_names_in_view_when_the_hands_lie_open(launch):
    window, match = launch(Launch(size=(800, 450))), played("col-morto")
    screen, _ = at_a_choice_of(window, match, bool)
    while not (window.stage.hand.offer and window.stage.hand.offer.signals and window.stage.hand.offer.seat):
        screen.controls.forward.click()
    pump(5)
    bar, table = window.stage.action_bar, window.stage.view.table
    assert bar.isVisible()
    assert not any(bar.geometry().contains(table.station(seat).plate.center().toPoint()) for seat in match.deal.seats)


@pytest.mark.parametrize("is_played_out", [False, True])
def test_escape_leaves_the_seat_for_the_real_line(launch, is_played_out):
    window, match = launch(), played("classic")
    screen, count = at_a_choice_of(window, match, lambda seat: seat == 3)
    screen.line.controls.seats.actions()[3].trigger()
    if is_played_out:
        play_to_the_summary(window, random.Random(1))
    press(window, "Esc")
    assert (window.navigator.screen.deal, window.navigator.screen.frame.actions) == (match.deal, count)


def test_a_sola_counts_as_better_although_the_players_own_points_are_the_same():
    def finished(own_hand, dealer):
        return play_first_legal(prepared_match(rules_of("traversone", sola="add"), own_hand, dealer=dealer))

    sola, no_trick = finished(TOP_CARDS, 3), finished("4d 5d 6d 4c 5c 6c 4s 5s 4b 5b", 0)
    assert sola.scores[0].points[0] == no_trick.scores[0].points[0] == 0
    assert Branch(StudyLine(no_trick), sola).gain > 0 > Branch(StudyLine(sola), no_trick).gain
