"""The imported decks as the window uses them. This runs at start-up, so it imports little."""

from tressette_desktop.storage.decks.store import SUFFIX, stored_decks
from tressette_desktop.storage.profile import Profile
from tressette_desktop.ui.decks import Deck, own_decks


def imported_decks(profile: Profile) -> list[Deck]:
    """Only those that are whole on disk."""
    default_back = own_decks()[0].back
    return [
        Deck(deck.key, deck.name, deck.folder, SUFFIX, deck.back or default_back, deck.aspect)
        for deck in stored_decks(profile)
    ]
