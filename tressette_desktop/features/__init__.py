"""Each screen is a folder here, and is opened by its route. No feature imports another."""
