"""A montage is one image of a whole deck (a "sheet" to the player). This package finds the cards in it."""
