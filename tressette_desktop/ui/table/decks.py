"""A `Deck` tells the window where its pictures are, and what shape they have."""

from dataclasses import dataclass, replace
from pathlib import Path

from tressette_desktop.base.wording import tr
from tressette_desktop.rules.cards import Card
from tressette_desktop.storage.imported_decks import SUFFIX, stored_decks
from tressette_desktop.storage.profile import Profile
from tressette_desktop.ui.kit.assets import asset

DEFAULT_DECK = "neapolitan"


@dataclass(frozen=True, slots=True)
class Deck:
    key: str
    """The preferences store this key."""
    name: str
    folder: Path
    suffix: str
    back: Path
    aspect: float = 0.6
    has_indices: bool = False

    def with_back(self, back: str) -> "Deck":
        """Return the deck with the back that the preferences name."""
        return self if back == "deck" else replace(self, back=asset("backs", f"{back}.svg"))

    def picture(self, card: Card | None) -> Path:
        """Return the file of a card's face, or of the back for None."""
        return self.back if card is None else self.folder / f"{card.code}{self.suffix}"


def own_decks() -> list[Deck]:
    return [
        Deck(key, name, asset("decks", key), ".svg", asset("decks", key, "back.svg"), aspect, has_indices)
        for key, name, aspect, has_indices in (
            (DEFAULT_DECK, tr("Neapolitan"), 0.6, False),
            ("piacentine", tr("Piacentine"), 0.55, False),
            ("triestine", tr("Triestine"), 0.54, True),
            ("clear", tr("Clear", "name of a deck"), 0.6, True),
        )
    ]


def imported_decks(profile: Profile) -> list[Deck]:
    """Return the imported decks that are whole on disk."""
    default_back = own_decks()[0].back
    return [
        Deck(deck.key, deck.name, deck.folder, SUFFIX, deck.back or default_back, deck.aspect)
        for deck in stored_decks(profile)
    ]
