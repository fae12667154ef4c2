"""Playing cards at the real table."""

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu
from random_play import TOP_CARDS, play_first_legal, prepared_match
from table_driver import (
    assert_table_matches_model,
    click_button,
    click_card,
    first_playable,
    open_match,
    own_plays,
    point_on,
    press,
    pump,
    settle,
    texts_in,
    wait_for,
)

from tests.long_cases import long_except
from tressette_desktop.app.launch import Launch
from tressette_desktop.base.human import HUMAN
from tressette_desktop.controller.controller import Phase
from tressette_desktop.controller.storyboard import Beat
from tressette_desktop.rules.cards import Card, parse_cards
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.games import GAMES
from tressette_desktop.ui.table.labels import Bubble, Placard
from tressette_desktop.ui.table.layout import Layer

LEFT = Qt.MouseButton.LeftButton
MIXED = "3d Ad 4d Rc 7c 2s Fs 5s Cs 6b"


@pytest.fixture
def sit(launch, tmp_path):
    def start(hand=MIXED, *, dealer=3, plays=0, rules=None, start=(), **preferences):
        window = launch(**preferences)
        match = prepared_match(rules or rules_of("classic"), hand, dealer=dealer, start=start)
        return window, open_match(window, play_first_legal(match, plays), tmp_path)

    return start


def sprites(window, kind):
    return [placed.sprite for placed in window.stage.view.sprites.shown if isinstance(placed.sprite, kind)]


def test_a_click_plays_the_card(sit):
    window, game = sit()
    click_card(window, "4d")
    assert own_plays(game) == ["4d"]
    settle(window)
    assert_table_matches_model(window)


@pytest.mark.parametrize("button", [Qt.MouseButton.MiddleButton, Qt.MouseButton.RightButton])
def test_only_the_primary_button_plays(sit, button):
    window, game = sit()
    click_card(window, "4d", button)
    assert own_plays(game) == []


def test_a_double_click_plays_one_card_even_when_the_turn_comes_straight_back(sit):
    window, game = sit(TOP_CARDS)
    viewport, point = window.stage.view.viewport(), point_on(window, "Ac")
    click_card(window, "Ac")
    settle(window)
    for kind in (QEvent.Type.MouseButtonDblClick, QEvent.Type.MouseButtonRelease):
        event = QMouseEvent(
            kind, QPointF(point), QPointF(viewport.mapToGlobal(point)), LEFT, LEFT, Qt.KeyboardModifier.NoModifier
        )
        QApplication.sendEvent(viewport, event)
    assert own_plays(game) == ["Ac"]
    click_card(window, "3s")
    assert own_plays(game) == ["Ac", "3s"]


def test_a_held_key_plays_one_card(sit):
    window, game = sit(TOP_CARDS)
    press(window, "1")
    press(window, "Return")
    settle(window)
    repeat = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier, "", True)
    QApplication.sendEvent(QApplication.focusWidget(), repeat)
    assert own_plays(game) == ["3d"]


def test_click_twice_chooses_and_then_plays(sit):
    window, game = sit(click_twice=True)
    click_card(window, "Ad")
    click_card(window, "4d")
    assert (own_plays(game), window.stage.view.emphasis.focused) == ([], Card.parse("4d"))
    click_card(window, "4d")
    assert own_plays(game) == ["4d"]


@pytest.mark.parametrize(("offset", "played"), [(QPoint(30, -220), ["Rc"]), (QPoint(200, 0), [])])
def test_a_drag_plays_only_toward_the_table(sit, offset, played):
    window, game = sit()
    viewport, start = window.stage.view.viewport(), point_on(window, "Rc")
    QTest.mousePress(viewport, LEFT, pos=start)
    QTest.mouseMove(viewport, start + offset)
    assert window.stage.view.emphasis.dragged[0] == Card.parse("Rc")
    QTest.mouseRelease(viewport, LEFT, pos=start + offset)
    assert own_plays(game) == played
    settle(window)
    assert_table_matches_model(window)


def test_playable_cards_stand_forward_and_the_others_stay_down_and_say_why(sit):
    window, game = sit(dealer=2, plays=1)
    view = window.stage.view
    tops = {item.spot.card: item.pose.y for item in view.cards.items if item.spot.layer is Layer.HAND}
    assert {card for card, top in tops.items() if top < max(tops.values())} == set(parse_cards("3d Ad 4d"))
    for card, lifted in (("Ad", {Card.parse("Ad")}), ("Rc", set())):
        QTest.mouseMove(view.viewport(), point_on(window, card))
        assert view.emphasis.lifted == lifted
    click_card(window, "Rc")
    assert (own_plays(game), view.prompt[0]) == ([], "You must follow suit: play coins")


