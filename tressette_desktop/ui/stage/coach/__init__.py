"""The coach's verdicts in words."""
