"""The Preferences page opens on the game, the sola and the speed. What belongs to one game is on that game's page."""

from functools import partial

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.features.preferences.fields import Fields
from tressette_desktop.features.preferences.letter_limit import LetterLimit
from tressette_desktop.features.preferences.looks import LooksSection
from tressette_desktop.rules.catalogue import game_modes
from tressette_desktop.rules.house_rules import MAX_PLAYERS
from tressette_desktop.rules.record import MAX_NOTE_LENGTH
from tressette_desktop.storage.preferences import MAX_HOLD_MS, MAX_NAME_LENGTH
from tressette_desktop.ui.games import WORDINGS
from tressette_desktop.ui.games.catalogue import listing_of
from tressette_desktop.ui.kit.forms import Slider, combo_box, form_of
from tressette_desktop.ui.kit.sections import SectionedPage, Sections
from tressette_desktop.ui.kit.tiles import Paper, heading
from tressette_desktop.ui.kit.widgets import Part, button, chain_focus, column, holding, label, refill, row
from tressette_desktop.ui.stage.game_choice import game_choice
from tressette_desktop.ui.stage.screen import Context
from tressette_desktop.ui.texts.players import usual_name

_HOLD_TIMES_MS = (0, 250, 500, 750, 1000, 1500, 2000, 3000, MAX_HOLD_MS)
_SOLA = "sola"
_form = partial(form_of, caption_lines=12)


class PreferencesPage(SectionedPage):
    def __init__(self, context: Context, section: str) -> None:
        super().__init__(tr("Preferences"))
        self._context, self._settings, self._fields = context, context.settings, Fields(context.settings)
        sections: Sections = {
            "play": (tr("Play", "tab of the preferences"), self._play),
            "table": (tr("Table"), partial(LooksSection, context)),
            "general": (tr("Language, sound, names"), self._general),
        }
        self.offer_sections(sections, section)

    def refresh(self) -> None:
        if muted := self.section.findChild(QCheckBox, "muted"):  # The menu and its key switch this too.
            muted.setChecked(self._settings.now.muted)
        self.section.update()

    def _play(self) -> QWidget:
        def choose_game(mode: str) -> None:
            self._settings.update(variant=mode)
            refill(sola, field := self._sola())
            chain_focus(game_page, field)

        game = game_choice(self._settings.now.variant, choose_game)
        game_page = button(
            tr("Length and House Rules…"), lambda: self._context.navigator.go("game", self._settings.now.variant)
        )
        game_page.setObjectName("game_page")
        line = row(game, game_page)
        line.setStretch(0, 1)
        sola = column(self._sola())
        first = Paper(
            _form((tr("Game"), holding(line))),
            sola,
            _form((tr("Animation speed"), self._fields.pills("speed"))),
        )
        if self._context.matches.unfinished:
            note = tr("Rules apply from the next match. The one in progress keeps its own.")
            first.parts.addWidget(label(note, "quiet", wrap=True))
        return _section(first, self._more_about_play())

    def _sola(self) -> QWidget:
        """Set the sola of the preferred game, or else of the first game that has one."""
        modes = (self._settings.now.variant, *game_modes())
        mode, option = next(
            (mode, each) for mode in modes for each in game_modes()[mode][0].options if each.key == _SOLA
        )
        wording = WORDINGS[game_modes()[mode][0].name]

        def store(value: str) -> None:
            self._settings.update(house_rules=self._settings.now.house_rules_with(mode, {_SOLA: value}))

        names = {choice: wording.value_name(_SOLA, choice) for choice in option.choices}
        box = combo_box(names, self._settings.now.house(mode)[_SOLA], store)
        box.setObjectName(_SOLA)
        return _form((tr("Sola in {game}", game=listing_of(game_modes()[mode][0].name).title), box))

    def _more_about_play(self) -> QWidget:
        fields, times = self._fields, sorted({*_HOLD_TIMES_MS, self._settings.now.hold_ms})
        hold = fields.choice("hold_ms", {ms: tr("{seconds} s", seconds=QLocale().toString(ms / 1000)) for ms in times})
        form = _form(
            (tr("A finished trick stays for"), hold),
            (tr("Order of your hand"), fields.choice("hand_order")),
            (tr("Order of the suits"), fields.choice("suit_order")),
            (tr("Play a forced card for me"), fields.choice("forced_cards")),
            (tr("Words for the signals"), fields.choice("signal_words")),
        )
        switches = _form(
            ("", fields.switch("tutor", tr("Tutor: offer to take back a costly card"))),
            ("", fields.switch("click_twice", tr("Click a card twice to play it"))),
            ("", fields.switch("auto_declare", tr("Declare my accusi for me, where the rules ask for it"))),
            ("", fields.switch("reactions", tr("The other players react to the play"))),
            ("", fields.switch("reduced_motion", tr("Reduce motion"))),
        )
        return Paper(form, switches)

    def _names(self) -> QWidget:
        seats = [
            tr("Your name"),
            tr("Seat 2, after you"),
            tr("Seat 3, your partner"),
            *(tr("Seat {number}", number=n + 1) for n in range(3, MAX_PLAYERS)),
        ]
        fields = [(title, self._name_field(seat)) for seat, title in enumerate(seats)]
        names = row(form_of(*fields[:4]), form_of(*fields[4:]))
        own_names = label(tr("The club’s regulars keep their own names, wherever they sit."), "quiet", wrap=True)
        return Paper(heading(tr("Names")), names, own_names)

    def _general(self) -> QWidget:
        volume = Slider(Qt.Orientation.Horizontal)
        volume.setObjectName("volume")
        volume.setRange(0, 100)
        volume.setSingleStep(5)
        volume.setTracking(False)
        volume.setValue(self._settings.now.volume)
        volume.valueChanged.connect(lambda level: self._settings.update(volume=level))
        volume.valueChanged.connect(lambda: self._context.stage.sounds.play("play"))
        sound = _form((tr("Volume"), volume), ("", self._fields.switch("muted", tr("Mute"))))
        return _section(Paper(_form((tr("Language"), self._fields.choice("language")))), Paper(sound), self._names())

    def _name_field(self, seat: int) -> QLineEdit:
        levels = self._settings.now.lineup.levels(self._settings.now.rules())

        def names() -> tuple[str, ...]:
            return (*self._settings.now.names, *[""] * MAX_PLAYERS)[:MAX_PLAYERS]

        field = QLineEdit(names()[seat], placeholderText=usual_name(seat, levels))
        field.setMaxLength(MAX_NOTE_LENGTH)
        field.setValidator(LetterLimit(MAX_NAME_LENGTH, field))
        field.setObjectName(f"name{seat}")
        field.textEdited.connect(lambda text: self._fields.set("names", (*names()[:seat], text, *names()[seat + 1 :])))
        return field


def _section(*parts: Part) -> QWidget:
    """Forms are narrower than the page, so that a caption stays near its field."""
    whole = row(None, column(*parts, None), None)
    for place, share in enumerate((1, 10, 1)):
        whole.setStretch(place, share)
    whole.setSpacing(0)
    return holding(whole)
