"""Preferences, house rules, numbered deals and the menus."""

from functools import partial

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QCheckBox, QLabel, QWidget
from random_play import TOP_CARDS, play_first_legal, prepared_match
from table_driver import click_button, open_match, press, pump, settle, texts_in

from tressette_desktop.app.launch import Launch
from tressette_desktop.features.numbered_deal.dialog import parse_number
from tressette_desktop.rules.catalogue import game_modes, rules_of
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.storage.preferences import CHOICES, PreferencesFile
from tressette_desktop.ui.kit import theme
from tressette_desktop.ui.kit.dialog import dismiss_dialogs, open_dialogs
from tressette_desktop.ui.kit.picture_choice import PictureChoice
from tressette_desktop.ui.kit.pills import Pills
from tressette_desktop.ui.table.plates import Plate


@pytest.fixture
def window(launch):
    opened = launch(Launch(variant="traversone", seed=1, size=(1000, 680)))
    settle(opened)
    return opened


def control(window, name):
    """Turn to the section of the preferences that has this control."""
    if window.navigator.routes[-1:] != ["preferences"]:
        window.navigator.go("preferences")
    page = window.navigator.page
    for key in (page.section_key, *page.tabs.buttons):
        if key != page.section_key:
            page.tabs.buttons[key].click()
        if found := page.section.findChild(QWidget, name):
            return found
    raise LookupError(name)


def choose(box, value):
    if isinstance(box, Pills):
        box.buttons[value].click()
    elif isinstance(box, QCheckBox):
        box.setChecked(value)
    elif isinstance(box, PictureChoice):
        box.tiles[value].click()
    else:
        box.setCurrentIndex([box.itemData(index) for index in range(box.count())].index(value))


def test_every_house_rule_can_be_set_and_is_stored(window, profile):
    for mode, (game, preset) in game_modes().items():
        fixed = game.inactive_options(window.settings.now.house(mode)).union(preset.marks if preset else ())
        fixed |= {each.switch for each in game.presets}  # The preset's tab sets it.
        window.navigator.go("game", mode, True)
        find = partial(window.navigator.page.findChild, QWidget)
        for option in (option for option in game.options if option.key not in fixed):
            box, usual = find(f"{mode}.{option.key}") or find(option.key), window.settings.now.house(mode)[option.key]
            for value in (*option.choices, usual):
                if (option.key, value) == ("deals", 0):  # Choosing a target does that.
                    choose(find("target"), window.settings.now.house(mode)["target"])
                else:
                    choose(box, value)
                assert PreferencesFile(profile).load().rules(mode).value_of(option) == value


@pytest.mark.parametrize("key", ["variant", *(key for key in CHOICES if not key.endswith("_level"))])
def test_every_choice_can_be_set_and_is_stored(window, profile, key):
    for value in game_modes() if key == "variant" else CHOICES[key]:
        choose(control(window, key), value)
        assert getattr(PreferencesFile(profile).load(), key) == value


def test_it_opens_on_the_game_the_sola_and_the_speed_and_rules_wait_for_the_next_match(window):
    window.menus.actions["preferences"].trigger()
    page = window.navigator.page
    assert texts_in(page.section)[:3] == ["Game", "Sola in Traversone", "Animation speed"]
    choose(control(window, "sola"), "off")
    assert any("next match" in text for text in texts_in(page))
    assert window.navigator.controller.match.rules.to_json()["sola"] == "ask"
    window.menus.actions["new"].trigger()
    click_button(window.navigator.page, "Traversone")
    assert window.navigator.controller.match.rules == rules_of("traversone", sola="off")


def test_the_sola_shown_is_that_of_the_chosen_game(window):
    choose(control(window, "variant"), "traversone-pairs")
    pump()
    assert control(window, "sola").currentData() == "add"
    choose(control(window, "sola"), "subtract")
    assert window.settings.now.house_rules == {"traversone-pairs": {"sola": "subtract"}}


