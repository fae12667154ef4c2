"""Players' names are shown as typed, in any script."""

import pytest
from PySide6.QtGui import QTextLayout
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.tricks import Play
from tressette_desktop.storage.preferences import MAX_NAME_LENGTH
from tressette_desktop.ui.games.narration import event_text
from tressette_desktop.ui.texts.letters import shortened
from tressette_desktop.ui.texts.players import Names

FAMILY = "👩\u200d👩\u200d👧"
FLAG = "🇮🇹"
HEBREW, ARABIC = "\u05d3\u05df \u05dc\u05d1", "\u0645\u064a\u0646\u0648"


def shown(name):
    return Names(rules_of("classic"), ("", name)).seat(1)


@pytest.mark.parametrize("name", ["De\u00a0Luca", f"Zia {FAMILY}", "Toto\u0300", "🫨", FAMILY * MAX_NAME_LENGTH])
def test_a_name_is_shown_as_typed(name):
    assert shown(name) == name


def test_line_breaks_and_controls_become_spaces():
    assert shown("a\nb\x00c\u2028d\ud800e") == "a b c d e"


@pytest.mark.parametrize("letter", [FAMILY, FLAG, "o\u0300"])
def test_a_long_name_is_cut_between_whole_letters(letter):
    assert shown(f"x{letter * 30}") == f"x{letter * (MAX_NAME_LENGTH - 1)}"
    assert shortened(letter * 9, 7) == f"{letter * 3}…{letter * 3}"


@pytest.mark.parametrize("name", [HEBREW, ARABIC, f"{HEBREW} 2", "\u202eabc", f"\u2069{HEBREW}"])
def test_a_right_to_left_name_leaves_the_rest_of_its_line_in_order(name):
    text = event_text(Play(1, Card.parse("3d")), Names(rules_of("classic"), ("", name)))
    layout = QTextLayout(text, QApplication.font())
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    rest = text.index(" plays the 3 of coins.")
    places = [line.cursorToX(at)[0] for at in range(rest + 1, len(text))]
    assert places == sorted(set(places))
    assert all(line.cursorToX(at)[0] < places[0] for at in range(rest))


def test_the_name_field_counts_whole_letters(launch):
    window = launch()
    window.navigator.go("preferences", "general")
    field = window.navigator.page.findChild(QLineEdit, "name1")
    field.insert(FAMILY * 30)
    assert field.text() == FAMILY * MAX_NAME_LENGTH
    field.setCursorPosition(0)
    QTest.keyClicks(field, "x")
    assert window.settings.now.names[1] == field.text() == FAMILY * MAX_NAME_LENGTH
