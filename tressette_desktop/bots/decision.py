"""What a bot answers: a move, and why."""

from dataclasses import dataclass
from enum import StrEnum

from tressette_desktop.rules.tricks import Move


class Reason(StrEnum):
    """Codes for the window to translate. Each is true of the position in which it is given."""

    ONLY_CARD = "only-card"
    """No other card is legal."""
    PLAY_LOW = "play-low"
    """Follows suit with the lowest card."""
    RULE_OF_THUMB = "rule-of-thumb"
    """No maxim singles this card out; it came out best on balance."""


@dataclass(frozen=True, slots=True)
class Decision:
    move: Move
    reason: Reason
