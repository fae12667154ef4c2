"""The bots are the computer players. Each sees one seat's view and nothing else. `api` is the door to them."""
