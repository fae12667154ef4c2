"""An order is a counter in a file's name. It sorts events as they happened, whatever the clock said."""

from collections.abc import Iterable

DIGITS = 7
PATTERN = rf"\d{{{DIGITS}}}[-0-9a-f]*"


def next_order(orders: Iterable[str]) -> str:
    latest = max(orders, default="0")
    return f"{int(latest[:DIGITS]) + 1:0{DIGITS}}"
