"""The card counter: only what a player with a perfect memory would know."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QGridLayout, QWidget

from tressette_desktop.bots.knowledge import Knowledge, deduce
from tressette_desktop.rules.cards import Card, Rank, Suit, of_suit
from tressette_desktop.rules.view import SeatView
from tressette_desktop.ui.assets import asset
from tressette_desktop.ui.texts.cards import accuso_name, capitalised, rank_name, signal_name, suit_name
from tressette_desktop.ui.texts.players import Names
from tressette_desktop.ui.theme import GAP
from tressette_desktop.ui.widgets import column, label
from tressette_desktop.wording import tr


class Counter(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._heading, self.facts = label(role="heading"), label(wrap=True)
        self.cells = {Card.of(rank, suit): label(role="strong", centred=True) for suit in Suit for rank in Rank}
        self._signs = {suit: label() for suit in Suit}
        grid, side = QGridLayout(), self.fontMetrics().height() + 2
        grid.setSpacing(GAP // 3)
        for suit, sign in self._signs.items():
            sign.setPixmap(QIcon(str(asset("icons", f"suit-{suit.letter}.svg"))).pixmap(QSize(side, side)))
            grid.addWidget(sign, suit, 0)
        for card, cell in self.cells.items():
            grid.addWidget(cell, card.suit, len(Rank) - card.rank)
            grid.setColumnStretch(len(Rank) - card.rank, 1)
        self.setLayout(column(self._heading, grid, self.facts))

    def show_view(self, view: SeatView, names: Names) -> None:
        knowledge = deduce(view)
        self._heading.setText(tr("Still out"))
        for card, cell in self.cells.items():
            cell.setText(card.rank.letter if card in knowledge.hidden else "·")
            cell.setEnabled(card in knowledge.hidden)
        for suit, sign in self._signs.items():
            out = ", ".join(rank_name(card.rank) for card in sorted(of_suit(knowledge.hidden, suit), reverse=True))
            sign.setAccessibleName(f"{capitalised(suit_name(suit))}: {out or tr('none', 'cards')}")
        self.facts.setText("\n".join(_facts(view, knowledge, names)))


def _facts(view: SeatView, knowledge: Knowledge, names: Names) -> list[str]:
    facts = []
    leads = [trick[0] for trick in (*view.tricks, view.trick) if trick]
    for seat in (seat for seat in view.seats if seat != view.seat and knowledge.hand_sizes[seat]):
        possible = knowledge.may_hold(seat)
        voids = [suit for suit in Suit if of_suit(knowledge.hidden, suit) and not of_suit(possible, suit)]
        known = [tr("no {suit}", suit=suit_name(suit)) for suit in voids]
        known += [accuso_name(accuso) for accuso in view.accusi if accuso.seat == seat]
        drawn = sorted(knowledge.held[seat].intersection(draw.card for draw in view.draws), reverse=True)
        by_suit = ((suit, " ".join(card.rank.letter for card in of_suit(drawn, suit))) for suit in Suit)
        if held := ", ".join(f"{suit_name(suit)} {ranks}" for suit, ranks in by_suit if ranks):
            known.append(tr("holds {cards}", cards=held))
        said = ((lead.signal, lead.card.suit) for lead in leads if lead.seat == seat and lead.signal)
        known += [f"{signal_name(signal)} ({suit_name(suit)})" for signal, suit in dict.fromkeys(said)]
        if known:
            facts.append(f"{names.seat(seat)}: {'; '.join(known)}")
    return facts
