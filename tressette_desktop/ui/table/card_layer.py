"""Keep the scene's cards in step with a list of spots, and run the one clock that moves them."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from math import radians

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer
from PySide6.QtWidgets import QGraphicsScene

from tressette_desktop.rules.tricks import Play
from tressette_desktop.ui.table.card_art import Artwork
from tressette_desktop.ui.table.card_item import CardItem
from tressette_desktop.ui.table.layout import Layer, Pose, Spot

_FRAME_MS = 16
_SLIVER = 0.025
"""This much of a card, as a share of its height, may go unpainted while it moves."""
_STAGGER = 0.45
"""Cards that are dealt together set off over this share of their travel time."""

# An item goes to the spot most like its present one. What is left over has truly moved, and pairs off in order.
_LIKENESSES: tuple[Callable[[Spot], Hashable], ...] = (
    lambda spot: spot.card,
    lambda spot: (spot.layer, spot.seat, spot.index) if spot.card is None else None,
    lambda spot: spot.index if spot.layer is Layer.PACK else None,
    lambda spot: spot.seat if spot.layer is not Layer.WON else None,
    lambda spot: True,
)


class CardLayer(QObject):
    def __init__(self, scene: QGraphicsScene, artwork_for: Callable[[Spot], Artwork]) -> None:
        super().__init__(scene)
        self.items: list[CardItem] = []
        self._scene = scene
        self._artwork_for = artwork_for
        self._spare: list[CardItem] = []
        self._clock = QElapsedTimer()
        self._clock.start()
        self._frames = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(self._advance)

    @property
    def is_moving(self) -> bool:
        return self._frames.isActive()

    def arrange(self, spots: Sequence[Spot], travel_ms: float, played: Play | None = None) -> None:
        self._keep_items(spots)
        pairs, now = _paired(self.items, spots), self._clock.elapsed()
        dealt = [
            item for item, spot in pairs if item.spot.layer is Layer.PACK and spot.layer in (Layer.FAN, Layer.HAND)
        ]
        for item, spot in pairs:
            delay = travel_ms * _STAGGER * dealt.index(item) / len(dealt) if item in dealt else 0
            signal = played.signal if played and played.card == spot.card else None
            item.go(spot, now + delay, travel_ms, signal)
        self._tidy()

    def refresh(self) -> None:
        for item in self.items:
            item.refresh()

    def _keep_items(self, spots: Sequence[Spot]) -> None:
        """Keep one item for each spot, since some tables play with fewer cards."""
        while len(self.items) > len(spots):
            self._spare.append(self.items.pop())
            self._spare[-1].hide()
        while len(self.items) < len(spots):
            if not self._spare:
                self._spare.append(CardItem(spots[len(self.items)], self._artwork_for))
                self._scene.addItem(self._spare[-1])
            self._spare[-1].go(spots[len(self.items)], 0, 0)
            self.items.append(self._spare.pop())

    def _advance(self) -> None:
        now = self._clock.elapsed()
        for item in self.items:
            item.advance_to(now)
        self._tidy()

    def _tidy(self) -> None:
        """Leave unpainted a card that another hides exactly, and stop the clock when all is still."""
        tops = {item.pose: item for item in sorted(self.items, key=lambda item: item.spot.index) if not item.motion}
        is_moving = any(item.motion for item in self.items)
        is_riffling = any(item.spot.layer is Layer.PACK and item.pose.angle for item in self.items)
        buried = set(_buried(self.items)) if is_moving or is_riffling else set()
        for item in self.items:
            item.setVisible(item not in buried and bool(item.motion or item.spot.has_shadow or tops[item.pose] is item))
        if not is_moving:
            self._frames.stop()
        elif not self._frames.isActive():
            self._frames.start()


def _buried(items: Sequence[CardItem]) -> Iterator[CardItem]:
    """Yield the backs that one above all but hides. In motion, nobody misses their edges."""
    painted = deque[Pose](maxlen=2)  # The two halves of a riffled pack alternate.
    for item in sorted((each for each in items if each.spot.card is None), key=CardItem.zValue, reverse=True):
        if item.drawn_as.card is None:
            if not item.drawn_as.has_shadow and any(_all_but_hides(above, item.pose) for above in painted):
                yield item
            else:
                painted.append(item.pose)


def _all_but_hides(above: Pose, pose: Pose) -> bool:
    shift = abs(pose.x - above.x) + abs(pose.y - above.y) + abs(pose.height - above.height)
    return shift / pose.height + abs(radians(pose.angle - above.angle)) < _SLIVER


def _paired(items: Sequence[CardItem], spots: Sequence[Spot]) -> list[tuple[CardItem, Spot]]:
    pairs = []
    items = sorted(items, key=lambda item: item.spot.index)
    for likeness in _LIKENESSES:
        free: dict[Hashable, list[CardItem]] = {}
        for item in items:
            free.setdefault(likeness(item.spot), []).append(item)
        unpaired = []
        for spot in spots:
            if (key := likeness(spot)) is not None and free.get(key):
                pairs.append((free[key].pop(), spot))
            else:
                unpaired.append(spot)
        items, spots = [item for group in free.values() for item in group], unpaired
    return pairs
