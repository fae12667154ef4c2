"""The home screen, and choosing by pictures."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QPushButton, QStyle, QStyleOptionComboBox
from table_driver import click_button, click_card, first_playable, press, pump, settle

from tests.long_cases import long_except
from tressette_desktop.app.launch import Launch
from tressette_desktop.rules.catalogue import game_modes
from tressette_desktop.storage.preferences import LANGUAGES


def part(window, name, kind=QPushButton):
    pump()
    return window.findChild(kind, f"home.{name}")


def test_the_two_great_games_come_first_and_largest(launch):
    window = launch()
    tiles = {offer: part(window, f"{offer}.start") for offer in game_modes()}
    by_size = sorted(tiles, key=lambda offer: -tiles[offer].width() * tiles[offer].height())
    by_place = sorted(tiles, key=lambda offer: tiles[offer].mapTo(window, tiles[offer].rect().topLeft()).y())
    assert set(by_size[:2]) == set(by_place[:2]) == {"classic", "traversone"}


def test_level_and_length_are_set_on_the_spot_and_the_focus_stays_there(launch):
    window = launch(house_rules={"traversone": {"deals": 4}})
    QTest.mouseClick(part(window, "opponent_level.beginner"), Qt.MouseButton.LeftButton)
    length = part(window, "traversone.length", QComboBox)
    assert length.currentText() == "4 deals"
    length.setFocus()
    length.setCurrentText("Out at 31")
    assert QApplication.focusWidget() is part(window, "traversone.length", QComboBox)
    click_button(window.stage.awaited, "Traversone")
    match = window.navigator.controller.match
    assert (match.rules.target, match.rules.deals, set(match.notes.levels[1:])) == (31, 0, {"beginner"})


def test_house_rules_history_and_lessons_are_a_click_away(launch):
    window = launch()
    click_button(window.stage.awaited, "House rules of Trešeta")
    assert window.findChild(QComboBox, "treseta.target").isVisible()
    window.navigator.close_dialogs()
    pump()
    click_button(window.stage.awaited, "History…")
    assert list(window.navigator.dialogs) == ["history"]
    window.navigator.close_dialogs()
    click_button(window.stage.awaited, "Learn to Play…")
    assert window.stage.popup.sheet.accessibleName() == "Learn to play"


@pytest.mark.parametrize("from_lesson", [False, True])
def test_my_match_goes_on_from_the_home_screen(launch, from_lesson):
    window = launch(Launch(variant="classic", seed=1, size=(1000, 680)), show_log=True)
    settle(window)
    click_card(window, first_playable(window))
    settle(window)
    record = window.navigator.controller.match.record
    if from_lesson:
        window.navigator.go("lesson", "cards")
    press(window, "Ctrl+N")
    assert not window.side.isVisible()
    press(window, "Return")
    settle(window)
    assert (window.navigator.controller.match.record, window.side.isVisible()) == (record, True)
    assert window.stage.hand.offer and window.stage.rail.isVisible()


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_fits_the_smallest_window(launch, language):
    window = launch(Launch(variant="classic", seed=1, size=(900, 600)), language=language)
    window.navigator.go("home")
    pump(5)
    area = window.stage.popup.sheet.scroller
    assert (area.horizontalScrollBar().maximum(), area.verticalScrollBar().maximum()) == (0, 0)


def test_deck_back_and_felt_are_chosen_from_pictures(launch):
    window = launch()
    click_button(window.stage.awaited, "Preferences…")
    dialog = window.navigator.dialogs["preferences"]
    for name in ("Triestine", "Stars", "Walnut"):
        pump()
        click_button(dialog, name)
    deck = window.stage.view.art.deck
    assert (deck.key, deck.back.name, window.settings.now.felt) == ("triestine", "stars.svg", "walnut")


@pytest.mark.parametrize("language", long_except(LANGUAGES, "it"))
def test_no_length_of_a_match_is_cut_short_in_the_smallest_window(launch, language):
    window = launch(Launch(size=(900, 600), language=language))
    pump()
    assert not window.stage.awaited.sheet.scroller.horizontalScrollBar().maximum()
    for box in window.stage.awaited.sheet.findChildren(QComboBox):
        box.initStyleOption(option := QStyleOptionComboBox())
        field = box.style().subControlRect(
            QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField, box
        )
        assert box.fontMetrics().horizontalAdvance(box.currentText()) <= field.width(), box.currentText()
