"""This feature teaches the lessons."""
