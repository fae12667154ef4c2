"""The translations: complete and current in their files, and reaching every word in the window."""

import re
from collections import Counter
from itertools import chain
from string import Formatter

import pytest
from every_page import PAGES
from PySide6.QtCore import QDate, QLocale, QTranslator
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QDialogButtonBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)
from random_play import POOR_CARDS, TOP_CARDS, play_first_legal, prepared_match
from table_driver import click_button, click_card, open_match, pump, settle, wait_for

from resources.translations.make_translations import catalogue
from resources.translations.make_translations.catalogue import PLURAL_FORMS, Message, Translation
from resources.translations.make_translations.collecting import NotLiteralError, collect
from tests.long_cases import long_except
from tests.storage.history_matches import finished
from tressette_desktop.app.launch import Launch
from tressette_desktop.base import wording
from tressette_desktop.base.wording import tr, trn
from tressette_desktop.club.guests import GUESTS
from tressette_desktop.club.puzzles import PuzzleSet
from tressette_desktop.club.regulars import CLUB
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.storage.preferences import LANGUAGES
from tressette_desktop.ui.kit import language as language_module
from tressette_desktop.ui.kit.language import NATIVE_NAMES, install_language
from tressette_desktop.ui.stage.puzzle_book import shipped_puzzles

REMEDY = "run: python -m resources.translations.make_translations"
CYRILLIC_OFFSET = 0x400 - ord("A")
in_each_language = pytest.mark.parametrize("language", PLURAL_FORMS)


@pytest.fixture(autouse=True)
def english_afterwards(qapp):
    yield
    install_language("en")


@pytest.fixture(scope="module")
def messages():
    return collect()


def translations(language):
    return catalogue.read(catalogue.catalogue_path(language))


def fields(text):
    return {field[1] for field in Formatter().parse(text) if field[1] is not None}


def test_every_language_on_offer_has_a_catalogue_and_a_name():
    assert {"en", *PLURAL_FORMS} == set(LANGUAGES) == set(NATIVE_NAMES)


@in_each_language
def test_nothing_is_missing_stale_or_unfinished(messages, language):
    found = translations(language)
    assert set(found) == set(messages), REMEDY
    assert [message.source for message, translation in found.items() if not translation.is_finished] == []


def test_two_senses_of_a_text_are_told_apart_in_some_language(messages):
    """Otherwise one's translation has been written over the other's, or a sense is needless."""
    catalogues = [translations(language) for language in PLURAL_FORMS if language != "en"]
    counts = Counter((each.source, *(known[each].forms for known in catalogues)) for each in messages)
    assert [source for (source, *_), count in counts.items() if count > 1] == []


def test_no_two_messages_are_the_same_to_qt(messages):
    uses = Counter((message.source, message.sense) for message in messages)
    assert [key for key, count in uses.items() if count > 1] == []


@in_each_language
def test_fields_and_plural_forms_match_the_english(language):
    for message, translation in translations(language).items():
        assert len(translation.forms) == (PLURAL_FORMS[language] if message.singular else 1), message
        for form in (case for whole in translation.forms if whole for case in whole.split("|")):
            assert fields(form) == fields(message.source), form
            assert form.count("&") == message.source.count("&"), form


@pytest.mark.parametrize("path", sorted(catalogue.FOLDER.glob("*.ts")), ids=lambda path: path.name)
def test_the_compiled_file_says_what_its_source_says(path):
    translator = QTranslator()
    assert translator.load(str(path.with_suffix(".qm"))), REMEDY
    for message, translation in catalogue.read(path).items():
        counts = (1, 2, 5)[: len(translation.forms)] if message.singular else (-1,)
        found = tuple(translator.translate(message.context, message.source, message.sense, n) for n in counts)
        assert found == translation.forms, REMEDY


@pytest.mark.parametrize("call", ["tr(name)", "tr(f'{n} cards')", "tr('Out', why)", "trn('card', 'card' + 's', 2)"])
def test_a_text_that_is_not_a_literal_is_refused(tmp_path, call):
    (tmp_path / "module.py").write_text(f"\n{call}\n")
    with pytest.raises(NotLiteralError, match=r"module\.py:2"):
        collect(tmp_path)


