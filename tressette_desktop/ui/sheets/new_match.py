"""The choice of a game or a preset, each started in one click."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QBoxLayout, QPushButton, QSizePolicy

from tressette_desktop.rules.cards import parse_cards
from tressette_desktop.rules.catalogue import offers
from tressette_desktop.rules.games import GAMES
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.storage.preferences import Preferences
from tressette_desktop.ui.card_row import CardRow
from tressette_desktop.ui.sheets.sheet import Sheet
from tressette_desktop.ui.table.card_art import CardArt
from tressette_desktop.ui.texts.house_rules import billing_of, length_text
from tressette_desktop.ui.texts.players import level_name
from tressette_desktop.ui.theme import GAP
from tressette_desktop.ui.widgets import column, label, row
from tressette_desktop.wording import tr, trn

_TILE_WIDTH_IN_LINES = 14
_GAMES_IN_A_ROW = 3


class _Tile(QPushButton):
    """A game stands upright under its cards. A preset, being lesser, lies beside them."""

    def __init__(self, offer: str, rules: Rules, art: CardArt) -> None:
        super().__init__(autoDefault=True)
        billing, is_game = billing_of(offer), offer in GAMES
        table = f"{trn('{n} player', '{n} players', rules.players)}, {length_text(rules)}"
        self.setProperty("role", "tile")
        self.setAccessibleName(billing.title)
        self.setAccessibleDescription(f"{billing.summary} {table}")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        cards = CardRow(art, parse_cards(billing.emblem), 6.5 if is_game else 3.6, is_fanned=True)
        title = label(billing.title, "heading" if is_game else "strong", centred=is_game)
        summary = label(billing.summary, wrap=True, centred=is_game)
        facts = label(table, "quiet", wrap=True, centred=is_game)
        self._parts: QBoxLayout
        if is_game:
            self._parts = column(cards, title, summary, None, facts, margin=GAP)
            self._parts.setSpacing(GAP // 2)
        else:
            words = column(None, title, summary, facts, None)
            words.setSpacing(0)
            self._parts = row(cards, words)
            self._parts.setContentsMargins(GAP // 2, GAP // 2, GAP, GAP // 2)
            self._parts.setStretch(1, 1)
        self._lines_wide = _TILE_WIDTH_IN_LINES * (1 if is_game else 1.5)
        self.setLayout(self._parts)

    def sizeHint(self) -> QSize:
        width = round(self.fontMetrics().height() * self._lines_wide)
        return QSize(width, self._parts.heightForWidth(width))


def game_choice(
    title: str,
    preferences: Preferences,
    art: CardArt,
    start: Callable[[str], None],
    buttons: Sequence[QPushButton | None],
) -> Sheet:
    tiles = {offer: _Tile(offer, preferences.rules(offer), art) for offer in offers()}
    for offer, tile in tiles.items():
        tile.clicked.connect(partial(_start, start, offer))
    games, presets = (
        [tile for offer, tile in tiles.items() if (offer in GAMES) == is_game] for is_game in (True, False)
    )
    rows = [*(games[first : first + _GAMES_IN_A_ROW] for first in range(0, len(games), _GAMES_IN_A_ROW)), presets]
    levels = tr(
        "Opponents: {opponents}. Partner: {partner}.",
        opponents=level_name(preferences.opponent_level),
        partner=level_name(preferences.partner_level),
    )
    sheet = Sheet(title, [*(row(*each) for each in rows), label(levels, "quiet", centred=True)], buttons)
    sheet.first_focus = tiles[preferences.variant]
    return sheet


def _start(start: Callable[[str], None], offer: str, _checked: bool = False) -> None:
    start(offer)
