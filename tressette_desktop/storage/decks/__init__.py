"""Imported decks: finding the forty cards in a folder, zip or sheet, and keeping them."""
