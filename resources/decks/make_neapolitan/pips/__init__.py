"""The aces, the numbered cards and the back."""

from collections.abc import Callable

from ..plate import Plate

CARDS: dict[str, Callable[[Plate], None]] = {}
