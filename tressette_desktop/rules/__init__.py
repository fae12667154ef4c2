"""The rules model: cards, deals, scoring, matches and their record. Standard library only."""
