"""The tempo tells how long each beat takes."""

from dataclasses import dataclass

from tressette_desktop.controller.storyboard import Beat, Step
from tressette_desktop.rules.events import Laid
from tressette_desktop.rules.tricks import Play
from tressette_desktop.rules.zones import HAND
from tressette_desktop.storage.preferences import Preferences

_SPEED_FACTORS = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.0}
# Milliseconds at normal speed: (cards travelling, until the next beat).
_TIMES = {
    Beat.JUMP: (260, 500),
    Beat.GATHER: (380, 400),
    Beat.RIFFLE: (120, 170),
    Beat.DEAL: (300, 210),
    Beat.SORT: (420, 750),
    Beat.PLAY: (340, 620),
    Beat.COLLECT: (380, 520),
    Beat.SHOW: (420, 420),
    Beat.REVEAL: (300, 300),
    Beat.SHOW_DRAW: (320, 320),
    Beat.TAKE_DRAW: (300, 320),
    Beat.FEAT: (1700, 1900),
    Beat.VICTORY: (2200, 2200),
}
# What must be read stays for a multiple of the trick hold time, whatever the speed.
_HOLDS = {Beat.HOLD: 1.0, Beat.SHOW_DRAW: 0.7, Beat.SAY: 1.6, Beat.SHOW: 2.4, Beat.REVEAL: 2.8, Beat.ACCUSO: 2.8}
_SIGNAL_FLOURISH_MS = 420
_HURRY = 0.3


@dataclass(frozen=True, slots=True)
class Tempo:
    factor: float = 0.0
    hold_ms: int = 0
    is_still: bool = False
    """With reduced motion the pauses stay, but cards do not travel."""

    @staticmethod
    def of(preferences: Preferences) -> "Tempo":
        return Tempo(_SPEED_FACTORS[preferences.speed], preferences.hold_ms, preferences.reduced_motion)

    def hurried(self) -> "Tempo":
        return Tempo(self.factor * _HURRY, round(self.hold_ms * _HURRY), self.is_still)

    def motion_ms(self, normal_ms: int) -> int:
        return 0 if self.is_still else round(normal_ms * self.factor)

    def travel_ms(self, step: Step) -> int:
        return self.motion_ms(_times(step)[0])

    def wait_ms(self, step: Step) -> int:
        return round(_times(step)[1] * self.factor + _hold(step) * self.hold_ms)


def _hold(step: Step) -> float:
    if isinstance(step.subject, Laid) and step.subject.zone.name == HAND:
        return 0.0  # It stays open.
    return _HOLDS.get(step.beat, 0)


def _times(step: Step) -> tuple[int, int]:
    travel, wait = _TIMES.get(step.beat, (0, 0))
    if step.beat is Beat.PLAY and step.snapshot.trick_winner is not None:
        return travel, travel  # The hold follows.
    if isinstance(step.subject, Play) and step.subject.signal:
        return travel + _SIGNAL_FLOURISH_MS, wait + _SIGNAL_FLOURISH_MS
    return travel, wait
