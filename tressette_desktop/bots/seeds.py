"""The seed that a bot or the coach thinks with at the table."""

from tressette_desktop.rules.dealing import derive_seed
from tressette_desktop.rules.view import SeatView


def thinking_seed(view: SeatView) -> int:
    """Made from the view alone, so it tells a bot nothing about the shuffle."""
    return derive_seed(view.seat, view.hand, len(view.tricks))
