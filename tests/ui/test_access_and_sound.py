"""What is heard: by a screen reader, and as sound."""

import sys
import wave
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QLabel, QPushButton, QWidget
from random_play import play_first_legal, prepared_match
from table_driver import click_card, open_match, own_plays, press, pump, settle

from tressette_desktop.app.launch import Launch
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.ui.kit.assets import asset
from tressette_desktop.ui.stage.sound import EFFECTS, Sounds
from tressette_desktop.ui.texts.cards import card_name

HAND = "3d Ad 4d Rc 7c 2s Fs 5s Cs 6b"


def accessible(widget):
    face = QAccessible.queryAccessibleInterface(widget)
    return face.role(), face.text(QAccessible.Text.Name)


def accessible_tree(face):
    """As assistive software walks it, which is not as the widgets are parented."""
    if not face.state().invisible:
        yield face.role(), face.text(QAccessible.Text.Name)
        for index in range(face.childCount()):
            yield from accessible_tree(face.child(index))


@pytest.fixture
def table(launch, tmp_path):
    window = launch(show_log=True)
    return window, open_match(window, prepared_match(rules_of("classic", target=51), HAND), tmp_path)


def test_cards_and_seats_have_names_and_roles_and_hidden_cards_have_none(table):
    window, _ = table
    found = list(accessible_tree(QAccessible.queryAccessibleInterface(window.stage.view)))
    cards = [name for role, name in found if role is QAccessible.Role.Button]
    assert (len(cards), cards[:2]) == (10, ["3 of coins", "ace of coins"])
    assert [name for role, name in found if role is QAccessible.Role.StaticText] == [
        "You, Your turn, 10 cards, total 0",
        "Bruno, Opponent, Casual, 10 cards, total 0",
        "Elena, Partner, Casual, 10 cards, total 0",
        "Nino, Opponent, Casual, 10 cards, total 0, Dealer",
        "Your lead: play any card, with or without a signal",
    ]


def test_the_focus_follows_the_chosen_card_and_assistive_software_can_press_it(table):
    window, game = table
    press(window, "Right")
    press(window, "Right")
    assert accessible(QApplication.focusWidget())[1] == "ace of coins"
    QApplication.focusWidget().click()
    assert own_plays(game) == ["Ad"]


def test_one_tab_leaves_the_hand(table):
    window, _ = table
    press(window, "Right")
    press(window, "Tab")
    assert accessible(QApplication.focusWidget())[1] == "Busso"


def test_a_sheet_that_is_looked_up_is_read_out(table, monkeypatch):
    window, game = table
    click_card(window, "3d")
    settle(window)
    heard = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: heard.append(event.message()))
    press(window, "L")
    lines = heard[-1].splitlines()
    assert lines[:4] == ["Last trick", "3 of coins (taking the trick)", "You", "led"]
    assert {card_name(play.card) for play in game.match.deal.plays[1:4]} <= set(lines) and "Close" not in lines


def test_plays_signals_and_scores_are_announced_in_the_words_of_the_log(table, monkeypatch):
    window, game = table
    heard = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: heard.append(event.message()))
    press(window, "B")
    click_card(window, "3d")
    settle(window)
    while offer := window.stage.hand.offer:
        click_card(window, next(iter(offer.cards)))
        settle(window)
    log = window.side.log.lines.toPlainText().splitlines()[1:]
    assert log[0] == "You play the 3 of coins and say “Busso”."
    assert log[-1].endswith(f"for a total of {game.match.totals[1]}.")
    assert [line for line in heard if line in log] == log
    assert len(log) > 50


@pytest.fixture
def large_font(qapp):
    usual, large = qapp.font(), qapp.font()
    large.setPointSize(18)
    qapp.setFont(large)
    yield
    qapp.setFont(usual)


def clipped_in(window):
    settle(window)
    pump(20)
    texts = [each for each in window.centralWidget().findChildren(QWidget) if isinstance(each, QLabel | QPushButton)]
    one_liners = [each for each in texts if each.isVisible() and each.text() and not each.hasHeightForWidth()]
    assert one_liners
    return [each.text() for each in one_liners if each.fontMetrics().size(0, each.text()).width() > each.width() + 1]


def test_a_large_system_font_clips_nothing_in_the_smallest_window(large_font, launch, tmp_path):
    window = launch(Launch(size=(900, 600)), show_points=True, show_counter=True, show_log=True)
    assert clipped_in(window) == []
    open_match(window, play_first_legal(prepared_match(rules_of("classic"), HAND)), tmp_path)
    assert clipped_in(window) == []
    window.navigator.go("review")
    assert clipped_in(window) == []
    assert window.width() == 900


@pytest.mark.parametrize("name", EFFECTS)
def test_each_effect_is_a_short_sound(name):
    with wave.open(str(asset("sounds", f"{name}.wav"))) as sound:
        assert 0.1 < sound.getnframes() / sound.getframerate() < 2.5
        assert any(sound.readframes(sound.getnframes()))


class Effect:
    def __init__(self, name, played):
        self.name, self.played, self.volume = name, played, None

    def setVolume(self, volume):
        self.volume = volume

    def play(self):
        self.played.append((self.name, self.volume))


def test_a_busso_knocks_at_the_chosen_volume_unless_muted(table, monkeypatch):
    window, _ = table
    played = []
    monkeypatch.setattr(Sounds, "_load_effects", lambda _: {name: Effect(name, played) for name in EFFECTS})
    for muted, first in ((True, []), (False, [("knock", 1.0)])):
        window.settings.update(muted=muted, volume=100)
        press(window, "B")
        click_card(window, "3d")
        settle(window)
        assert played[:1] == first
        press(window, "Ctrl+Z")


def test_sound_follows_the_devices_as_they_come_and_go(table, monkeypatch):
    outputs, played = [], []

    class Devices(QObject):
        audioOutputsChanged = Signal()

        @staticmethod
        def defaultAudioOutput():
            return SimpleNamespace(isNull=lambda: not outputs)

    class Sound(QObject):
        def setSource(self, _url):
            self.device = outputs[0]

        def setVolume(self, _volume):
            pass

        def play(self):
            played.append(self.device)

    window, _ = table
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", SimpleNamespace(QMediaDevices=Devices, QSoundEffect=Sound))
    window.settings.update(muted=False)
    sounds = window.stage.sounds
    sounds.play("knock")
    for plugged_in in (["speakers"], ["headphones", "speakers"], []):
        outputs[:] = plugged_in
        sounds.findChild(Devices).audioOutputsChanged.emit()
        sounds.play("knock")
    assert played == ["speakers", "headphones"]


def test_without_the_audio_library_the_game_is_only_silent(table, monkeypatch, profile):
    window, game = table
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    window.settings.update(muted=False)
    click_card(window, "3d")
    settle(window)
    assert (len(game.match.deal.tricks), window.notice_bar.notices) == (1, [])
    assert not (profile.data_folder / "starting-audio").exists()


def test_audio_that_killed_the_last_run_is_not_tried_again(table, monkeypatch, profile):
    window, _ = table
    monkeypatch.delattr(Sounds, "_load_effects")
    (profile.data_folder / "starting-audio").touch()
    window.settings.update(muted=False)
    click_card(window, "3d")
    settle(window)
    assert window.settings.now.muted
    assert "muted" in window.notice_bar.notices[0]
