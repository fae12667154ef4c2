"""The card counter shows only what a player with a perfect memory would know."""

from collections.abc import Iterator

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QGridLayout, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.bots.api import Knowledge, deduce
from tressette_desktop.rules.cards import Card, Rank, Suit, of_suit
from tressette_desktop.rules.view import SeatView
from tressette_desktop.ui.kit.assets import asset
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.widgets import column, label
from tressette_desktop.ui.texts.cards import (
    accuso_phrase,
    capitalised,
    listed,
    rank_name,
    signal_name,
    suit_name,
    the_rank,
)
from tressette_desktop.ui.texts.players import Names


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
    others = (seat for seat in view.seats if seat != view.seat and knowledge.hand_sizes[seat])
    return [text for seat in others if (text := " ".join(_known_of(seat, view, knowledge, names.seat(seat))))]


def _known_of(seat: int, view: SeatView, knowledge: Knowledge, name: str) -> Iterator[str]:
    possible = knowledge.may_hold(seat)
    voids = [suit_name(suit) for suit in Suit if of_suit(knowledge.hidden, suit) and not of_suit(possible, suit)]
    if len(voids) > 1:
        yield tr("{name} has no {suit} and no {other}.", name=name, suit=voids.pop(0), other=voids.pop(0))
    for void in voids:
        yield tr("{name} has no {suit}.", name=name, suit=void)
    for accuso in (each for each in view.accusi if each.seat == seat):
        yield tr("{name} declared {accuso}.", name=name, accuso=accuso_phrase(accuso))
    drawn = sorted(knowledge.held[seat].intersection(draw.card for draw in view.draws), reverse=True)
    for suit in Suit:
        if ranks := [the_rank(card.rank) for card in of_suit(drawn, suit)]:
            yield tr("{name} holds {cards} of {suit}.", name=name, cards=listed(ranks), suit=suit_name(suit))
    leads = (trick[0] for trick in (*view.tricks, view.trick) if trick and trick[0].seat == seat)
    for signal, suit in dict.fromkeys((lead.signal, lead.card.suit) for lead in leads if lead.signal):
        yield tr("{name} said “{signal}” in {suit}.", name=name, signal=signal_name(signal), suit=suit_name(suit))
