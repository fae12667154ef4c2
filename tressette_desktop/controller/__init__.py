"""Turns, pacing, undo and the bot worker. QtCore only, no widgets."""
