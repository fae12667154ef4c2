"""The coach's sheets tell where the cards are, and what partner's cards have said."""

from collections.abc import Mapping

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QGridLayout, QPushButton

from tressette_desktop.base.wording import tr
from tressette_desktop.coach.whereabouts import Whereabouts
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.zones import STOCK
from tressette_desktop.ui.games.catalogue import wording_of
from tressette_desktop.ui.kit.sheet import Sheet
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.widgets import column, label
from tressette_desktop.ui.stage.coach.clue_texts import LIKELY, clue_text
from tressette_desktop.ui.stage.coach.play_texts import messages
from tressette_desktop.ui.stage.coach.voice import Voice
from tressette_desktop.ui.table.card_art import CardArt
from tressette_desktop.ui.table.card_row import CardRow
from tressette_desktop.ui.texts.cards import capitalised, card_name
from tressette_desktop.ui.texts.letters import shortened
from tressette_desktop.ui.texts.players import from_left_to_right

_NAME_LETTERS = 10
_WIDTH_IN_LINES = 38
_MOST_BESIDE_CLUES = 4
"""With more columns of chances, a card's clues go under them."""


def whereabouts_sheet(found: Mapping[Card, Whereabouts], voice: Voice, close: QPushButton) -> Sheet:
    title, view = tr("Where are the cards?"), voice.view
    found = {card: each for card, each in found.items() if not any(card in reach for reach in view.reaches)}
    if not found:
        return Sheet(title, [label(tr("No ace, 2 or 3 is left in another hand."), centred=True)], [close])
    others = [
        seat for seat in view.seats if seat != view.seat and not (view.rules.is_vacant(seat) and view.reaches[seat])
    ]
    others = from_left_to_right(view.rules, others)
    has_stock = any(sum(each.chances) < 0.999 for each in found.values())
    rest = wording_of(view.rules).pile_name(next((pile.zone for pile in view.terms.plan.piles), STOCK))
    names = [shortened(voice.name(seat), _NAME_LETTERS) for seat in others] + [rest] * has_stock
    grid, has_clues = QGridLayout(), any(each.evidence for each in found.values())
    is_crowded = len(names) > _MOST_BESIDE_CLUES
    grid.setHorizontalSpacing(GAP // 2 if is_crowded else GAP + GAP // 2)
    grid.setVerticalSpacing(GAP // 3)
    for place, name in enumerate(names, 1):
        grid.addWidget(label(name, "strong", centred=True), 0, place)
    if has_clues and not is_crowded:
        grid.addWidget(label(tr("Clues"), "strong"), 0, len(names) + 1)
    for card in sorted(found, key=lambda card: (card.suit, -card.rank)):
        each, line = found[card], grid.rowCount()
        grid.addWidget(label(capitalised(card_name(card)), "strong"), line, 0)
        chances = [each.chances[seat] for seat in others] + [1 - sum(each.chances)] * has_stock
        for place, (name, chance) in enumerate(zip(names, chances, strict=True), 1):
            cell = label(_percent(chance, each.is_certain), "strong" if chance >= LIKELY else "quiet", centred=True)
            cell.setAccessibleName(f"{card_name(card)}, {name}: {cell.text()}")
            grid.addWidget(cell, line, place)
        if each.evidence:
            clues = label("; ".join(clue_text(clue, card, voice) for clue in each.evidence[:2]) + ".", wrap=True)
            if is_crowded:
                grid.addWidget(clues, line + 1, 0, 1, len(names) + 1)
            else:
                grid.addWidget(clues, line, len(names) + 1)
    remark = label(
        tr("Judged from the play so far. The coach sees no more than you do."), "quiet", wrap=True, centred=True
    )
    sheet = Sheet(title, [grid, remark], [close])
    if has_clues and not is_crowded:
        grid.setColumnStretch(len(names) + 1, 1)
        sheet.least_width_in_lines = _WIDTH_IN_LINES
    return sheet


def _percent(chance: float, is_certain: bool) -> str:
    """Word a chance as a percentage. A guess never reaches 100%."""
    hundredths = round(100 * chance) if is_certain else min(round(100 * chance), 99)
    return tr("{number}%", number=QLocale().toString(hundredths)) if hundredths else "–"


def partner_sheet(partner: int, voice: Voice, art: CardArt, close: QPushButton) -> Sheet:
    title, said = tr("What {name}’s cards say", name=voice.name(partner)), messages(voice.view, partner)
    if not said:
        return Sheet(title, [label(tr("No card has carried a message yet."), centred=True)], [close])
    grid = QGridLayout()
    grid.setColumnStretch(1, 1)
    for line, (number, play, meaning) in enumerate(reversed(said)):
        heading = label(f"{tr('Trick {count}', count=number)} · {card_name(play.card)}", "strong")
        words = column(None, heading, label(meaning, wrap=True), None)
        words.setSpacing(0)
        grid.addWidget(CardRow(art, [play.card], 4), line, 0, Qt.AlignmentFlag.AlignTop)
        grid.addLayout(words, line, 1)
    return Sheet(title, [grid], [close])
