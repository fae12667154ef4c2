"""The home screen lets the player go on with the match, or start any game in one click."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QButtonGroup, QPushButton

from tressette_desktop.base.levels import LEVELS
from tressette_desktop.base.wording import tr
from tressette_desktop.club.tabs import ClubTab
from tressette_desktop.features.home.club_tile import ClubTile
from tressette_desktop.features.home.game_tile import GameTile
from tressette_desktop.rules.catalogue import game_modes
from tressette_desktop.rules.games import GAMES
from tressette_desktop.rules.match import Match
from tressette_desktop.ui.games.catalogue import listing_of, match_title, progress_text
from tressette_desktop.ui.kit.sheet import Cover
from tressette_desktop.ui.kit.theme import GAP, MARGIN
from tressette_desktop.ui.kit.widgets import button, column, holding, label, row, scrolling
from tressette_desktop.ui.stage.screen import Context
from tressette_desktop.ui.texts.players import level_name
from tressette_desktop.ui.texts.seat_choice import OPPONENTS, PARTNER, SeatChoice

_TILES_IN_A_ROW = 4
_CRAMPED_HEIGHT = 440
_SUMMARY_LINES, _SUMMARY_ASPECT = 38, 1.6
"""With less room than this, the lesser games are described only by their tool tips."""
_WIDEST, _TALLEST = 1.75, 0.8
"""These limit the ratio of the contents' width to their height, and of their height to their width."""


class Home(Cover):
    fills_stage = True

    def __init__(self, context: Context) -> None:
        super().__init__(tr("Home"))
        self.setObjectName("home")
        settings, table, unfinished = context.settings, context.stage.view, context.matches.unfinished
        self._context, self._settings, self._table, self._go = context, settings, table, context.navigator.go
        tiles = {
            offer: GameTile(
                offer, settings, table.art, partial(context.matches.start_game, offer), partial(self._edit_rules, offer)
            )
            for offer in sorted(game_modes(), key=lambda offer: offer not in GAMES)
        }
        games = (tile for offer, tile in tiles.items() if not listing_of(offer).is_featured)
        self._lesser, lesser = [*games, ClubTile(partial(self._go, "club"))], column()
        for first in range(0, len(self._lesser), _TILES_IN_A_ROW):
            lesser.addLayout(line := row(), 1)
            for tile in self._lesser[first : first + _TILES_IN_A_ROW]:
                line.addWidget(tile, 1)
        featured = row()
        for tile in (tile for offer, tile in tiles.items() if listing_of(offer).is_featured):
            featured.addWidget(tile, 1)
        levels = row(
            None,
            self._levels(tr("Opponents"), OPPONENTS),
            None,
            self._levels(tr("Partner"), PARTNER),
            None,
        )
        self._contents = column(featured, lesser, levels)
        self._contents.setStretch(0, 5)
        self._contents.setStretch(1, 4)
        self.first_focus = tiles[settings.now.variant].poster
        if unfinished:
            self.first_focus = _continuation(unfinished, self._go_on)
            self._contents.insertWidget(0, self.first_focus)
        self.scroller = scrolling(holding(self._contents))
        self._header = holding(self._heading(has_way_back=not unfinished))
        self.setLayout(whole := column(self._header, self.scroller))
        whole.setSpacing(0)

    def size_within(self, room: QSize) -> QSize:
        return room

    def resizeEvent(self, event: QResizeEvent) -> None:
        felt = self._table.felt.toRect()
        self._header.setFixedHeight(felt.top())
        for tile in self._lesser:
            tile.poster.summary.setVisible(
                min(felt.height(), felt.width() / _SUMMARY_ASPECT) > _SUMMARY_LINES * self.fontMetrics().height()
            )
        margin = max(GAP, (felt.height() - _CRAMPED_HEIGHT) // 12)
        across = felt.left() + max(margin, round(felt.width() - felt.height() * _WIDEST) // 2)
        down = max(margin, round(felt.height() - felt.width() * _TALLEST) // 2)
        self._contents.setSpacing(max(GAP, margin // 2))
        self._contents.setContentsMargins(across, down, across, down + felt.left())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._table.paint_backdrop(painter, self.rect())

    def _edit_rules(self, offer: str) -> None:
        self._settings.update(variant=offer)
        self._go("preferences")

    def _go_on(self) -> None:
        if self._context.navigator.controller:
            self._context.stage.close_popup()
        else:
            self._go("match")

    def _heading(self, *, has_way_back: bool) -> QBoxLayout:
        name = label("Tressette")
        name.setObjectName("totals")
        entries: list[tuple[str, Callable[[], None]]] = [
            (tr("Learn to Play…"), partial(self._go, "learn")),
            (tr("History…"), partial(self._go, "history")),
            (tr("Preferences…"), partial(self._go, "preferences", "table")),
        ]
        if has_way_back and self._context.navigator.screen:
            entries.append((tr("Back to the Table"), self._context.stage.close_popup))
        self.buttons = [button(text, go, "rail") for text, go in entries]
        heading = row(name, None, *self.buttons)
        heading.setContentsMargins(GAP, 2, MARGIN, 2)
        heading.setSpacing(GAP // 2)
        return heading

    def _levels(self, title: str, seats: SeatChoice) -> QBoxLayout:
        """Offer the four levels. While regulars are seated, their names stand in place of the levels."""
        group, choices, now = QButtonGroup(self), row(label(title, "strong")), self._settings.now
        choices.setSpacing(GAP // 3)
        choices.addSpacing(GAP // 2)
        entries: dict[str, tuple[str, Callable[[], None]]]
        if regulars := seats.regulars_text(now):
            level = seats.level(now)
            entries = {
                "club": (regulars, partial(self._go, "club", ClubTab.REGULARS)),
                level: (tr("Back to the Levels"), partial(seats.choose, self._settings, level)),
            }
        else:
            entries = {level: (level_name(level), partial(seats.choose, self._settings, level)) for level in LEVELS}
        for name, (text, choose) in entries.items():
            choice = button(text, choose, "rail")
            choice.setObjectName(f"home.{seats.level_key}.{name}")
            choice.setAccessibleDescription(title)
            choice.setCheckable(True)
            choice.setChecked(name == ("club" if regulars else seats.level(now)))
            group.addButton(choice)
            choices.addWidget(choice)
        return choices


def _continuation(match: Match, go_on: Callable[[], None]) -> QPushButton:
    facts = f"{match_title(match.rules)} · {progress_text(match.rules, match.deal.terms.deals_played + 1)}"
    made = button(f"{tr('Continue My Match')}   ·   {facts}", go_on, "banner")
    made.setObjectName("home.continue")
    made.setAccessibleName(tr("Continue My Match"))
    made.setAccessibleDescription(facts)
    return made
