"""Data from a release that had no counter is ordered before all data that has one."""

from tressette_desktop.storage.order import DIGITS


def before_the_counter(*places: int | str) -> str:
    """Return an order that sorts before every counted one, and among its own kind by `places`."""
    return "-".join(["0" * DIGITS, *(f"{place:012}" if isinstance(place, int) else place for place in places)])


def is_before_the_counter(order: str) -> bool:
    return not int(order[:DIGITS])
