"""A game or a preset on the home screen: one click starts it, and its length is set underneath."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QComboBox, QFrame, QPushButton, QSizePolicy

from tressette_desktop.controller.settings import Settings
from tressette_desktop.rules.cards import parse_cards
from tressette_desktop.rules.catalogue import offers
from tressette_desktop.rules.options import DEALS, TARGET, RuleValue
from tressette_desktop.storage.preferences import Preferences
from tressette_desktop.ui.card_row import CardRow
from tressette_desktop.ui.dialogs.forms import combo_box
from tressette_desktop.ui.table.card_art import CardArt
from tressette_desktop.ui.table.painting import draw_box
from tressette_desktop.ui.texts.cards import capitalised
from tressette_desktop.ui.texts.game_wording import Billing
from tressette_desktop.ui.texts.house_rules import billing_of, length_text
from tressette_desktop.ui.theme import GAP, GOLD
from tressette_desktop.ui.widgets import button, column, label, row
from tressette_desktop.wording import tr, trn

_LEAST_WIDTH_IN_LINES = 10
_Length = tuple[tuple[str, RuleValue], ...]
"""The house rules that make a match so long."""


class _Poster(QPushButton):
    """A featured game stands under its cards; another lies beside them."""

    def __init__(self, billing: Billing, players: int, art: CardArt) -> None:
        super().__init__(autoDefault=True)
        is_featured, table = billing.is_featured, trn("{n} player", "{n} players", players)
        self.setProperty("role", "poster")
        self.setAccessibleName(billing.title)
        self.setAccessibleDescription(f"{billing.summary} {table}")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.MinimumExpanding)
        cards = CardRow(art, parse_cards(billing.emblem), 3.4, is_fanned=True, is_growing=True)
        title = label(billing.title, "title" if is_featured else "heading", wrap=not is_featured, centred=is_featured)
        self.summary = summary = label(billing.summary, wrap=True, centred=is_featured)
        self._parts: QBoxLayout
        if is_featured:
            heading = row(None, title, cue := label(tr("Play", "a game"), "cue"), None)
            heading.setAlignment(cue, Qt.AlignmentFlag.AlignVCenter)
            self._parts = column(cards, heading, summary, margin=GAP)
            self._parts.setSpacing(GAP // 2)
            self._parts.setStretch(0, 1)
        else:
            words = column(None, title, summary, None)
            words.setSpacing(0)
            self.setToolTip(billing.summary)
            self._parts = row(cards, words, margin=GAP // 2)
            self._parts.setSpacing(GAP // 2)
            self._parts.setStretch(0, 1)
            self._parts.setStretch(1, 2)
        self.setLayout(self._parts)

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(line * _LEAST_WIDTH_IN_LINES, line)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class GameTile(QFrame):
    def __init__(
        self, offer: str, settings: Settings, art: CardArt, start: Callable[[], None], edit_rules: Callable[[], None]
    ) -> None:
        super().__init__()
        billing = billing_of(offer)
        self.poster = _Poster(billing, settings.now.rules(offer).players, art)
        self.poster.clicked.connect(lambda: start())
        self.poster.installEventFilter(self)
        length = _length_choice(offer, settings)
        length.setMinimumWidth(length.sizeHint().width() - GAP)  # Its hint has that much to spare.
        length.setAccessibleName(tr("Length of a match of {game}", game=billing.title))
        rules = button(tr("House Rules…") if billing.is_featured else tr("Rules…"), edit_rules, "rail")
        rules.setAccessibleName(tr("House rules of {game}", game=billing.title))
        for name, part in (("start", self.poster), ("length", length), ("rules", rules)):
            part.setObjectName(f"home.{offer}.{name}")
        footer = row(None, length, rules, None)
        footer.setSpacing(GAP // 2)
        footer.setContentsMargins(GAP // 2, 0, GAP // 2, GAP)
        self.setLayout(whole := column(self.poster, footer))
        whole.setSpacing(0)
        whole.setStretch(0, 1)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut, QEvent.Type.Enter, QEvent.Type.Leave):
            self.update()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        """The whole tile answers to the poster's focus, and to the pointer on it."""
        fill, has_focus = "#80000000" if self.poster.underMouse() else "#55000000", self.poster.hasFocus()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            box = self.rect().toRectF().adjusted(1, 1, -1, -1)
            draw_box(painter, box, 1.2 * GAP, fill, GOLD if has_focus else "#5af0c75e", 2 if has_focus else 1)


def _length_choice(offer: str, settings: Settings) -> QComboBox:
    preferences, options = settings.now, {option.key: option for option in offers()[offer][0].options}
    house = preferences.house(offer)

    def of(key: str, value: RuleValue) -> _Length:
        return ((key, value), (DEALS.key, 0)) if key == TARGET.key and DEALS.key in options else ((key, value),)

    keys = [key for key in (TARGET.key, DEALS.key) if key in options]
    lengths = [
        of(key, value) for key in keys for value in sorted({*options[key].choices, house[key]}, key=int) if value
    ]
    names = (capitalised(length_text(_with(preferences, offer, length).rules(offer))) for length in lengths)
    in_force = DEALS.key if house.get(DEALS.key) else TARGET.key
    return combo_box(
        dict(enumerate(names)),
        lengths.index(of(in_force, house[in_force])),
        lambda index: settings.update(house_rules=_with(settings.now, offer, lengths[index]).house_rules),
    )


def _with(preferences: Preferences, offer: str, length: _Length) -> Preferences:
    return replace(preferences, house_rules=preferences.house_rules_with(offer, dict(length)))
