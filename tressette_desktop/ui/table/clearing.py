"""Find a free place for a caption, as near as possible to where it belongs, without covering a card's face."""

from collections.abc import Iterable, Sequence
from math import hypot, inf

from PySide6.QtCore import QPointF, QRectF, QSizeF

_Edges = tuple[float, float, float, float]
_HAIR = 0.01


class Clearing:
    def __init__(self, felt: QRectF, gap: float, faces: Iterable[QRectF], furniture: Iterable[QRectF]) -> None:
        """`furniture` is covered only when there is no other place."""
        self._felt, self._gap = felt, gap
        self._faces = [self._edges(box) for box in faces]
        self._furniture = [self._edges(box) for box in furniture]

    def find(self, sizes: Sequence[QSizeF], foot: QPointF) -> tuple[int, QRectF]:
        """Return the best size's index, preferring the earlier, and a box whose lower edge is centred near `foot`."""
        for obstacles in (self._faces + self._furniture, self._faces, []):
            best: tuple[float, int, QRectF] = (inf, 0, QRectF())
            for index, size in enumerate(sizes):
                if (reluctance := index * 8 * self._gap) < best[0]:
                    distance, box = self._nearest(size, foot, obstacles)
                    best = min(best, (distance + reluctance, index, box), key=lambda found: found[0])
            if best[0] < inf:
                return best[1:]
        return len(sizes) - 1, QRectF(self._felt.topLeft(), sizes[-1])

    def has_room(self, sizes: Sequence[QSizeF]) -> bool:
        """Return whether any of these sizes can lie somewhere without covering a face."""
        return any(self._nearest(size, self._felt.center(), self._faces)[0] < inf for size in sizes)

    def take(self, sizes: Sequence[QSizeF], foot: QPointF) -> tuple[int, QRectF]:
        """Find a place as `find` does, and keep later things from covering it."""
        index, box = self.find(sizes, foot)
        self._faces.append(self._edges(box))
        return index, box

    def _edges(self, box: QRectF) -> _Edges:
        return box.left() - self._gap, box.top() - self._gap, box.right() + self._gap, box.bottom() + self._gap

    def _nearest(self, size: QSizeF, foot: QPointF, obstacles: list[_Edges]) -> tuple[float, QRectF]:
        """The nearest free place is the wanted one, or touches an obstacle or the felt's edge."""
        felt, width, height = self._felt, size.width(), size.height()
        wanted_x, wanted_y = foot.x() - width / 2, foot.y() - height
        least_x, most_x, least_y, most_y = felt.left(), felt.right() - width, felt.top(), felt.bottom() - height
        tops = {min(max(wanted_y, least_y), most_y), *(y for box in obstacles for y in (box[1] - height, box[3]))}
        distance, corner = inf, QPointF()
        for y in sorted((y for y in tops if least_y <= y <= most_y), key=lambda y: (abs(y - wanted_y), y)):
            if abs(y - wanted_y) >= distance:
                break
            spans = [
                (left - width, right)
                for left, top, right, bottom in obstacles
                if top - height + _HAIR < y < bottom - _HAIR
            ]
            for x in (min(max(wanted_x, least_x), most_x), *(x for span in spans for x in span)):
                is_free = least_x <= x <= most_x and not any(left + _HAIR < x < right - _HAIR for left, right in spans)
                if is_free and (away := hypot(x - wanted_x, y - wanted_y)) < distance:
                    distance, corner = away, QPointF(x, y)
        return distance, QRectF(corner, size)
