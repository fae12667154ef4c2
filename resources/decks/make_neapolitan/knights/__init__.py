"""The knights."""

from collections.abc import Callable

from ..plate import Plate

CARDS: dict[str, Callable[[Plate], None]] = {}
