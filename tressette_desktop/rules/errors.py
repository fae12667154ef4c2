"""What the rules refuse."""

import json


class RulesError(ValueError):
    """Base class. The message is one line that names the cause."""


class UnreadableError(RulesError):
    """The input is not in the expected form."""


class IllegalError(RulesError):
    """The input reads, but the rules forbid it."""


def quoted(value: object) -> str:
    """Spell a value from outside for a message: on one line, and short however large the value is."""
    text = json.dumps(value, default=str)
    return text if len(text) <= 40 else text[:37] + "..."
