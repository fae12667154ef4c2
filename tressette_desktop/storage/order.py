"""Names that sort in the order in which things happened, whatever the clock said."""

from collections.abc import Iterable

_DIGITS = 7
PATTERN = rf"\d{{{_DIGITS}}}[-0-9a-f]*"
"""A regular expression that matches any order."""


def next_order(orders: Iterable[str]) -> str:
    """Return the order that follows all of these."""
    latest = max(orders, default="0")
    return f"{int(latest[:_DIGITS]) + 1:0{_DIGITS}}"


def before_the_counter(*places: int | str) -> str:
    """Return an order for something from a release that had no counter. These sort first, and by their places."""
    return "-".join(["0" * _DIGITS, *(f"{place:012}" if isinstance(place, int) else place for place in places)])


def is_before_the_counter(order: str) -> bool:
    return not int(order[:_DIGITS])
