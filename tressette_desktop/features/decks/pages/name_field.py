"""The player types a deck's name in this field."""

from collections.abc import Iterable
from itertools import count

from PySide6.QtWidgets import QLineEdit

from tressette_desktop.base.wording import tr
from tressette_desktop.storage.imported_decks import MAX_NAME_LENGTH, tidy_name
from tressette_desktop.storage.profile import Profile
from tressette_desktop.ui.table.decks import imported_decks, own_decks


class NameField(QLineEdit):
    def __init__(self, profile: Profile, own_key: str = "") -> None:
        super().__init__()
        self.setMaxLength(MAX_NAME_LENGTH)
        self.setAccessibleName(tr("Name of the deck"))
        self._profile = profile
        self._own_key = own_key

    @property
    def is_blank(self) -> bool:
        return not tidy_name(self.text())

    def free_name(self) -> str:
        """Return the typed name, with a number added if another deck already has it."""
        decks = own_decks() + imported_decks(self._profile)
        return _unlike(tidy_name(self.text()), (deck.name for deck in decks if deck.key != self._own_key))


def _unlike(name: str, others: Iterable[str]) -> str:
    taken = {other.casefold() for other in others}
    if name.casefold() not in taken:
        return name
    endings = (f" {number}" for number in count(2))
    numbered = (name[: MAX_NAME_LENGTH - len(ending)].rstrip() + ending for ending in endings)
    return next(each for each in numbered if each.casefold() not in taken)
