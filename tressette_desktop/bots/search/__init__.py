"""The `strong` and `expert` levels search: they sample the hidden cards, play the deal out, and compare."""
