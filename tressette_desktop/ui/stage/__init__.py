"""The table with what stands on it: the rail, the buttons for what may be said, and sound."""
