"""The help shows the rules, advice and keys as illustrated pages."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QListWidget, QSizePolicy, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.features.help.key_page import KeyList
from tressette_desktop.features.help.rules_pages import rules_pages
from tressette_desktop.ui.games.figure import Figure
from tressette_desktop.ui.games.page_blocks import Block, Glossary, Heading
from tressette_desktop.ui.kit.page import FeltPage
from tressette_desktop.ui.kit.theme import GAP, MARGIN
from tressette_desktop.ui.kit.tiles import Paper
from tressette_desktop.ui.kit.widgets import Part, column, holding, label, row, rule, scrolling
from tressette_desktop.ui.stage.figure_view import FigureView
from tressette_desktop.ui.table.card_art import CardArt

_CARD_LINES = 7


class _Contents(QListWidget):
    def __init__(self, titles: list[str]) -> None:
        super().__init__()
        self._titles = titles
        self.addItems(titles)
        self.setAccessibleName(tr("Contents"))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet("QListView::item { padding: 0.3em 0.5em; } QListView { outline: none; }")

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        return QSize(max(map(metrics.horizontalAdvance, self._titles)) + 3 * metrics.height(), metrics.height())


class RulesHelp(FeltPage):
    def __init__(self, art: CardArt, topic: str, key_list: KeyList) -> None:
        super().__init__(tr("Rules and keys"))
        self.art, self._pages = art, rules_pages(key_list)
        self.contents = self.first_focus = _Contents([page.title for page in self._pages])
        self.reader = scrolling(QWidget())
        self.reader.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.reader.setProperty("role", "reader")
        self.fill(Paper(row(self.contents, self.reader)), width=54)
        self.contents.currentRowChanged.connect(self._show_page)
        self.contents.setCurrentRow([page.topic for page in self._pages].index(topic))

    def route_arguments(self) -> tuple[object, ...]:
        return (self._pages[self.contents.currentRow()].topic,)

    def _show_page(self, index: int) -> None:
        page = self._pages[index]
        parts = column(label(page.title, "title", wrap=True), *map(self._part, page.blocks()), None)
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