def test_signals_by_button_key_and_context_menu(sit):
    window, game = sit()
    click_button(window.stage.action_bar, "Busso")
    click_card(window, "3d")
    assert own_plays(game) == ["3d:busso"]
    assert [bubble.text for bubble in sprites(window, Bubble)] == ["Busso!"]
    press(window, "Ctrl+Z")
    press(window, "V")
    click_card(window, "3d")
    assert "last card" in window.stage.view.prompt[0]
    click_card(window, "6b")
    assert own_plays(game) == ["6b:volo"]
    press(window, "Ctrl+Z")
    viewport, point = window.stage.view.viewport(), point_on(window, "5s")
    QApplication.sendEvent(
        viewport, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, viewport.mapToGlobal(point))
    )
    menu = window.stage.view.findChild(QMenu)
    menu.actions()[-1].trigger()
    menu.close()
    assert own_plays(game) == ["5s:striscio"]


def test_no_signal_is_offered_when_following(sit):
    window, _ = sit(dealer=2, plays=1)
    press(window, "B")
    assert not window.stage.action_bar.isVisible()
    assert window.stage.view.prompt[0] == "Only the leader of a trick may signal"


@pytest.mark.parametrize(
    "variant", long_except([name for name, game in GAMES.items() if not game.card_words], "classic")
)
def test_a_whole_match_by_keyboard_alone(launch, variant):
    window = launch(variant=variant, house_rules={variant: {"deals": 2}})
    while QApplication.focusWidget().objectName() != f"home.{variant}":
        press(window, "Tab")
    press(window, "Return")
    game = window.navigator.controller
    assert game.match.rules.variant == variant
    while game.phase is not Phase.MATCH_OVER:
        press(window, "Return")
        settle(window)
    assert_table_matches_model(window)
    assert len(window.session.history.entries()) == 1
    press(window, "Return")
    assert (window.navigator.controller.match.rules, window.navigator.controller.match.scores) == (game.match.rules, [])


def test_a_finished_trick_is_held_until_a_click_and_can_be_seen_again(sit):
    window, game = sit(rules=rules_of("classic", accusi=False), hold_ms=5000)
    view = window.stage.view
    click_card(window, "3d")
    wait_for(lambda: view.step.beat is Beat.HOLD)
    assert view.snapshot.trick_winner == HUMAN and not any(item.spot.mark for item in view.cards.items)
    assert len(view.snapshot.trick) == 4
    QTest.mouseClick(view.viewport(), LEFT, pos=QPoint(400, 200))
    assert view.snapshot.trick == ()
    press(window, "L")
    assert {"Last trick", "You", "Bruno", "Elena", "Nino"} <= set(texts_in(window.stage.popup))
    press(window, "Esc")
    assert window.stage.popup.sheet is None
    assert len(game.match.deal.plays) == 4


def test_the_bots_wait_while_a_sheet_covers_the_table(sit):
    window, game = sit()
    click_card(window, "4d")
    press(window, "T")
    pump(150)
    assert len(game.match.deal.plays) == 1
    press(window, "T")
    settle(window)
    assert len(game.match.deal.plays) >= 4


def test_accusi_are_shown_with_their_cards_and_can_be_looked_up(sit):
    window, _ = sit("3d 2d Ad Rc 7c 7s Fs 5s Cs 6b", hold_ms=100)
    shown = []
    window.navigator.controller.stepped.connect(lambda: shown.extend(sprites(window, Placard)))
    click_card(window, "3d")
    settle(window)
    assert (shown[0].heading, len(shown[0].pixmaps)) == ("Napoletana of coins", 3)
    press(window, "A")
    assert "Napoletana of coins" in texts_in(window.stage.popup)


def test_running_points_are_shown_in_thirds_on_demand(sit):
    window, _ = sit(TOP_CARDS, plays=4)
    assert texts_in(window.stage.rail) == ["Tressette", "Deal 1 · first to 21", "Us 0   Them 0"]
    press(window, "P")
    assert "This deal\n1 : 0" in texts_in(window.stage.rail)


@pytest.mark.parametrize(
    ("order", "coins"),
    [
        ("strength-down", "3d Ad 4d"),
        ("strength-up", "4d Ad 3d"),
        ("number-down", "4d 3d Ad"),
        ("number-up", "Ad 3d 4d"),
    ],
)
def test_the_hand_is_ordered_as_preferred_at_once(sit, order, coins):
    window, _ = sit()
    window.settings.update(hand_order=order)
    assert tuple(card for card, _ in window.stage.view.own_cards()[:3]) == parse_cards(coins)


def test_the_summary_shows_the_arithmetic(sit):
    window, _ = sit(TOP_CARDS, plays=40, rules=rules_of("classic", target=51))
    click_button(window.stage.awaited, "How It Adds Up")
    text = " ".join(texts_in(window.stage.awaited))
    assert "Aces 4 – 3s, 2s and courts, ⅓ each 6⅔ – Last trick 1 – Fraction dropped −⅔ –" in text
    assert "Card points 11 0 Napoletana of coins 3 –" in text and "This deal +25 0" in text
    assert "Your side made a cappottone. One player took every trick." in text


