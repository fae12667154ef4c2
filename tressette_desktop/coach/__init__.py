"""Judging a decision by what its player could know, and finding out why another was better."""
