import re
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QLabel

from tressette_desktop.app.launch import Launch
from tressette_desktop.features.help.rules_pages import rules_pages
from tressette_desktop.rules.games import GAMES
from tressette_desktop.rules.games.traversone import LAST_TRICK, SOLA
from tressette_desktop.ui.games import WORDINGS
from tressette_desktop.ui.games.catalogue import listing_of
from tressette_desktop.ui.table.card_row import CardRow


def no_commands(*, is_for_a_match):
    return []


@pytest.fixture
def open_help(launch):
    def show(topic):
        (window := launch(Launch(size=(800, 450)))).navigator.go("help", topic)
        return window.navigator.page

    return show


def texts(help_page):
    return [each.text() for each in help_page.reader.widget().findChildren(QLabel)]


def test_it_opens_on_the_variant_and_names_its_house_rules(launch):
    navigator = launch().navigator
    for variant, game in GAMES.items():
        navigator.go("help", variant)
        shown = texts(navigator.page)
        assert shown[0] == listing_of(variant).title
        assert {WORDINGS[variant].rule_names()[option.key] for option in game.options} <= set(shown)


def test_traversone_explains_each_setting_of_the_sola_and_the_last_trick(open_help):
    settings = {
        WORDINGS["traversone"].value_names()[value] for option in (SOLA, LAST_TRICK) for value in option.choices
    }
    assert settings <= set(texts(open_help("traversone")))


def test_the_presets_have_pages_and_traversone_has_its_other_names(open_help):
    help_page = open_help("treseta")
    shown = texts(help_page)
    assert shown[0] == "Trešeta" and shown[shown.index("Play to") + 1] == "41"
    for title, words in (("Traversone in pairs", "Play in two pairs"), ("Traversone", "ciapa no, rovescino")):
        help_page.contents.setCurrentItem(help_page.contents.findItems(title, Qt.MatchFlag.MatchExactly)[0])
        assert words in " ".join(texts(help_page))


def test_the_keyboard_turns_pages_that_fit_a_narrow_window(open_help, qtbot):
    help_page = open_help("classic")
    qtbot.keyClick(help_page.contents, Qt.Key.Key_Home)
    for page in rules_pages(no_commands):
        for _ in range(5):
            QApplication.processEvents()
        body = help_page.reader.widget()
        assert texts(help_page)[0] == page.title
        assert help_page.reader.horizontalScrollBar().maximum() == 0
        cards = [card for card in body.findChildren(CardRow) if card.isVisible()]
        assert cards or page.title == "Mouse and keys"
        assert all(card.mapTo(body, card.rect().topRight()).x() < body.width() for card in cards)
        qtbot.keyClick(help_page.contents, Qt.Key.Key_Down)


def test_every_menu_shortcut_is_listed(launch):
    (window := launch()).menus.actions["rules"].trigger()
    (help_page := window.navigator.page).contents.setCurrentRow(help_page.contents.count() - 1)
    listed = set(texts(help_page))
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
