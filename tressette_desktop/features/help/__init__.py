"""The rules and the list of keys."""
