"""The drawing kit that the engraved decks and the portraits share."""
