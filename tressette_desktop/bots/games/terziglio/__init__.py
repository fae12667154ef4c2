"""This package has the bots' strategy for Terziglio."""
