"""An order says which cell of a montage is taken for which card."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from tressette_desktop.base.wording import tr
from tressette_desktop.features.decks.file_names.assignment import SUIT_LENGTHS, cards_in_rows
from tressette_desktop.features.decks.montage.grid import Place
from tressette_desktop.rules.cards import Card

_HOLE_COST = 5
"""A missing face costs as much as this many spare ones, which is more than the jokers and the back."""
_MAX_MISFIT = 10
_MAX_LEADING = 3
"""This many jokers and backs may come before the first ace."""
_MAX_PLACINGS = 2
_CLEARLY_ODDER = 1.2
Suits = list[list[Place]]


@dataclass(frozen=True, slots=True)
class Cell:
    oddness: float = 0
    """Oddness measures how unlike all the other cells this one is."""
    paper: float = 0
    """This share of the cell is blank paper."""
    is_repeated: bool = False
    is_plain: bool = False
    """A plain cell has one colour, in a montage whose cards do not. It is a simple back, or only ground."""


@dataclass(frozen=True, slots=True)
class Order:
    title: str
    faces: dict[Card, Place]
    spares: list[Place]
    """The spare cells are neither empty nor part of the pack."""
    back: Place | None
    misfit: int

    @property
    def is_likely(self) -> bool:
        return self.misfit <= _MAX_MISFIT


def orders(rows: int, columns: int, cells: Mapping[Place, Cell]) -> list[Order]:
    """Return the ways to read a pack in the grid, the likeliest first. Any grid of forty places has some."""
    faces = {place for place, cell in cells.items() if not (cell.is_repeated or cell.is_plain)}
    oddest = sorted(sorted(faces), key=lambda place: -cells[place].oddness)[:2]
    stands_out = len(oddest) == 2 and cells[oddest[0]].oddness > _CLEARLY_ODDER * cells[oddest[1]].oddness

    def doubt(suits: Suits) -> tuple[int, bool]:
        """Score a way's misfit. A tie goes to the way that leaves out the oddest cell, which is the back."""
        pack = {place for suit in suits for place in suit}
        return _HOLE_COST * len(pack - faces) + len(faces - pack), stands_out and oddest[0] in pack

    ways = [
        (title, suits)
        for title, placings in _ways(rows, columns, faces)
        for suits in sorted(placings, key=doubt)[:_MAX_PLACINGS]
    ]
    found = []
    for title, suits in sorted(ways, key=lambda way: doubt(way[1])):
        pack = [place for suit in suits for place in suit]
        spares = sorted(set(cells) - set(pack))
        row, column = min(pack)
        where = tr("{order}, from row {row}, column {column}", order=title, row=row + 1, column=column + 1)
        back = _back_among(spares, pack, cells, (rows - 1, columns - 1))
        found.append(Order(where if row or column else title, cards_in_rows(suits), spares, back, doubt(suits)[0]))
    distinct: dict[tuple[Place, ...], Order] = {}
    for order in found:
        if order.misfit <= found[0].misfit + _MAX_MISFIT + 2:
            distinct.setdefault(tuple(order.faces.values()), order)
    return list(distinct.values())


def _ways(rows: int, columns: int, faces: set[Place]) -> Iterator[tuple[str, list[Suits]]]:
    """Yield each arrangement's title and its possible positions, the commonest arrangement first."""
    by_rows = [[(row, column) for column in range(columns)] for row in range(rows)]
    by_columns = [[(row, column) for row in range(rows)] for column in range(columns)]
    for length in SUIT_LENGTHS:
        count, tables = 4 * length, _tables(by_rows, length)
        yield tr("{count} cards, a row for each suit", count=count), tables
        yield tr("{count} cards, a column for each suit", count=count), _tables(by_columns, length)
        if length == SUIT_LENGTHS[-1]:
            aces_first = [[[suit[-1], *suit[:-1]] for suit in table] for table in tables]
            yield tr("{count} cards, a row for each suit, aces last", count=count), aces_first
    for length in SUIT_LENGTHS:
        count = 4 * length
        along, downward = _runs(by_rows, count, faces), _runs(by_columns, count, faces)
        yield tr("{count} cards, suit by suit in rows", count=count), [_cut(run, length) for run in along]
        yield tr("{count} cards, suit by suit in columns", count=count), [_cut(run, length) for run in downward]
        by_rank = [[run[suit::4] for suit in range(4)] for run in along]
        yield tr("{count} cards, rank by rank in rows", count=count), by_rank


def _tables(lines: Suits, length: int) -> list[Suits]:
    return [
        [line[start : start + length] for line in lines[first : first + 4]]
        for first in range(min(len(lines) - 4, _MAX_LEADING) + 1)
        for start in range(min(len(lines[0]) - length, _MAX_LEADING) + 1)
    ]


def _runs(lines: Suits, count: int, faces: set[Place]) -> list[list[Place]]:
    """Return runs of `count` consecutive places. A line may start late or stop early, but a hole in it is a card."""
    occupied = [[index for index, place in enumerate(line) if place in faces] for line in lines]
    places = [place for line, at in zip(lines, occupied, strict=True) if at for place in line[at[0] : at[-1] + 1]]
    if len(places) < count:
        places = [place for line in lines for place in line]
    return [places[skipped : skipped + count] for skipped in range(min(len(places) - count, _MAX_LEADING) + 1)]


def _cut(run: list[Place], length: int) -> Suits:
    return [run[start : start + length] for start in range(0, len(run), length)]


def _back_among(spares: list[Place], pack: Sequence[Place], cells: Mapping[Place, Cell], corner: Place) -> Place | None:
    """Pick the back. A joker shows as much paper as a face; a back is printed all over, and like no other card."""
    faces = [cells[place] for place in pack if place in cells] or [Cell()]
    usual_paper = sorted(face.paper for face in faces)[len(faces) // 2]
    backs = [place for place in spares if cells[place].paper <= 0.5 * usual_paper + 0.05]
    if len(pack) == 4 * SUIT_LENGTHS[-1] and len(spares) == len(backs) == 2:  # A French pack's two jokers.
        backs = [place for place in backs if cells[place].is_plain]
    if not backs and len(spares) == 1 and len(pack) < 4 * SUIT_LENGTHS[-1]:
        return spares[0]

    def likelihood(place: Place) -> tuple[bool, bool, float]:
        may_be_ground = cells[place].is_plain and place == corner
        return not may_be_ground, cells[place].is_plain, cells[place].oddness

    return max(backs, key=likelihood, default=None)
