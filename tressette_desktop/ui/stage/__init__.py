"""The stage is the table with what stands on it: the rail, the buttons, the sheets and the sound."""
