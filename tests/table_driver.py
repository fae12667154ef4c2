"""Drives the real window as a player does, and checks that its picture matches the model."""

import time

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLabel, QLineEdit

from tressette_desktop.app.application import begin, new_window
from tressette_desktop.base.human import HUMAN
from tressette_desktop.controller.snapshot import snapshot_of
from tressette_desktop.rules.actions import Move
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.record_format import record_text
from tressette_desktop.rules.zones import Faces
from tressette_desktop.ui.kit.dialog import open_dialogs
from tressette_desktop.ui.table.layout import Layer, lay_out

PATIENCE_SECONDS = 120


def pump(milliseconds=1):
    """Unlike QTest.qWait, this lets the bots' thread have the interpreter."""
    end = time.monotonic() + milliseconds / 1000
    while True:
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if time.monotonic() >= end:
            return
        time.sleep(0.001)


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        pump()


def open_window(profile, launch):
    window = new_window(profile, launch)
    begin(window, launch)
    return window


def settle(window):
    """Wait until the game needs the player and nothing moves."""
    navigator = window.navigator

    def is_settled():
        return (not navigator.controller or navigator.controller.is_waiting) and window.stage.view.is_still

    def stays_settled():
        """The tutor may pass a card just as the waiting events are delivered."""
        pump(0)
        return is_settled()

    wait_for(lambda: is_settled() and stays_settled())


def open_match(window, match, folder):
    path = folder / "prepared.tressette"
    path.write_text(record_text(match.record))
    window.navigator.go("open_record", path)
    settle(window)
    return window.navigator.controller


def point_on(window, card):
    """On the part of the card that no neighbour covers."""
    box = dict(window.stage.view.own_cards())[Card.parse(card) if isinstance(card, str) else card]
    return QPoint(round(box.left() + box.width() * 0.2), round(box.center().y()))


def click_card(window, card, button=Qt.MouseButton.LeftButton):
    QTest.mouseClick(window.stage.view.viewport(), button, pos=point_on(window, card))


def choose_by_mouse(window, actions):
    """One card or word, or a handful."""
    stage, offer = window.stage, window.stage.hand.offer
    if offer.handful:
        for card in (card for action in actions for card, say in offer.handful.says.items() if say == action):
            if card not in stage.hand.chosen:
                click_card(window, card)
        QTest.mouseClick(stage.action_bar.confirm, Qt.MouseButton.LeftButton)
    elif isinstance(actions[0], Move):
        click_card(window, actions[0].card)
    else:
        if not (button := stage.action_bar.say_buttons[actions[0]]).isVisible():
            click_button(stage.action_bar, "A Lower Card…")
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)


def random_choice(chance, offer):
    if offer.handful:
        return chance.sample(list(offer.handful.says.values()), offer.handful.count)
    return [chance.choice([*map(Move, offer.cards), *offer.says])]


def first_playable(window):
    return next(iter(window.stage.hand.offer.cards))


def press(window, keys):
    """Type at whatever has the focus, shortcuts included: press(window, "Ctrl+Z")."""
    combination = QKeySequence(keys)[0]
    QTest.keyClick(QApplication.focusWidget() or window, combination.key(), combination.keyboardModifiers())


def click_button(parent, text):
    (button,) = [
        each
        for each in parent.findChildren(QAbstractButton)
        if each.isVisible() and text in (each.text(), each.accessibleName())
    ]
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)


def answer(window, text):
    """Press a button of the open dialog, and return what it said."""
    (dialog,) = open_dialogs(window.window())
    next(button for button in dialog.sheet.buttons if button.text() == text).click()
    return dialog.text


def choose_file(window, path):
    """Type this name into the file chooser that is open, or about to be."""
    pump()
    (chooser,) = [chooser for chooser in window.findChildren(QFileDialog) if chooser.isVisible()]
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    chooser.accept()


def texts_in(parent):
    return [each.text() for each in parent.findChildren(QLabel) if each.isVisible() and each.text()]


def own_plays(game):
    return [play.move.code for play in game.match.deal.plays if play.seat == HUMAN]


def assert_table_matches_model(window):
    stage, game = window.stage, window.navigator.controller
    view, deal = stage.view, game.match.deal
    assert view.snapshot == snapshot_of(game.match)
    items = view.cards.items
    assert len(items) == len(deal.terms.plan.pack)
    assert all(item.motion is None and item.pose == item.spot.pose and item.drawn_as == item.spot for item in items)
    assert {item.pose for item in items if item.isVisible()} == {item.pose for item in items}
    assert all(item.isVisible() for item in items if item.spot.card is not None)
    face_up = {(item.spot.layer, item.spot.seat, item.spot.card) for item in items if item.spot.card is not None}
    expected = {(Layer.PACK if card in stage.hand.chosen else Layer.HAND, HUMAN, card) for card in deal.hand(HUMAN)}
    if (dummy := deal.rules.dummy) is not None and (deal.plays or deal.turn == dummy):
        expected |= {(Layer.FAN, dummy, card) for card in deal.hand(dummy)}
    for zone, cards in deal.piles:
        if zone.owner == HUMAN or (deal.faces[zone] is Faces.TOP_UP):
            expected.add((Layer.PACK, zone.owner, cards[0]))
    assert face_up == expected | {(Layer.TRICK, play.seat, play.card) for play in deal.trick}
    for seat in deal.seats[HUMAN in deal.seats :]:
        assert sum(item.spot.layer is Layer.FAN and item.spot.seat == seat for item in items) == len(deal.hand(seat))
    assert view.table.felt == view.felt
    places = {
        (spot.layer, spot.seat, spot.index): spot.pose
        for spot in lay_out(view.snapshot, view.table, window.settings.now, stage.hand.chosen)
    }
    for item in items:
        place = places[item.spot.layer, item.spot.seat, item.spot.index]
        rise = view.emphasis.rise(item.spot)
        assert abs(item.transform().dx() - place.x) <= 1
        assert abs(item.transform().dy() - place.y + place.height * rise) <= 1
    is_on_table = game.is_asking and deal.has_cards_to_play
    assert stage.hand.offer == (game.offer if is_on_table else None)
    assert (stage.awaited.sheet is not None) == (not is_on_table)


def shown(window, kind):
    return [placed for placed in window.stage.view.sprites.shown if isinstance(placed.sprite, kind)]
