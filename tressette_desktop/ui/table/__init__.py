"""The card table: layout, items, animation and input."""
