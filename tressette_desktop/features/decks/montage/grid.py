"""A grid says where the cards lie in a montage, in pixels."""

from dataclasses import dataclass

Span = tuple[int, int]
Place = tuple[int, int]
"""A place is a row and a column."""


@dataclass(frozen=True, slots=True)
class Axis:
    """An axis holds equal cards with equal gaps, from the near edge of the first to the far edge of the last."""

    count: int
    start: float
    end: float
    gap: float = 0

    @property
    def pitch(self) -> float:
        return (self.end - self.start + self.gap) / self.count

    @property
    def size(self) -> float:
        return self.pitch - self.gap

    def span(self, index: int) -> Span:
        near = self.start + index * self.pitch
        return round(near), round(near + self.size)

    def part(self, first: int, last: int) -> "Axis":
        start = self.start + first * self.pitch
        return Axis(last - first + 1, start, self.start + last * self.pitch + self.size, self.gap)

    def scaled(self, factor: float) -> "Axis":
        return Axis(self.count, self.start * factor, self.end * factor, self.gap * factor)

    def within(self, length: int) -> "Axis":
        return Axis(self.count, max(self.start, 0), min(self.end, length), self.gap)


@dataclass(frozen=True, slots=True)
class Grid:
    across: Axis
    down: Axis

    @property
    def places(self) -> list[Place]:
        """Return the places in reading order."""
        return [(row, column) for row in range(self.down.count) for column in range(self.across.count)]

    def box(self, place: Place) -> tuple[int, int, int, int]:
        """Return a cell's left, top, width and height."""
        (top, bottom), (left, right) = self.down.span(place[0]), self.across.span(place[1])
        return left, top, right - left, bottom - top
