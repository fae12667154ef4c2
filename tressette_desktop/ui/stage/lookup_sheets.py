"""These sheets show what a player may look up during a deal: the last trick and the accusi."""

from math import ceil

from PySide6.QtWidgets import QGridLayout, QPushButton

from tressette_desktop.base.wording import tr, trn
from tressette_desktop.controller.snapshot import Snapshot
from tressette_desktop.rules.events import TrickWon
from tressette_desktop.rules.tricks import winning_play
from tressette_desktop.ui.games.narration import event_text
from tressette_desktop.ui.kit.sheet import Sheet
from tressette_desktop.ui.kit.widgets import Part, column, label, row, rule
from tressette_desktop.ui.table.card_art import CardArt
from tressette_desktop.ui.table.card_row import CardRow
from tressette_desktop.ui.table.marks import CardMark
from tressette_desktop.ui.texts.cards import accuso_name, signal_name, thirds_text
from tressette_desktop.ui.texts.events import drawing_text
from tressette_desktop.ui.texts.letters import shortened
from tressette_desktop.ui.texts.players import Names

_NAME_LETTERS, _MOST_IN_A_ROW = 10, 5


def last_trick(snapshot: Snapshot, names: Names, art: CardArt, close: QPushButton) -> Sheet:
    trick = snapshot.tricks[-1]
    winner, cards = winning_play(trick), []
    for play in trick:
        said = f"{signal_name(play.signal)}!" if play.signal else tr("led") if play is trick[0] else ""
        face = CardRow(
            art, [play.card], 8 if len(trick) <= _MOST_IN_A_ROW else 4.4, marks={winner.card: CardMark.TAKER}
        )
        name = label(shortened(names.seat(play.seat), _NAME_LETTERS), "strong", centred=True)
        cards.append(column(face, name, label(said, "quiet", centred=True)))
        cards[-1].setSpacing(0)
    thirds = sum(snapshot.rules.thirds(play.card) for play in trick)
    worth = tr("It is worth {points}.", points=thirds_text(thirds)) if thirds else tr("It holds no points.")
    result = label(f"{event_text(TrickWon(winner.seat), names)} {worth}", wrap=True, centred=True)
    across = len(cards) if len(cards) <= _MOST_IN_A_ROW else ceil(len(cards) / 2)
    body: list[Part] = [
        *(row(None, *cards[first : first + across], None) for first in range(0, len(cards), across)),
        result,
    ]
    if draws := snapshot.last_draws:
        drawn = (
            column(CardRow(art, [each.card], 6), label(drawing_text(each, names), "quiet", wrap=True, centred=True))
            for each in draws
        )
        body += [rule(), row(*drawn)]
    return Sheet(tr("Last trick"), body, [close])


def accusi(snapshot: Snapshot, names: Names, art: CardArt, close: QPushButton) -> Sheet:
    grid = QGridLayout()
    for line, accuso in enumerate(snapshot.accusi):
        points = label(trn("{n} point", "{n} points", accuso.points), "quiet")
        words = column(None, label(names.seat(accuso.seat), "heading"), label(accuso_name(accuso)), points, None)
        words.setSpacing(0)
        grid.addWidget(CardRow(art, accuso.cards, 6), line, 0)
        grid.addLayout(words, line, 1)
    return Sheet(tr("Accusi"), [grid], [close])
