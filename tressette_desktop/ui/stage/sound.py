"""Play the sound effects. Whatever is wrong with audio, the game only falls silent."""

import contextlib
import importlib
import logging
import os
from typing import Any

from PySide6.QtCore import QObject, QTimer, QUrl

from tressette_desktop.base.wording import tr
from tressette_desktop.controller.settings import Settings
from tressette_desktop.controller.storyboard import Beat, Step
from tressette_desktop.rules.actions import LeadSignal
from tressette_desktop.rules.events import Transfer
from tressette_desktop.rules.tricks import Play
from tressette_desktop.storage.profile import Profile
from tressette_desktop.ui.kit.assets import asset
from tressette_desktop.ui.table.motion import KNOCK_LANDING

EFFECTS = ("shuffle", "deal", "play", "collect", "knock", "win")
# The effect, and how far into the cards' travel it is heard.
_CUES = {
    Beat.GATHER: ("shuffle", 1.0),
    Beat.DEAL: ("deal", 0.0),
    Beat.PLAY: ("play", 0.55),
    Beat.COLLECT: ("collect", 0.0),
    Beat.SAY: ("play", 0.0),
    Beat.SHOW: ("deal", 0.0),
    Beat.REVEAL: ("win", 0.0),
    Beat.SHOW_DRAW: ("deal", 0.0),
    Beat.FEAT: ("win", 0.0),
    Beat.VICTORY: ("win", 0.0),
}
_SIGNAL_CUES = {
    LeadSignal.BUSSO: ("knock", KNOCK_LANDING + 0.2),
    LeadSignal.VOLO: ("play", 0.95),
    LeadSignal.STRISCIO: ("deal", 0.35),
}
log = logging.getLogger(__name__)


def cue_for(step: Step) -> tuple[str, float] | None:
    if isinstance(step.subject, Play) and step.subject.signal:
        return _SIGNAL_CUES[step.subject.signal]
    if isinstance(step.subject, Transfer) and step.beat is Beat.TAKE_DRAW:
        return _CUES[Beat.COLLECT]
    return _CUES.get(step.beat)


class Sounds(QObject):
    def __init__(self, settings: Settings, profile: Profile, parent: QObject) -> None:
        super().__init__(parent)
        self._settings, self._profile = settings, profile
        self._effects: dict[str, Any] | None = None
        self._devices: Any = None

    def accompany(self, step: Step, travel_ms: int) -> None:
        if cue := cue_for(step):
            QTimer.singleShot(round(travel_ms * cue[1]), self, lambda: self.play(cue[0]))

    def play(self, name: str) -> None:
        if self._settings.now.muted or not self._settings.now.volume:
            return
        if self._effects is None:
            self._start_audio()
        if self._effects:
            self._effects[name].setVolume((self._settings.now.volume / 100) ** 1.5)  # Nearer to how loudness is heard.
            self._effects[name].play()

    def _start_audio(self) -> None:
        """A broken driver can abort the process, past any handler. A marker left behind tells the next run."""
        marker = self._profile.data_folder / "starting-audio"
        if os.access(marker, os.F_OK):  # Path.exists raises in a locked folder.
            self._settings.update(muted=True)
            self._profile.notify(lambda: tr("The game stopped while starting sound last time, so sound is now muted."))
        else:
            with contextlib.suppress(OSError):
                marker.touch()
            self._effects = self._load_effects()
        with contextlib.suppress(OSError):
            marker.unlink()

    def _load_effects(self) -> dict[str, Any]:
        """Load QtMultimedia only now: it is slow to load, and needs system libraries that may be missing."""
        try:
            multimedia = importlib.import_module("PySide6.QtMultimedia")
        except ImportError as error:
            log.info("No sound: %s", error)
            return {}
        if self._devices is None:
            self._devices = multimedia.QMediaDevices(self)
            self._devices.audioOutputsChanged.connect(self._drop_effects)
        if multimedia.QMediaDevices.defaultAudioOutput().isNull():
            return {}
        effects = {name: multimedia.QSoundEffect(self) for name in EFFECTS}
        for name, effect in effects.items():
            effect.setSource(QUrl.fromLocalFile(asset("sounds", f"{name}.wav")))
        return effects

    def _drop_effects(self) -> None:
        """Drop the effects, which stay with the device that they were made for. The next sound makes them again."""
        for effect in (self._effects or {}).values():
            effect.deleteLater()
        self._effects = None
