"""Bringing a profile of an earlier release up to date. No other code knows the earlier formats."""
