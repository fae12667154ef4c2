"""The Preferences dialog saves every change at once."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLineEdit,
    QSlider,
    QTabWidget,
    QWidget,
)

from tressette_desktop.base.wording import tr
from tressette_desktop.bots.api import LEVELS
from tressette_desktop.features.preferences.deck_chooser import DeckChooser
from tressette_desktop.features.preferences.house_rules_form import HouseRulesForm
from tressette_desktop.features.preferences.letter_limit import LetterLimit
from tressette_desktop.features.preferences.samples import paint_back, paint_felt
from tressette_desktop.rules.catalogue import game_modes
from tressette_desktop.rules.house_rules import MAX_PLAYERS
from tressette_desktop.rules.record import MAX_NOTE_LENGTH
from tressette_desktop.storage.preferences import MAX_HOLD_MS, MAX_NAME_LENGTH
from tressette_desktop.ui.games.catalogue import listing_of
from tressette_desktop.ui.kit.forms import check_box, combo_box, form_of
from tressette_desktop.ui.kit.picture_choice import PictureChoice
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.widgets import Dialog, column, holding, label, row, rule, scrolling
from tressette_desktop.ui.stage.screen import Context
from tressette_desktop.ui.table.decks import imported_decks, own_decks
from tressette_desktop.ui.texts.players import level_name, usual_name
from tressette_desktop.ui.texts.preferences import choice_names
from tressette_desktop.ui.texts.seat_choice import OPPONENTS, PARTNER, SeatChoice

_BACK_LINES, _FELT_LINES = 4.4, 1.8
_HOLD_TIMES_MS = (0, 250, 500, 750, 1000, 1500, 2000, 3000, MAX_HOLD_MS)


class PreferencesDialog(Dialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context.window, tr("Preferences"))
        self._context, self._settings, self._profile = context, context.settings, context.profile
        self.tabs = QTabWidget()
        pages = {
            "rules": (tr("Rules"), self._rules_page()),
            "players": (tr("Players"), self._players_page()),
            "play": (tr("Play", "tab of the preferences"), self._play_page()),
            "table": (tr("Table"), self._table_page()),
            "general": (tr("General"), self._general_page()),
        }
        self._page_names = list(pages)
        for title, page in pages.values():
            self.tabs.addTab(scrolling(page), title)
        self.fill(self.tabs, row(None, self.close_button()))
        self.resize_in_lines(38, 37)

    def show_page(self, name: str) -> None:
        self.tabs.setCurrentIndex(self._page_names.index(name))
        self.tabs.setFocus()

    def route_arguments(self) -> tuple[object, ...]:
        return (self._page_names[self.tabs.currentIndex()],)

    def _rules_page(self) -> QWidget:
        variants = self._choice("variant", {mode: listing_of(mode).title for mode in game_modes()})
        forms = {mode: HouseRulesForm(self._settings, mode) for mode in game_modes()}

        def show_chosen() -> None:
            for variant, form in forms.items():
                form.setVisible(variant == variants.currentData())

        page = _page(
            tr("Rules apply from the next match. The one in progress keeps its own."),
            form_of((tr("Game"), variants)),
            rule(),
            *forms.values(),
        )
        variants.currentIndexChanged.connect(show_chosen)
        show_chosen()
        return page

    def _players_page(self) -> QWidget:
        strength = form_of(
            (tr("Partner"), self._level_choice(PARTNER)),
            (tr("Opponents"), self._level_choice(OPPONENTS)),
        )
        seats = [
            tr("Your name"),
            tr("Seat 2, after you"),
            tr("Seat 3, your partner"),
            *(tr("Seat {number}", number=n + 1) for n in range(3, MAX_PLAYERS)),
        ]
        fields = [(title, self._name_field(seat)) for seat, title in enumerate(seats)]
        names = holding(row(form_of(*fields[:4], caption_lines=0), form_of(*fields[4:], caption_lines=0)))
        own_names = label(tr("The club’s regulars keep their own names, wherever they sit."), "quiet", wrap=True)
        return _page(tr("Levels apply from the next match, names at once."), strength, rule(), names, own_names)

    def _play_page(self) -> QWidget:
        times = sorted({*_HOLD_TIMES_MS, self._settings.now.hold_ms})
        hold = self._choice("hold_ms", {ms: tr("{seconds} s", seconds=QLocale().toString(ms / 1000)) for ms in times})
        form = form_of(
            (tr("Animation speed"), self._choice("speed")),
            (tr("A finished trick stays for"), hold),
            (tr("Order of your hand"), self._choice("hand_order")),
            (tr("Order of the suits"), self._choice("suit_order")),
            (tr("Play a forced card for me"), self._choice("forced_cards")),
            (tr("Words for the signals"), self._choice("signal_words")),
            ("", self._switch("reactions", tr("The other players react to the play"))),
            ("", self._switch("reduced_motion", tr("Reduce motion"))),
            ("", self._switch("click_twice", tr("Click a card twice to play it"))),
            ("", self._switch("auto_declare", tr("Declare my accusi for me, where the rules ask for it"))),
            ("", self._switch("tutor", tr("Tutor: offer to take back a costly card"))),
        )
        return _page(tr("These apply at once."), form)

    def _table_page(self) -> QWidget:
        decks = DeckChooser(self._profile, self._context.navigator, self._settings.now.deck)
        decks.chosen.connect(lambda key: self._settings.update(deck=key))
        backs, felts = self._pictures("back", _BACK_LINES), self._pictures("felt", _FELT_LINES)
        decks.chosen.connect(lambda: self._offer_backs(backs))
        self._offer_backs(backs)
        cloths = {key: (name, partial(paint_felt, key)) for key, name in choice_names("felt").items()}
        felts.offer(cloths, self._settings.now.felt)
        form = form_of(
            (tr("Corner indices"), self._choice("indices")),
            ("", self._switch("show_values", tr("Show each card’s points"))),
        )
        parts = decks, label(tr("Card back"), "heading"), backs, label(tr("Table top"), "heading"), felts, form
        return holding(column(*parts, None, margin=GAP))

    def _offer_backs(self, backs: PictureChoice) -> None:
        preferences, decks = self._settings.now, (*own_decks(), *imported_decks(self._profile))
        deck = next((deck for deck in decks if deck.key == preferences.deck), decks[0])
        names = choice_names("back")
        choices = {
            key: (name, partial(paint_back, deck.with_back(key).back, deck.aspect)) for key, name in names.items()
        }
        backs.offer(choices, preferences.back)

    def _pictures(self, key: str, lines: float) -> PictureChoice:
        choice = PictureChoice(lines)
        choice.setObjectName(key)
        choice.chosen.connect(partial(self._set, key))
        return choice

    def _general_page(self) -> QWidget:
        volume = QSlider(Qt.Orientation.Horizontal)
        volume.setObjectName("volume")
        volume.setRange(0, 100)
        volume.setSingleStep(5)
        volume.setTracking(False)
        volume.setValue(self._settings.now.volume)
        volume.valueChanged.connect(lambda level: self._settings.update(volume=level))
        volume.valueChanged.connect(lambda: self._context.stage.sounds.play("play"))
        form = form_of(
            (tr("Language"), self._choice("language")),
            (tr("Panels and dialogs"), self._choice("theme")),
            (tr("Volume"), volume),
            ("", self._switch("muted", tr("Mute"))),
        )
        return _page(tr("These apply at once."), form)

    def _choice(self, key: str, names: Mapping[Any, str] | None = None) -> QComboBox:
        box = combo_box(names or choice_names(key), getattr(self._settings.now, key), partial(self._set, key))
        box.setObjectName(key)
        return box

    def _level_choice(self, seats: SeatChoice) -> QComboBox:
        now, names = self._settings.now, {level: level_name(level) for level in LEVELS}
        if regulars := seats.regulars_text(now):
            names[""] = regulars

        def choose(level: str) -> None:
            if level:
                seats.choose(self._settings, level)
            else:
                self._set(seats.regulars_key, getattr(now, seats.regulars_key))

        box = combo_box(names, "" if regulars else seats.level(now), choose)
        box.setObjectName(seats.level_key)
        return box

    def _switch(self, key: str, text: str) -> QCheckBox:
        box = check_box(text, getattr(self._settings.now, key), partial(self._set, key))
        box.setObjectName(key)
        return box

    def _name_field(self, seat: int) -> QLineEdit:
        field = QLineEdit(self._names()[seat], placeholderText=usual_name(seat), maxLength=MAX_NOTE_LENGTH)
        field.setValidator(LetterLimit(MAX_NAME_LENGTH, field))
        field.setObjectName(f"name{seat}")
        field.textEdited.connect(
            lambda text: self._set("names", (*self._names()[:seat], text, *self._names()[seat + 1 :]))
        )
        return field

    def _names(self) -> tuple[str, ...]:
        return (*self._settings.now.names, *[""] * MAX_PLAYERS)[:MAX_PLAYERS]

    def _set(self, key: str, value: object) -> None:
        self._settings.update(**{key: value})


def _page(note: str, *parts: QWidget) -> QWidget:
    return holding(column(label(note, "quiet", wrap=True), *parts, None, margin=GAP))