def test_updating_keeps_translations_adds_the_new_and_drops_the_obsolete(tmp_path):
    (tmp_path / "module.py").write_text("tr('Out', 'eliminated'); trn('{n} ace', '{n} aces', 2)")
    kept, path = {Message("Out", "eliminated"): Translation(("Fuori",))}, tmp_path / "it.ts"
    old = kept | {Message("Gone"): Translation(("Via",))}
    catalogue.write(path, catalogue.updated(old, collect(tmp_path), "it"), "it")
    assert catalogue.read(path) == kept | {Message("{n} aces", singular="{n} ace"): Translation(("", ""), False)}


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", ["0 players", "1 player", "2 players"]),
        ("it", ["0 giocatori", "1 giocatore", "2 giocatori"]),
        ("nb", ["0 spillere", "1 spiller", "2 spillere"]),
    ],
)
def test_the_count_picks_the_form(language, expected):
    install_language(language)
    assert [trn("{n} player", "{n} players", n) for n in range(3)] == expected


def test_croatian_counts_in_three_forms():
    install_language("hr")
    points = [trn("{n} point", "{n} points", n) for n in (1, 2, 5, 11, 21, 22)]
    assert points == ["1 punat", "2 punta", "5 punata", "11 punata", "21 punat", "22 punta"]


def test_a_text_takes_the_case_that_its_sentence_asks_for():
    texts = {"cups": "kupe|gen=kupa", "the 2": "duja|acc=duju", "both": "{card} {suit:gen}|acc={card:acc} {suit:gen}"}
    wording.set_translation(lambda text, *_: texts.get(text, text))
    card = tr("both", card=tr("the 2"), suit=tr("cups"))
    assert (card, tr("{name:acc}, {card:acc}, {card:dat}", name="A|b=c", card=card)) == (
        "duja kupa",
        "A|b=c, duju kupa, duja kupa",
    )


@in_each_language
def test_every_case_that_is_asked_for_is_offered_by_some_text(language):
    texts = " ".join(form for translation in translations(language).values() for form in translation.forms)
    assert set(re.findall(r"\{\w+:(\w+)\}", texts)) <= set(re.findall(r"\|(\w+)=", texts))


@pytest.mark.parametrize(
    ("system", "king"),
    [("it_CH", "re"), ("nb_NO", "konge"), ("hr_HR", "kralj"), ("nn_NO", "konge"), ("en_GB", "king"), ("de_DE", "king")],
)
def test_the_system_language_is_followed(launch, monkeypatch, system, king):
    monkeypatch.setattr(language_module.QLocale, "system", lambda: QLocale(system))
    launch(language="system")
    assert tr("king") == king


@pytest.mark.parametrize(
    ("language", "cancel", "space"),
    [("it", "Annulla", "Spazio"), ("nb", "Avbryt", "Mellomrom"), ("hr", "Odustani", "Razmaknica")],
)
def test_qts_own_words_are_translated(qtbot, tmp_path, language, cancel, space):
    def words():
        browser = QFileDialog(directory=str(tmp_path), options=QFileDialog.Option.DontUseNativeDialog)
        qtbot.addWidget(browser)
        menu = browser.findChild(QLineEdit).createStandardContextMenu()
        parts = [*browser.findChildren(QLabel), *browser.findChild(QDialogButtonBox).buttons(), *menu.actions()]
        return {part.text().replace("&", "") for part in parts} - {""}

    english = words()
    install_language(language)
    assert cancel in words()
    assert not english & words()
    assert QKeySequence("Space").toString(QKeySequence.SequenceFormat.NativeText) == space


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_menu_entry_has_a_mnemonic_of_its_own(launch, language):
    titles = launch(language=language).menuBar().actions()
    for actions in (titles, *(title.menu().actions() for title in titles)):
        texts = [action.text() for action in actions if not action.isSeparator()]
        assert len({text[text.index("&") + 1].lower() for text in texts}) == len(texts), texts


