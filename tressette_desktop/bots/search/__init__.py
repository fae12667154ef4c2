"""The `strong` and `expert` levels: guess the hidden cards, play the deal out, compare."""
