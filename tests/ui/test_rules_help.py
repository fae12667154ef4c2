import re
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QLabel

from tressette_desktop.features.help.rules_help import RulesHelp
from tressette_desktop.features.help.rules_pages import rules_pages
from tressette_desktop.rules.games import GAMES
from tressette_desktop.rules.games.traversone import LAST_TRICK, SOLA
from tressette_desktop.ui.games import WORDINGS
from tressette_desktop.ui.games.catalogue import listing_of
from tressette_desktop.ui.table.card_row import CardRow
from tressette_desktop.ui.table.decks import own_decks


def no_commands(*, is_for_a_match):
    return []


@pytest.fixture
def open_help(qapp):
    opened = []

    def show(variant):
        opened.append(RulesHelp(None, own_decks()[-1], variant, no_commands))
        opened[-1].show()
        return opened[-1]

    yield show
    for dialog in opened:
        dialog.reject()


def texts(dialog):
    return [each.text() for each in dialog.reader.widget().findChildren(QLabel)]


@pytest.mark.parametrize("variant", GAMES)
def test_it_opens_on_the_variant_and_names_its_house_rules(open_help, variant):
    shown = texts(open_help(variant))
    assert shown[0] == listing_of(variant).title
    assert {WORDINGS[variant].rule_names()[option.key] for option in GAMES[variant].options} <= set(shown)


def test_traversone_explains_each_setting_of_the_sola_and_the_last_trick(open_help):
    settings = {
        WORDINGS["traversone"].value_names()[value] for option in (SOLA, LAST_TRICK) for value in option.choices
    }
    assert settings <= set(texts(open_help("traversone")))


def test_the_keyboard_turns_pages_that_fit_a_narrow_window(open_help, qtbot):
    dialog = open_help("classic")
    dialog.resize(560, 400)
    qtbot.keyClick(dialog.contents, Qt.Key.Key_Home)
    for page in rules_pages(no_commands):
        for _ in range(5):
            QApplication.processEvents()
        body = dialog.reader.widget()
        assert texts(dialog)[0] == page.title
        assert dialog.reader.horizontalScrollBar().maximum() == 0
        cards = [card for card in body.findChildren(CardRow) if card.isVisible()]
        assert cards or page.title == "Mouse and keys"
        assert all(card.mapTo(body, card.rect().topRight()).x() < body.width() for card in cards)
        qtbot.keyClick(dialog.contents, Qt.Key.Key_Down)


def test_every_menu_shortcut_is_listed(launch):
    (window := launch()).menus.actions["rules"].trigger()
    (dialog := window.navigator.dialogs["help"]).contents.setCurrentRow(dialog.contents.count() - 1)
    listed = set(texts(dialog))
    for name, action in window.menus.actions.items():
        shortcuts = {keys.toString(QKeySequence.SequenceFormat.NativeText) for keys in action.shortcuts()}
        assert not shortcuts or shortcuts & listed, name


def test_the_reference_gives_every_house_rule_with_its_values_and_default():
    reference = (Path(__file__).parents[2] / "docs/reference/rules.md").read_text(encoding="utf-8")
    for variant, game in GAMES.items():
        section = next(part for part in reference.split("\n## ") if f"(`{variant}`)" in part.splitlines()[0])
        for key, option in ((option.key, option) for option in game.options):
            cells = next(line for line in section.splitlines() if line.startswith(f"| `{key}` |")).split("|")
            values, default = (re.findall("`(.+?)`", cell) for cell in cells[3:5])
            assert cells[2].strip() == WORDINGS[variant].rule_names()[key]
            assert values == [str(choice).lower() for choice in option.choices]
            assert default == [str(option.default).lower()]
