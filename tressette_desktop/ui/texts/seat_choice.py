"""The home screen and the preferences both choose who sits in the partner's and the opponents' seats."""

from dataclasses import dataclass

from tressette_desktop.club.regulars import REGULARS
from tressette_desktop.controller.settings import Settings
from tressette_desktop.storage.preferences import Preferences
from tressette_desktop.ui.texts.cards import listed

_MOST_NAMES = 3


@dataclass(frozen=True, slots=True)
class SeatChoice:
    """A seat choice names two preferences: a level, and the regulars who sit in its place."""

    level_key: str
    regulars_key: str

    def level(self, preferences: Preferences) -> str:
        return str(getattr(preferences, self.level_key))

    def regulars_text(self, preferences: Preferences) -> str:
        chosen = getattr(preferences, self.regulars_key)
        names = [REGULARS[level].name for level in ([chosen] if isinstance(chosen, str) else chosen) if level]
        return f"{', '.join(names[:_MOST_NAMES])}…" if len(names) > _MOST_NAMES else listed(names) if names else ""

    def choose(self, settings: Settings, level: str) -> None:
        """Set the level, which sends any regulars away."""
        settings.update(**{self.level_key: level, self.regulars_key: getattr(Preferences(), self.regulars_key)})


PARTNER = SeatChoice("partner_level", "partner_regular")
OPPONENTS = SeatChoice("opponent_level", "opponent_regulars")
