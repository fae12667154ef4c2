"""These slow steps turn a folder, a zip or an image into a preview of a deck, and store it."""