def test_deck_back_and_felt_are_chosen_from_pictures_and_the_sample_follows(window):
    def sample():
        page.section.sample.grab()
        window.stage.view.finish_drawing()
        return page.section.sample.grab().toImage()

    window.navigator.go("preferences", "table")
    page = window.navigator.page
    for name in ("Triestine", "Stars", "Show each card’s points", "Walnut"):
        pump()
        before = sample()
        next(
            each
            for each in page.findChildren(QAbstractButton)
            if each.isVisible() and name in (each.text(), each.accessibleName())
        ).click()
        assert name == "Walnut" or sample() != before, name
    deck = window.stage.view.art.deck
    assert (deck.key, deck.back.name, window.settings.now.felt) == ("triestine", "stars.svg", "walnut")


def test_the_mute_switch_follows_its_key(window):
    muted = control(window, "muted")
    press(window, "M")
    assert muted.isChecked() is window.settings.now.muted is False


def test_speed_and_looks_apply_at_once(window):
    before = window.stage.view.grab().toImage()
    choose(control(window, "speed"), "slow")
    choose(control(window, "felt"), "wine")
    choose(control(window, "theme"), "dark")
    settle(window)
    assert window.navigator.controller.tempo.factor > 1
    assert theme.colours() is theme.DARK
    was, now = (image.pixelColor(30, 80) for image in (before, window.stage.view.grab().toImage()))
    assert was.green() > was.red() and now.red() > now.green()


def test_a_name_applies_at_once_and_stays_plain_text(window):
    QTest.keyClicks(control(window, "name1"), "<b>{x}&")
    window.navigator.back()
    plates = [placed.sprite for placed in window.stage.view.sprites.shown if isinstance(placed.sprite, Plate)]
    assert "<b>{x}&" in [plate.name for plate in plates]
    window.menus.actions["score_sheet"].trigger()
    (heading,) = [each for each in window.stage.popup.findChildren(QLabel) if each.text() == "<b>{x}&"]
    assert heading.textFormat() is Qt.TextFormat.PlainText


def test_a_deals_number_can_be_copied_and_typed_in(window):
    dealt = window.navigator.controller.match.deal.dealt
    press(window, "Ctrl+D")
    click_button(open_dialogs(window)[0], "Copy")
    dismiss_dialogs(window)
    window.matches.start(rules_of("traversone"), seed=2)
    window.navigator.go("numbered_deal")
    dialog = open_dialogs(window)[0]
    QTest.keyClicks(dialog.field, "seven\r")
    assert "whole number" in dialog.problem.text()
    dialog.field.setText(QApplication.clipboard().text())
    QTest.keyClick(dialog.field, Qt.Key.Key_Return)
    assert window.navigator.controller.match.deal.dealt == dealt


def test_a_number_copied_after_an_elimination_gives_the_same_hand(window, tmp_path):
    match = Match(MatchRecord(rules_of("traversone", ending="elimination"), start=(5, 30, 0, 0)))
    match.begin_deal(prepared_match(match.rules, TOP_CARDS).deal.dealt)
    play_first_legal(match).deal_next(1)
    open_match(window, match, tmp_path)
    window.navigator.go("numbered_deal")
    click_button(open_dialogs(window)[0], "Play This Deal")
    again = window.navigator.controller.match
    assert (again.rules.players, again.deal.dealt.hands[0]) == (3, match.deal.dealt.hands[0])


@pytest.mark.parametrize(
    ("text", "number"),
    [(" #1.234\u00a0567 ", 1234567), ("0", 0), ("", None), ("-3", None), ("²", None), ("1" * 13, None)],
)
def test_a_deal_number_is_read_however_it_is_grouped(text, number):
    assert parse_number(text) == number


def test_no_two_commands_share_a_shortcut(window):
    keys = [keys.toString() for action in window.menus.actions.values() for keys in action.shortcuts()]
    assert len(keys) == len(set(keys)) > 15


def test_full_screen_comes_and_goes(window):
    window.menus.actions["full_screen"].trigger()
    assert window.isFullScreen()
    window.menus.actions["full_screen"].trigger()
    assert not window.isFullScreen()
