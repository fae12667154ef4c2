"""Preferences, numbered deals and the other dialogs."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QDialog, QLabel, QWidget
from random_play import TOP_CARDS, play_first_legal, prepared_match
from table_driver import click_button, click_card, first_playable, open_match, press, pump, settle, texts_in, wait_for

from tressette_desktop.app.launch import Launch
from tressette_desktop.features.numbered_deal.dialog import parse_number
from tressette_desktop.rules.catalogue import game_modes, rules_of
from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record import MatchRecord
from tressette_desktop.storage.preferences import CHOICES, PreferencesFile
from tressette_desktop.ui.kit import theme
from tressette_desktop.ui.kit.picture_choice import PictureChoice
from tressette_desktop.ui.table.plates import Plate


@pytest.fixture
def window(launch):
    opened = launch(Launch(variant="traversone", seed=1, size=(1000, 680)))
    settle(opened)
    return opened


def control(window, name):
    window.navigator.go("preferences")
    return window.navigator.dialogs["preferences"].findChild(QWidget, name)


def choose(box, value):
    if isinstance(box, QCheckBox):
        box.setChecked(value)
    elif isinstance(box, PictureChoice):
        box.tiles[value].click()
    else:
        box.setCurrentIndex([box.itemData(index) for index in range(box.count())].index(value))


def test_every_house_rule_can_be_set_and_is_stored(window, profile):
    for mode, (game, preset) in game_modes().items():
        fixed = game.inactive_options(window.settings.now.house(mode)).union(preset.marks if preset else ())
        for option in (option for option in game.options if option.key not in fixed):
            box, usual = control(window, f"{mode}.{option.key}"), window.settings.now.house(mode)[option.key]
            for value in (*option.choices, usual):
                choose(box, value)
                assert PreferencesFile(profile).load().rules(mode).value_of(option) == value


@pytest.mark.parametrize("key", ["variant", *CHOICES])
def test_every_choice_can_be_set_and_is_stored(window, profile, key):
    for value in game_modes() if key == "variant" else CHOICES[key]:
        choose(control(window, key), value)
        assert getattr(PreferencesFile(profile).load(), key) == value


def test_rules_wait_for_the_next_match_and_the_dialog_says_so(window):
    choose(control(window, "traversone.sola"), "off")
    dialog = window.navigator.dialogs["preferences"]
    assert any("next match" in text for text in texts_in(dialog))
    assert window.navigator.controller.match.rules.to_json()["sola"] == "ask"
    dialog.accept()
    window.menus.actions["new"].trigger()
    click_button(window.stage.popup, "Traversone")
    assert window.navigator.controller.match.rules == rules_of("traversone", sola="off")


def test_the_home_screen_follows_the_preferences(window):
    window.menus.actions["new"].trigger()
    assert window.stage.popup.sheet.findChild(QWidget, "home.traversone.length").currentText() == "Out at 51"
    choose(control(window, "traversone.target"), 21)
    choose(control(window, "opponent_level"), "expert")
    home = window.stage.popup.sheet
    assert home.findChild(QWidget, "home.traversone.length").currentText() == "Out at 21"
    assert home.findChild(QWidget, "home.opponent_level.expert").isChecked()


@pytest.mark.parametrize("name", ["preferences", "history", "unfinished", "import", "numbered", "about", "save"])
def test_the_bots_wait_behind_a_dialog(window, name):
    game = window.navigator.controller
    click_card(window, first_playable(window))
    window.menus.actions[name].trigger()
    played = len(game.match.deal.plays)
    wait_for(lambda: not game._worker.is_busy)
    pump(30)
    assert len(game.match.deal.plays) == played and not game.is_waiting
    window.findChild(QDialog).reject()
    settle(window)
    assert len(game.match.deal.plays) > played


def test_a_dialog_has_the_type_of_the_table_behind_it(window):
    window.resize(1600, 1000)
    pump()
    window.navigator.go("numbered_deal")
    sizes = [
        each.fontInfo().pixelSize() for each in (window.navigator.dialogs["numbered_deal"].field, window.stage.rail)
    ]
    assert sizes[0] == pytest.approx(sizes[1], abs=1) and sizes[1] > 1.3 * theme.base_font_px()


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
    window.navigator.close_dialogs()
    plates = [placed.sprite for placed in window.stage.view.sprites.shown if isinstance(placed.sprite, Plate)]
    assert "<b>{x}&" in [plate.name for plate in plates]
    window.menus.actions["score_sheet"].trigger()
    (heading,) = [each for each in window.stage.popup.findChildren(QLabel) if each.text() == "<b>{x}&"]
    assert heading.textFormat() is Qt.TextFormat.PlainText


def test_a_deals_number_can_be_copied_and_typed_in(window):
    dealt = window.navigator.controller.match.deal.dealt
    press(window, "Ctrl+D")
    click_button(window.navigator.dialogs["numbered_deal"], "Copy")
    window.navigator.close_dialogs()
    window.matches.start(rules_of("traversone"), seed=2)
    window.navigator.go("numbered_deal")
    dialog = window.navigator.dialogs["numbered_deal"]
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
    click_button(window.navigator.dialogs["numbered_deal"], "Play This Deal")
    again = window.navigator.controller.match
    assert (again.rules.players, again.deal.dealt.hands[0]) == (3, match.deal.dealt.hands[0])


@pytest.mark.parametrize(
    ("text", "number"),
    [(" #1.234\u00a0567 ", 1234567), ("0", 0), ("", None), ("-3", None), ("²", None), ("1" * 13, None)],
)
def test_a_deal_number_is_read_however_it_is_grouped(text, number):
    assert parse_number(text) == number


@pytest.mark.parametrize("name", ["about", "rules", "history", "unfinished", "import", "numbered", "preferences"])
def test_each_dialog_opens_once_and_escape_closes_it(window, name):
    for _ in range(2):
        window.menus.actions[name].trigger()
    (dialog,) = window.navigator.dialogs.values()
    QTest.keyClick(dialog, Qt.Key.Key_Escape)
    assert window.navigator.dialogs == {}


def test_no_two_commands_share_a_shortcut(window):
    keys = [keys.toString() for action in window.menus.actions.values() for keys in action.shortcuts()]
    assert len(keys) == len(set(keys)) > 15


def test_full_screen_comes_and_goes(window):
    window.menus.actions["full_screen"].trigger()
    assert window.isFullScreen()
    window.menus.actions["full_screen"].trigger()
    assert not window.isFullScreen()
