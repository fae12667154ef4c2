"""The card table lays out, animates and reads input for what it is given. It knows no game."""
