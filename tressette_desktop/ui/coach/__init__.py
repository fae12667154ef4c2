"""The coach in words, and its sheets. `tressette review` shares the words."""
