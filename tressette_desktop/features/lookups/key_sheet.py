"""The key gives the goal of the game on the table, the order and worth of its cards, and what words and marks mean."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QPushButton

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.cards import ACE_OF_BATONS, Card, Rank, Suit
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.ui.games.catalogue import match_title, wording_of
from tressette_desktop.ui.kit.sheet import Sheet
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.widgets import Part, label, rule
from tressette_desktop.ui.table.card_art import CardArt
from tressette_desktop.ui.table.card_row import CardRow
from tressette_desktop.ui.table.headings import MarkSample
from tressette_desktop.ui.table.marks import CardMark
from tressette_desktop.ui.texts.cards import rank_name, signal_meaning, signal_name, thirds_text

_CARD_LINES, _WIDTH_IN_LINES = 4.6, 44


def key_sheet(rules: Rules, art: CardArt, close: QPushButton) -> Sheet:
    worth = [tr("The last trick is worth {points}.", points=thirds_text(rules.last_trick_thirds))]
    if rules.ace_of_batons > 1:
        worth.insert(0, tr("The ace of batons is worth {points}.", points=thirds_text(rules.thirds(ACE_OF_BATONS))))
    order = tr("The strongest card of the suit led takes the trick. From the strongest, with their points:")
    body: list[Part] = [
        label(wording_of(rules).goal_text(rules), "strong", wrap=True),
        label(order, wrap=True),
        _suit(rules, art),
        label(" ".join(worth), wrap=True),
    ]
    if meanings := _meanings_of_words(rules):
        body += [rule(), _words(meanings)]
    body += [rule(), _legend()]
    sheet = Sheet(match_title(rules), body, [close])
    sheet.least_width_in_lines = _WIDTH_IN_LINES
    return sheet


def _suit(rules: Rules, art: CardArt) -> QGridLayout:
    grid = QGridLayout()
    grid.setSpacing(0)
    for place, rank in enumerate(sorted(Rank, reverse=True)):
        card = Card.of(rank, Suit.COINS)
        grid.addWidget(CardRow(art, [card], _CARD_LINES, is_indexed=True), 0, place)
        grid.addWidget(label(rank_name(rank), "quiet", centred=True), 1, place)
        grid.addWidget(label(thirds_text(rules.thirds(card)), "strong", centred=True), 2, place)
        grid.setColumnStretch(place, 1)
    return grid


def _meanings_of_words(rules: Rules) -> dict[str, str]:
    meanings = {signal_name(signal): signal_meaning(signal) for signal in rules.signals}
    if rules.accusi:
        meanings[tr("Accusi")] = tr(
            "Extra points for being dealt three or four aces, 2s or 3s, or a suit’s ace, 2 and 3"
        )
    return meanings


def _words(meanings: dict[str, str]) -> QGridLayout:
    grid = QGridLayout()
    grid.setVerticalSpacing(GAP // 3)
    grid.setColumnStretch(1, 1)
    for line, (word, meaning) in enumerate(meanings.items()):
        grid.addWidget(label(word, "strong"), line, 0, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(label(meaning, wrap=True), line, 1)
    return grid


def _legend() -> QGridLayout:
    meanings = {
        CardMark.LED: tr("This card was led"),
        CardMark.TAKER: tr("This card is taking the trick"),
        CardMark.PARTNER: tr("Your side, or the called card"),
        CardMark.NEW: tr("New in your hand"),
        CardMark.BETTER: tr("The card that the coach advises"),
        CardMark.MINE: tr("Your card, which the coach questions"),
        CardMark.NOTED: tr("A card that matters to the advice"),
        CardMark.CHOSEN: tr("Chosen, and yet to be confirmed"),
    }
    grid = QGridLayout()
    grid.setVerticalSpacing(GAP // 3)
    for index, (mark, meaning) in enumerate(meanings.items()):
        line, half = divmod(index, 2)
        grid.addWidget(MarkSample(mark), line, 2 * half)
        grid.addWidget(label(meaning, wrap=True), line, 2 * half + 1)
        grid.setColumnStretch(2 * half + 1, 1)
    return grid
