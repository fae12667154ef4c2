"""This feature helps during a match, with hints, the tutor, the card counter and verdicts on each summary."""
