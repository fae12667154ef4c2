"""The help window shows the rules, advice and keys as illustrated pages."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QListWidget, QListWidgetItem, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.features.help.key_page import KeyList
from tressette_desktop.features.help.rules_pages import rules_pages
from tressette_desktop.ui.games.figure import Figure
from tressette_desktop.ui.games.page_blocks import Block, Glossary, Heading
from tressette_desktop.ui.kit.theme import GAP, MARGIN
from tressette_desktop.ui.kit.widgets import Dialog, Part, column, holding, label, row, rule, scrolling
from tressette_desktop.ui.stage.figure_view import FigureView
from tressette_desktop.ui.table.card_art import CardArt
from tressette_desktop.ui.table.decks import Deck

_CARD_LINES = 7


class RulesHelp(Dialog):
    blocks_the_table = False

    def __init__(self, parent: QWidget | None, deck: Deck, variant: str, key_list: KeyList) -> None:
        super().__init__(parent, tr("Rules and Keys"))
        self.art = CardArt(deck, self)
        self.finished.connect(self.art.close)
        self._key_list, self._pages = key_list, rules_pages(key_list)
        self.contents = QListWidget()
        self.contents.setAccessibleName(tr("Contents"))
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.setStyleSheet(f"QListView::item {{ padding-left: {GAP}px; }} QListView {{ outline: none; }}")
        metrics = self.fontMetrics()
        for page in self._pages:
            QListWidgetItem(page.title, self.contents).setSizeHint(QSize(0, 2 * metrics.height()))
        self.contents.setFixedWidth(max(metrics.horizontalAdvance(page.title) for page in self._pages) + 2 * MARGIN)
        self.reader = scrolling(QWidget())
        self.reader.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.reader.setStyleSheet(
            "QScrollArea { border: 1px solid transparent; } QScrollArea:focus { border-color: palette(highlight); }"
        )
        self.fill(row(self.contents, self.reader), row(None, self.close_button()), has_title=False)
        self.contents.currentRowChanged.connect(self._show_page)
        self.contents.setCurrentRow([page.variant for page in self._pages].index(variant))
        self.contents.setFocus()
        self.resize_in_lines(56, 42)

    def route_arguments(self) -> tuple[object, ...]:
        return (self._key_list,)

    def _show_page(self, index: int) -> None:
        page = self._pages[index]
        parts = column(label(page.title, "title", wrap=True), *map(self._part, page.blocks), None)
        parts.setContentsMargins(GAP, 0, MARGIN, GAP)
        self.reader.setWidget(holding(parts))
        self.reader.setAccessibleName(page.title)

    def _part(self, block: Block) -> Part:
        match block:
            case Heading(text):
                heading = column(label(text, "heading", wrap=True), rule())
                heading.setSpacing(GAP // 3)
                heading.setContentsMargins(0, GAP, 0, 0)
                return heading
            case Figure():
                return FigureView(self.art, block, _CARD_LINES)
            case Glossary(entries):
                grid = QGridLayout()
                grid.setHorizontalSpacing(MARGIN)
                grid.setVerticalSpacing(GAP * 2 // 3)
                grid.setColumnStretch(0, 1)
                grid.setColumnStretch(1, 2)
                for line, (term, meaning) in enumerate(entries):
                    grid.addWidget(_paragraph(term, "strong"), line, 0)
                    grid.addWidget(_paragraph(meaning), line, 1)
                return grid
            case str():
                return _paragraph(block)


def _paragraph(text: str, role: str = "") -> QLabel:
    paragraph = label(text, role, wrap=True)
    paragraph.setAlignment(Qt.AlignmentFlag.AlignTop)
    return paragraph
