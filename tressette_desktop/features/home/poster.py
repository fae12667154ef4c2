"""A poster is a game's fan of cards on the felt. One click on it deals, and a line beneath leads to the game's page."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QLabel, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.cards import parse_cards
from tressette_desktop.ui.games.catalogue import length_text, listing_of
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.tiles import Tile, reserve_lines
from tressette_desktop.ui.kit.widgets import button, column
from tressette_desktop.ui.stage.screen import Context
from tressette_desktop.ui.table.card_row import CardRow
from tressette_desktop.ui.texts.cards import capitalised
from tressette_desktop.ui.texts.letters import in_two_lines
from tressette_desktop.ui.texts.players import level_name


class Poster(QWidget):
    def __init__(self, context: Context, mode: str, *, is_narrow: bool) -> None:
        super().__init__()
        listing, now = listing_of(mode), context.settings.now
        cards = CardRow(context.stage.view.art, parse_cards(listing.emblem), 3, is_fanned=True, is_growing=True)
        start = partial(context.matches.start_game, mode)
        self.start = Tile(listing.title, listing.summary, start, cards, is_upright=True, cue=tr("Play", "a game"))
        self.start.setProperty("role", "poster")
        self.start.title.setProperty("role", "heading" if is_narrow else "title")
        self.start.parts.setSpacing(GAP - 2)
        self.start.parts.setContentsMargins(GAP, 0, GAP, GAP * 2 // 3)
        reserve_lines(self.start.about, 2)
        if not is_narrow:  # Both summaries then take two lines, and leave no hole.
            self.start.about.setText(in_two_lines(listing.summary))
        self.start.installEventFilter(self)
        company = tr("Regulars") if now.opponent_regulars else level_name(now.opponent_level)
        terms = [capitalised(length_text(now.rules(mode))), *[company] * (not is_narrow)]
        options = button(" · ".join([*terms, tr("Change…")]), partial(context.navigator.go, "game", mode), "pill")
        options.setAccessibleName(tr("Length, company and house rules of {game}", game=listing.title))
        options.setAccessibleDescription(", ".join(terms))
        self.start.setObjectName(f"home.{mode}")
        options.setObjectName(f"home.{mode}.options")
        parts = column(self.start, options)
        parts.setSpacing(GAP // 3)
        parts.setStretch(0, 1)
        parts.setAlignment(options, Qt.AlignmentFlag.AlignHCenter)
        self.setLayout(parts)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The word Play shows the focus, since a frame round the whole fan would box it in."""
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            for cue in self.start.findChildren(QLabel):
                if cue.property("role") == "cue":
                    cue.setProperty("lit", event.type() is QEvent.Type.FocusIn)
                    cue.style().polish(cue)
        return False
