"""The cursor moves through the frames of a deal. Its place is the value of the panel's slider."""

from collections.abc import Collection

from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtWidgets import QSlider

from tressette_desktop.controller.snapshot import Snapshot, snapshot_of_deal
from tressette_desktop.controller.timeline import Frame, frames_of
from tressette_desktop.rules.deal import Deal


class FrameCursor:
    def __init__(self, slider: QSlider) -> None:
        self._slider = slider
        self.frames: list[Frame] = []
        self._open_frames: list[Frame] = []
        self._collecting = QTimer(slider, singleShot=True)
        self._collecting.timeout.connect(lambda: self.step(1))
        slider.valueChanged.connect(self._collecting.stop)

    @property
    def frame(self) -> Frame:
        return self.frames[self._slider.value()]

    @property
    def is_at_open_end(self) -> bool:
        """Tell whether an unfinished deal waits here for its next action."""
        return self.frame is self.frames[-1] and not self._deal.is_over

    def snapshot(self, *, is_open: bool) -> Snapshot:
        if is_open and not self._open_frames:
            self._open_frames = self._frames_of(is_open=True)
        return (self._open_frames if is_open else self.frames)[self._slider.value()].snapshot

    def load(self, deal: Deal, decisions: Collection[int], count: int | None, hold_ms: int | None = None) -> None:
        """Stand at this moment of the deal, or else at the player's first decision, without signalling the move.

        With `hold_ms`, a trick that ends at that moment is first shown complete for so long.
        """
        self._deal, self._decisions = deal, decisions
        self.frames, self._open_frames = self._frames_of(is_open=False), []
        if count is None:
            count = next((frame.actions for frame in self.frames if frame.is_own_decision), 0)
        reached = min((frame.actions for frame in self.frames if frame.actions >= count), default=None)
        places = [at for at, frame in enumerate(self.frames) if frame.actions == reached] or [len(self.frames) - 1]
        with QSignalBlocker(self._slider):
            self._slider.setMaximum(len(self.frames) - 1)
            self._slider.setPageStep(len(deal.seats) + 1)
            self._slider.setValue(places[0] if hold_ms else places[-1])
        self._collecting.stop()
        if hold_ms and len(places) > 1:
            self._collecting.start(hold_ms)

    def stop(self) -> None:
        self._collecting.stop()

    def step(self, frames: int) -> None:
        self._slider.setValue(self._slider.value() + frames)

    def step_tricks(self, tricks: int) -> None:
        self.step(tricks * self._slider.pageStep())

    def go_to_trick(self, index: int) -> None:
        """Go to the player's card in this trick, or else to its start. A trick still to come leads to the end."""
        places = [at for at, frame in enumerate(self.frames) if len(frame.snapshot.tricks) == index]
        own = [at for at in places if self.frames[at].is_own_decision]
        self._slider.setValue(own[-1] if own else places[0] if places else len(self.frames) - 1)

    def next_of(self, counts: Collection[int], direction: int) -> int | None:
        """Return the nearest place in this direction at which one of these actions is about to be taken."""
        here = self._slider.value()
        return next((at for at in self.places_of(counts)[::direction] if (at - here) * direction > 0), None)

    def places_of(self, counts: Collection[int]) -> list[int]:
        waiting = ((at, frame) for at, frame in enumerate(self.frames) if frame.snapshot.trick_winner is None)
        return [at for at, frame in waiting if frame.actions in counts]

    def _frames_of(self, *, is_open: bool) -> list[Frame]:
        """A handful is one choice, so only its first say has a frame. An unfinished deal has one for its open end."""
        deal, frames = self._deal, frames_of(self._deal, all_open=is_open)
        if deal.tricks and not deal.is_over:
            frames.append(Frame(snapshot_of_deal(deal, all_open=is_open), len(deal.actions)))
        return [frame for frame in frames if not frame.is_own_decision or frame.actions in self._decisions]
