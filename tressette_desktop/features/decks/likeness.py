"""Telling which cards have nearly the same picture, and which are like no other."""

from collections.abc import Hashable, Mapping
from itertools import combinations, product
from math import dist
from typing import Generic, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage

from tressette_desktop.features.decks.pictures import flattened, scaled
from tressette_desktop.features.decks.pixels import channels, difference

K = TypeVar("K", bound=Hashable)
_SKETCH = QSize(8, 12)
_STUDY = QSize(96, 160)
_DETAIL = QSize(22, 38)
_PLAY = 4
"""How far two scans of a card may be out of register, in pixels of a study."""
_MAX_REGISTERED = 6
_LEAST_SHARE, _BOLD_CONTRAST = 0.3, 480
"""Twins differ by a share of what is usual between a card and the one most like it; a larger share in a bold deck,
where blur and noise weigh more and true differences are never faint."""
_ROUNDING = 2


class Likeness(Generic[K]):
    def __init__(self, images: Mapping[K, QImage]) -> None:
        self._studies = {key: flattened(scaled(image, _STUDY), Qt.GlobalColor.white) for key, image in images.items()}
        sketches = {key: tuple(b"".join(channels(scaled(study, _SKETCH)))) for key, study in self._studies.items()}
        distances = {pair: dist(sketches[pair[0]], sketches[pair[1]]) for pair in combinations(sketches, 2)}
        self._distances = dict(sorted(distances.items(), key=lambda item: item[1]))

    def oddness(self, group: list[K]) -> float:
        """How far these are from the nearest of the others."""
        return next((far for (one, other), far in self._distances.items() if (one in group) != (other in group)), 0)

    def twins(self) -> list[list[K]]:
        """Judged where two pictures differ most, so that one more pip on a 7 outweighs any amount of noise."""
        nearest: dict[K, tuple[K, K]] = {}
        for pair in self._distances:
            for key in pair:
                nearest.setdefault(key, pair)
        details = {key: self._detail(key, 0, 0) for key in self._studies}
        contrasts = {pair: _contrast(details[pair[0]], details[pair[1]]) for pair in dict.fromkeys(nearest.values())}
        if not contrasts:
            return []
        usual = sorted(contrasts[pair] for pair in nearest.values())[len(nearest) * 3 // 5]
        limit = max(_ROUNDING, usual * max(_LEAST_SHARE, usual / _BOLD_CONTRAST))
        groups = {key: [key] for key in self._studies}
        for place, (one, other) in enumerate(list(self._distances)[: 4 * len(groups)]):
            if groups[one] is groups[other]:
                continue
            contrast = _contrast(details[one], details[other])
            if contrast > limit and place < _MAX_REGISTERED:
                shifts = product(range(-_PLAY, _PLAY + 1), repeat=2)
                contrast = min(_contrast(details[one], self._detail(other, *shift)) for shift in shifts)
            if contrast <= limit:
                merged = [key for key in groups if key in groups[one] or key in groups[other]]
                groups |= dict.fromkeys(merged, merged)
        return [group for key, group in groups.items() if len(group) > 1 and key == group[0]]

    def _detail(self, key: K, right: int, down: int) -> QImage:
        inner = self._studies[key].rect().adjusted(_PLAY, _PLAY, -_PLAY, -_PLAY)
        return scaled(self._studies[key].copy(inner.translated(right, down)), _DETAIL)


def _contrast(first: QImage, second: QImage) -> int:
    return max(b"".join(channels(difference(first, second))))
