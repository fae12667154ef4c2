"""The match in progress, saved after every action, and the unfinished one that it replaced."""

import os

from tressette_desktop.rules.match import Match
from tressette_desktop.rules.record_format import SUFFIX, load_match, record_text
from tressette_desktop.storage.profile import Profile


class Autosave:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.path = profile.data_folder / f"autosave{SUFFIX}"
        self.previous_path = profile.data_folder / f"previous{SUFFIX}"

    def load(self) -> Match | None:
        return self._profile.read(self.path, load_match)

    def save(self, match: Match) -> None:
        self._profile.write(self.path, record_text(match.record))

    @property
    def has_previous(self) -> bool:
        return os.path.isfile(self.previous_path)  # noqa: PTH113 (Path.is_file raises in a folder that we may not read)

    def load_previous(self) -> Match | None:
        return self._profile.read(self.previous_path, load_match)

    def keep_as_previous(self, match: Match) -> None:
        self._profile.write(self.previous_path, record_text(match.record))
