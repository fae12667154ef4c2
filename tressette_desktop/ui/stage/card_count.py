"""Count each team's cards before the player's eyes, and then add them to the totals."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import Qt, QVariantAnimation, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.cards import THIRDS_PER_POINT, Card
from tressette_desktop.rules.deal import Deal
from tressette_desktop.rules.scoring import DealScore
from tressette_desktop.ui.games.catalogue import wording_of
from tressette_desktop.ui.kit.theme import GAP
from tressette_desktop.ui.kit.widgets import column, label, row
from tressette_desktop.ui.table.card_art import CardArt
from tressette_desktop.ui.table.counted_cards import CountedCards
from tressette_desktop.ui.table.headings import Name, Portraits
from tressette_desktop.ui.texts.cards import accuso_name, listed, signed, thirds_text, whole
from tressette_desktop.ui.texts.players import Names

_MOST_ROWS = 4
_LAST_BEATS = 3
"""After the last card, the count rests for this many cards' time before it drops the fractions."""


@dataclass(frozen=True, slots=True)
class Takings:
    """A team's takings are its scoring cards, the most valuable first, and what else it scored."""

    sides: list[int]
    cards: list[Card]
    extras: list[tuple[str, int]]
    """Each has a name and its thirds."""
    points: int


def takings_in(deal: Deal, score: DealScore) -> Iterator[Takings]:
    """Yield each team's takings, the human's first."""
    rules, labels = deal.rules, wording_of(deal.rules).ledger_labels()
    for team in dict.fromkeys(score.teams[side] for side in score.sides):
        sides = [side for side in score.sides if score.teams[side] == team]
        cards = sorted(filter(rules.thirds, deal.won_by_team(team)), key=lambda card: (-rules.thirds(card), -card.rank))
        thirds = {line.label: line.thirds[sides[0]] for line in (*score.counting, *score.extras)}
        accusi = [each for each in deal.accusi if score.teams[each.seat] == team]
        extras = [
            (labels["last-trick"], thirds["last-trick"]),
            *((accuso_name(accuso), THIRDS_PER_POINT * accuso.points) for accuso in accusi),
            (labels["accusi-lost"], thirds.get("accusi-lost", 0)),
        ]
        points = score.card_points[sides[0]] + sum(line.thirds[sides[0]] for line in score.extras) // THIRDS_PER_POINT
        yield Takings(sides, cards, [extra for extra in extras if extra[1]], points)


class _TeamRow:
    def __init__(self, takings: Takings, score: DealScore, names: Names, cards: CountedCards) -> None:
        self._takings, self._score, self._cards = takings, score, cards
        self._steps = [*map(names.rules.thirds, takings.cards), *(thirds for _, thirds in takings.extras)]
        self._extras = label(role="quiet", wrap=True)
        self._points, self._totals = label(role="title", centred=True), label(role="heading", centred=True)
        who = [names.side(side) for side in takings.sides]
        self._points.setAccessibleName(f"{listed(who)}, {tr('Points', 'counted in a deal')}: {takings.points}")
        self._totals.setAccessibleName(f"{listed(who)}, {tr('Total')}: {', '.join(self._final_totals())}")
        faces = Portraits([face for side in takings.sides for face in names.faces(side)], 2.0)
        named, counted = column(None, *map(Name, who), None), column(None, cards, self._extras, None)
        for each in (named, counted):
            each.setSpacing(0)
        self.parts = (row(faces), named, counted, row(self._points), row(self._totals))
        self._extras.setText(
            "\N{NO-BREAK SPACE}· ".join(
                f"{name}\N{NO-BREAK SPACE}{_signed_thirds(thirds)}" for name, thirds in takings.extras
            )
        )
        policy = self._extras.sizePolicy()
        policy.setRetainSizeWhenHidden(bool(takings.extras))
        self._extras.setSizePolicy(policy)

    def keep_apart(self) -> None:
        """Leave a gap under the extras, so that they are read with the cards above them."""
        self._extras.setContentsMargins(0, 0, 0, GAP * 2 // 3)

    @property
    def steps(self) -> int:
        return len(self._steps)

    def show(self, counted: float, *, is_done: bool) -> None:
        takings = self._takings
        self._cards.set_counted(counted)
        self._extras.setHidden(not takings.extras or counted < len(takings.cards) + 1)
        self._points.setText(str(takings.points) if is_done else thirds_text(sum(self._steps[: int(counted)])))
        before = [whole(self._score.terms.totals[side]) for side in takings.sides]
        self._totals.setText("\n".join(self._final_totals() if is_done else before))

    def _final_totals(self) -> list[str]:
        """Where the total does not simply grow by the points counted, the change stands beside it."""
        score, points = self._score, self._takings.points
        changes = ((whole(score.totals[side]), score.points[side]) for side in self._takings.sides)
        return [total if change == points else f"{total} ({signed(change)})" for total, change in changes]


class CardCount(QWidget):
    card_counted = Signal()

    def __init__(self, deal: Deal, score: DealScore, names: Names, art: CardArt) -> None:
        """The widget shows the result until `start` is called."""
        super().__init__()
        teams = list(takings_in(deal, score))
        blocks = ceil(len(teams) / _MOST_ROWS)
        rows, places = ceil(len(teams) / blocks), max(len(each.cards) for each in teams)
        self._rows = [
            _TeamRow(each, score, names, CountedCards(art, each.cards, names.rules, places, rows)) for each in teams
        ]
        if len(teams) == 2:  # With more rows, the smallest window has no room for it.
            self._rows[0].keep_apart()
        self._grid = grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(GAP // blocks)
        grid.setVerticalSpacing(GAP // 4)
        for index, team in enumerate(self._rows):
            block, line = divmod(index, rows)
            for place, part in enumerate(team.parts, 5 * block):
                grid.addLayout(part, line + 1, place)
            team.parts[0].setContentsMargins(2 * GAP * block, 0, 0, 0)
            if line == 0:
                grid.setColumnStretch(5 * block + 2, 1)
                for place, title in ((3, tr("Points", "counted in a deal")), (4, tr("Total"))):
                    grid.addWidget(label(title, "quiet"), 0, 5 * block + place, Qt.AlignmentFlag.AlignCenter)
        self._last = float(max(each.steps for each in self._rows) + _LAST_BEATS)
        self._counted = self._last
        self._animation = QVariantAnimation(self, startValue=0.0, endValue=self._last)
        self._animation.valueChanged.connect(self._show)
        self._show(self._last)

    @property
    def is_counting(self) -> bool:
        return self._counted < self._last

    def start(self, card_ms: int, most_ms: int) -> None:
        """Count from nothing. The columns keep the width of the result, so that nothing shifts meanwhile."""
        if card_ms:
            for place in range(self._grid.columnCount()):
                if place % 5 >= 3:
                    cells = (self._grid.itemAtPosition(line, place) for line in range(self._grid.rowCount()))
                    widest = max(cell.sizeHint().width() for cell in cells if cell)
                    self._grid.setColumnMinimumWidth(place, max(widest, 4 * self.fontMetrics().height() * (place == 3)))
            self._animation.setDuration(min(round(card_ms * self._last), most_ms))
            self._animation.start()
            self._show(0.0)

    def _show(self, counted: float) -> None:
        if int(self._counted) < int(counted) <= self._last - _LAST_BEATS:
            self.card_counted.emit()
        self._counted = counted
        for each in self._rows:
            each.show(counted, is_done=not self.is_counting)


def _signed_thirds(thirds: int) -> str:
    return "+" * (thirds > 0) + thirds_text(thirds)
