"""Cards are compared to find twins, whose images are nearly the same, and odd ones, which are like no other."""

from collections.abc import Hashable, Mapping
from itertools import combinations, product
from math import dist
from typing import Generic, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage

from tressette_desktop.features.decks.images.decoding import flattened, scaled
from tressette_desktop.features.decks.images.pixels import channels, difference

K = TypeVar("K", bound=Hashable)
_COARSE_SIZE = QSize(8, 12)
_SIZE = QSize(96, 160)
_DETAIL_SIZE = QSize(22, 38)
_MAX_SHIFT = 4
"""Two scans of a card may be out of register by this many pixels at `_SIZE`."""
_MAX_PAIRS_ALIGNED = 6
_LEAST_SHARE, _BOLD_CONTRAST = 0.3, 480
"""Twins differ by at most a share of the usual difference between nearest neighbours. The share is larger in a bold
deck, where blur and noise weigh more and true differences are never faint."""
_ROUNDING = 2


class Likeness(Generic[K]):
    def __init__(self, images: Mapping[K, QImage]) -> None:
        self._images = {key: flattened(scaled(image, _SIZE), Qt.GlobalColor.white) for key, image in images.items()}
        coarse = {key: tuple(b"".join(channels(scaled(image, _COARSE_SIZE)))) for key, image in self._images.items()}
        distances = {pair: dist(coarse[pair[0]], coarse[pair[1]]) for pair in combinations(coarse, 2)}
        self._distances = dict(sorted(distances.items(), key=lambda item: item[1]))

    def oddness(self, group: list[K]) -> float:
        """Return the distance from this group to the nearest image outside it."""
        return next((far for (one, other), far in self._distances.items() if (one in group) != (other in group)), 0)

    def twins(self) -> list[list[K]]:
        """Group the twins. Images are compared where they differ most, so that one more pip outweighs any noise."""
        nearest: dict[K, tuple[K, K]] = {}
        for pair in self._distances:
            for key in pair:
                nearest.setdefault(key, pair)
        details = {key: self._detail(key, 0, 0) for key in self._images}
        contrasts = {pair: _contrast(details[pair[0]], details[pair[1]]) for pair in dict.fromkeys(nearest.values())}
        if not contrasts:
            return []
        usual = sorted(contrasts[pair] for pair in nearest.values())[len(nearest) * 3 // 5]
        limit = max(_ROUNDING, usual * max(_LEAST_SHARE, usual / _BOLD_CONTRAST))
        groups = {key: [key] for key in self._images}
        for place, (one, other) in enumerate(list(self._distances)[: 4 * len(groups)]):
            if groups[one] is groups[other]:
                continue
            contrast = _contrast(details[one], details[other])
            if contrast > limit and place < _MAX_PAIRS_ALIGNED:
                shifts = product(range(-_MAX_SHIFT, _MAX_SHIFT + 1), repeat=2)
                contrast = min(_contrast(details[one], self._detail(other, *shift)) for shift in shifts)
            if contrast <= limit:
                merged = [key for key in groups if key in groups[one] or key in groups[other]]
                groups |= dict.fromkeys(merged, merged)
        return [group for key, group in groups.items() if len(group) > 1 and key == group[0]]

    def _detail(self, key: K, right: int, down: int) -> QImage:
        inner = self._images[key].rect().adjusted(_MAX_SHIFT, _MAX_SHIFT, -_MAX_SHIFT, -_MAX_SHIFT)
        return scaled(self._images[key].copy(inner.translated(right, down)), _DETAIL_SIZE)


def _contrast(first: QImage, second: QImage) -> int:
    return max(b"".join(channels(difference(first, second))))