@pytest.mark.parametrize(
    ("choice", "totals"), [("Take 21 off my total", (9, 3, 9, 35)), ("Add 21 to the others", (30, 24, 30, 56))]
)
def test_the_sola_sheet_shows_both_outcomes(sit, choice, totals):
    window, game = sit(TOP_CARDS, plays=40, rules=rules_of("traversone"), start=(30, 3, 9, 35))
    text = " ".join(texts_in(window.stage.awaited))
    assert "You 30 30 Bruno 3 24 Elena 9 30 Nino 35 56, out Bruno wins the match" in text
    assert "You 30 9 Bruno 3 3 Elena 9 9 Nino 35 35 The match goes on" in text
    click_button(window.stage.awaited, choice)
    assert game.match.totals == totals


@pytest.mark.parametrize(("start", "won"), [((21, 3, 9, 35), (0,)), ((30, 3, 9, 35), ()), ((30, 0, 0, 0), ())])
def test_enter_takes_the_answer_to_a_sola_that_wins_and_otherwise_subtracts(sit, start, won):
    window, game = sit(TOP_CARDS, plays=40, rules=rules_of("traversone"), start=start)
    press(window, "Return")
    assert (game.match.winners, game.match.totals[0]) == (won, start[0] - 21 * (not won))


def test_a_sola_has_its_moment_which_a_click_skips(sit):
    window, game = sit(TOP_CARDS, plays=36, rules=rules_of("traversone"), speed="fast")
    view = window.stage.view
    click_card(window, game.match.deal.hand(0)[0])
    wait_for(lambda: view.step.beat is Beat.FEAT)
    assert view.celebration.is_showing
    QTest.mouseClick(view.viewport(), LEFT)
    assert not view.celebration.is_showing


def test_an_eliminated_player_may_skip_to_the_result(sit):
    rules = rules_of("traversone", ending="elimination", sola="off", target=21)
    window, game = sit(TOP_CARDS, plays=40, rules=rules, speed="slow", hold_ms=5000)
    click_button(window.stage.awaited, "Skip to the Result")
    wait_for(lambda: game.phase is Phase.MATCH_OVER)
    assert game.match.winners and 0 not in game.match.winners


@pytest.mark.parametrize("command", ["Ctrl+Z", "Ctrl+R", "new"])
def test_a_command_in_mid_animation_strands_no_card(sit, command):
    window, _ = sit(speed="fast")
    click_card(window, "4d")
    pump(30)
    if command == "new":
        window.matches.start(rules_of("traversone", players=7), seed=1)
    else:
        press(window, command)
    pump(30)
    window.resize(1100, 640)
    window.settings.update(speed="instant")
    settle(window)
    assert_table_matches_model(window)


def test_a_face_down_card_has_no_face_at_any_step(launch):
    window = launch()
    window.matches.start(rules_of("two-player"), seed=3)
    game, view, checked = window.navigator.controller, window.stage.view, []

    def check():
        deal = game.match.deal
        public = {*deal.dealt.hands[0], *(play.card for play in deal.plays), *(draw.card for draw in deal.draws), None}
        checked.append(all(item.spot.card in public and not item.toolTip() for item in view.cards.items))
        checked.append(
            all(spot.card is None for spot in view.spots if spot.layer in (Layer.FAN, Layer.PACK, Layer.WON))
        )

    game.stepped.connect(check)
    for _ in range(4):
        settle(window)
        click_card(window, first_playable(window))
    assert len(checked) > 40 and all(checked)


def test_a_held_enter_does_not_pass_the_summary(sit):
    window, game = sit(TOP_CARDS, plays=40, rules=rules_of("classic", target=51))
    repeat = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier, "", True)
    QApplication.sendEvent(QApplication.focusWidget(), repeat)
    assert game.phase is Phase.NEXT_DEAL
    press(window, "Return")
    assert len(game.match.deals) == 2


def test_the_score_sheet_keeps_the_result_until_the_table_has_shown_it(sit):
    window, game = sit(TOP_CARDS, plays=36, hold_ms=5000)
    click_card(window, game.match.deal.hand(0)[0])
    wait_for(lambda: game.match.winners)
    press(window, "T")
    assert texts_in(window.stage.popup)[0] == "Score sheet"


def test_going_out_ends_the_match_with_cards_still_in_hand(sit):
    window, game = sit(TOP_CARDS, rules=rules_of("classic", going_out=True), start=(7, 20))
    click_card(window, "3d")
    settle(window)
    assert any(text.startswith("Your side went out.") for text in texts_in(window.stage.awaited))
    assert_table_matches_model(window)
    click_button(window.stage.awaited, "See the Result")
    settle(window)
    assert (texts_in(window.stage.awaited)[0], len(game.match.deal.hand(0))) == ("You and Elena win the match", 9)


def test_a_card_that_has_left_the_hand_cannot_be_pressed_again(launch):
    window = launch(Launch(variant="classic", seed=1, size=(1000, 680)))
    settle(window)
    click_card(window, card := first_playable(window))
    settle(window)
    record = window.navigator.controller.match.record
    window.stage.hand.handle(card)
    assert window.stage.hand.offer and window.navigator.controller.match.record == record
