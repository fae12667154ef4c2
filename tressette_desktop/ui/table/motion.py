"""A motion is the path of a card from one pose to another."""

import math
from dataclasses import dataclass, replace

from tressette_desktop.rules.actions import LeadSignal
from tressette_desktop.ui.table.layout import Pose

KNOCK_LANDING = 0.45
"""After this share of a busso's motion the card is down, and the knocking begins."""


@dataclass(frozen=True, slots=True)
class Motion:
    start: Pose
    end: Pose
    began_ms: float
    duration_ms: float
    signal: LeadSignal | None = None

    def progress(self, now_ms: float) -> float:
        return min(1.0, max(0.0, (now_ms - self.began_ms) / self.duration_ms))

    def pose(self, progress: float) -> Pose:
        path = {LeadSignal.BUSSO: _knock, LeadSignal.VOLO: _drop, LeadSignal.STRISCIO: _slide, None: _glide}[
            self.signal
        ]
        return path(self.start, self.end, progress)


def eased(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def _between(start: Pose, end: Pose, share: float) -> Pose:
    return Pose(
        start.x + (end.x - start.x) * share,
        start.y + (end.y - start.y) * share,
        start.height + (end.height - start.height) * share,
        start.angle + (end.angle - start.angle) * share,
    )


def _raised(pose: Pose, amount: float) -> Pose:
    """Bring a card nearer the eye: larger, and a little up the screen."""
    return replace(pose, y=pose.y - pose.height * amount * 0.4, height=pose.height * (1 + amount))


def _glide(start: Pose, end: Pose, progress: float) -> Pose:
    return _between(start, end, eased(progress))


def _knock(start: Pose, end: Pose, progress: float) -> Pose:
    if progress < KNOCK_LANDING:
        return _glide(start, end, progress / KNOCK_LANDING)
    return _raised(end, 0.13 * abs(math.sin(2 * math.pi * (progress - KNOCK_LANDING) / (1 - KNOCK_LANDING))))


def _drop(start: Pose, end: Pose, progress: float) -> Pose:
    aloft = replace(_raised(end, 0.7), angle=end.angle - 14)
    if progress < 0.6:
        return _glide(start, aloft, progress / 0.6)
    return _between(aloft, end, ((progress - 0.6) / 0.4) ** 2)


def _slide(start: Pose, end: Pose, progress: float) -> Pose:
    side = 1 if start.x > end.x else -1
    touchdown = replace(end, x=end.x + side * end.height * 1.1, angle=end.angle + side * 16)
    if progress < 0.35:
        return _glide(start, touchdown, progress / 0.35)
    return _between(touchdown, end, math.sin((progress - 0.35) / 0.65 * math.pi / 2))