def test_preferences_switch_the_language_at_once_and_keep_the_shortcuts(launch):
    window = launch()
    keys = {name: action.shortcuts() for name, action in window.menus.actions.items()}
    window.navigator.go("preferences", "general")
    for language, new, title in (("it", "&Nuova partita…", "Preferenze"), ("nb", "&Nytt parti…", "Innstillinger")):
        (box := window.navigator.page.findChild(QComboBox, "language")).setFocus()
        box.setCurrentIndex(box.findData(language))
        pump()
        assert (window.menus.actions["new"].text(), window.navigator.page.title.text()) == (new, title)
        assert window.focusWidget().objectName() == "language"
    window.close()
    for language in PLURAL_FORMS:
        assert {name: action.shortcuts() for name, action in launch(language=language).menus.actions.items()} == keys


def after_plays(count, rules, start=()):
    def show(window, folder):
        open_match(window, play_first_legal(prepared_match(rules, TOP_CARDS, start=start), count), folder)

    return show


def result(window, folder):
    after_plays(36, rules_of("classic"))(window, folder)
    click_card(window, window.stage.view.own_cards()[0][0])
    wait_for(lambda: window.stage.awaited.sheet)
    click_button(window.stage.awaited.sheet, tr("See the Result"))


def page(name):
    def show(window, _folder):
        window.session.history.add(finished(0, target=11))
        window.navigator.go(*PAGES[name])

    return show


def studying(button):
    def show(window, _):
        window.navigator.go("review", finished(0, target=11))
        getattr(window.navigator.screen.controls, button).click()

    return show


SCREENS = {
    **{name: page(name) for name in PAGES},
    "table": after_plays(4, rules_of("classic")),
    "deal summary": after_plays(40, rules_of("classic", target=51)),
    "sola choice": after_plays(40, rules_of("traversone"), start=(30, 0, 0, 0)),
    "redeal question": lambda window, folder: open_match(
        window, prepared_match(rules_of("treseta", redeal=True), POOR_CARDS), folder
    ),
    "result": result,
    "lesson": lambda window, _: window.navigator.go("lesson", "cards"),
    "review": lambda window, _: window.navigator.go("review", finished(0, target=11)),
    "what if": studying("what_if"),
    "sending": studying("send"),
    "puzzle": lambda window, _: window.navigator.go("puzzle", PuzzleSet(tuple(shipped_puzzles()["classic"]))),
}


def masked(text):
    return re.sub(r"(\{\w+\})|[A-Za-z]", lambda found: found[1] or chr(ord(found[0]) + CYRILLIC_OFFSET), text)


def texts_of(widget):
    yield from (widget.accessibleName(), widget.accessibleDescription(), widget.windowTitle())
    yield from (action.text() for action in widget.actions())
    if isinstance(widget, QLabel | QAbstractButton):
        yield widget.text()
    elif isinstance(widget, QPlainTextEdit):
        yield widget.toPlainText()
    elif isinstance(widget, QComboBox):
        yield from map(widget.itemText, range(widget.count()))


def on_show(window):
    return [each for each in window.findChildren(QWidget) if each.isVisible()]


def unmasked_words(widgets):
    texts = [text for widget in widgets for text in texts_of(widget)]
    names = " ".join(["Tressette", *NATIVE_NAMES.values(), *(each.name for each in chain(CLUB, *GUESTS.values()))])
    date = QLocale("nb").toString(QDate.currentDate(), QLocale.FormatType.LongFormat)  # The system words these.
    names += f" {date} {date.title()}"
    words = re.compile(r"[A-Za-zòå]{3,}")
    return sorted(set(words.findall(" ".join(texts))) - set(words.findall(names)))


@pytest.fixture
def switched(launch, monkeypatch, tmp_path):
    """Shows a screen in English, then changes to a language without Latin letters: any word left was missed."""

    def show(screen):
        window = launch(Launch(size=(1280, 800)), show_counter=True, show_log=True, show_points=True)
        SCREENS[screen](window, tmp_path)
        settle(window)
        assert unmasked_words(on_show(window))
        plug_in = wording.set_translation
        with monkeypatch.context() as patch:
            patch.setattr(wording, "set_translation", lambda translate: plug_in(lambda *key: masked(translate(*key))))
            window.settings.update(language="nb")
        settle(window)
        return window

    return show


@pytest.mark.parametrize(
    "screen", long_except(SCREENS, "home", "table", "deal summary", "lesson", "review", "statistics")
)
def test_no_word_escapes_a_change_of_language(switched, screen):
    window = switched(screen)
    assert unmasked_words(on_show(window)) == []
