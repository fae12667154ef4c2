"""This package puts the coach's verdicts in words."""
