"""The choice of the three games, each started in one click."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QPushButton, QSizePolicy

from tressette_desktop.rules.cards import parse_cards
from tressette_desktop.rules.house_rules import Rules, Variant
from tressette_desktop.storage.preferences import Preferences
from tressette_desktop.ui.card_row import CardRow
from tressette_desktop.ui.sheets.sheet import Sheet
from tressette_desktop.ui.table.card_art import CardArt
from tressette_desktop.ui.texts.house_rules import target_text, variant_name, variant_summary
from tressette_desktop.ui.texts.players import level_name
from tressette_desktop.ui.theme import GAP
from tressette_desktop.ui.widgets import column, label, row
from tressette_desktop.wording import tr, trn

_EMBLEM_CARDS = {Variant.CLASSIC: "3d 2d Ad", Variant.TRAVERSONE: "3b Rb Ab", Variant.TWO_PLAYER: "Rc Cs"}
_TILE_WIDTH_IN_LINES = 14


class _Tile(QPushButton):
    def __init__(self, rules: Rules, art: CardArt) -> None:
        super().__init__(autoDefault=True)
        name, summary = variant_name(rules.variant), variant_summary(rules.variant)
        table = f"{trn('{n} player', '{n} players', rules.players)}, {target_text(rules)}"
        self.setProperty("role", "tile")
        self.setAccessibleName(name)
        self.setAccessibleDescription(f"{summary} {table}")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        self._parts = column(
            CardRow(art, parse_cards(_EMBLEM_CARDS[rules.variant]), 7.5, is_fanned=True),
            label(name, "heading", centred=True),
            label(summary, wrap=True, centred=True),
            None,
            label(table, "quiet", wrap=True, centred=True),
            margin=GAP + 2,
        )
        self.setLayout(self._parts)

    def sizeHint(self) -> QSize:
        width = self.fontMetrics().height() * _TILE_WIDTH_IN_LINES
        return QSize(width, self._parts.heightForWidth(width))


def game_choice(
    title: str,
    preferences: Preferences,
    art: CardArt,
    start: Callable[[Variant], None],
    buttons: Sequence[QPushButton | None],
) -> Sheet:
    tiles = {variant: _Tile(preferences.rules(variant), art) for variant in Variant}
    for variant, tile in tiles.items():
        tile.clicked.connect(partial(_start, start, variant))
    levels = tr(
        "Opponents: {opponents}. Partner: {partner}.",
        opponents=level_name(preferences.opponent_level),
        partner=level_name(preferences.partner_level),
    )
    sheet = Sheet(title, [row(*tiles.values()), label(levels, "quiet", centred=True)], buttons)
    sheet.first_focus = tiles[Variant(preferences.variant)]
    return sheet


def _start(start: Callable[[Variant], None], variant: Variant, _checked: bool = False) -> None:
    start(variant)
