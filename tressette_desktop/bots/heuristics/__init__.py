"""The heuristics are the rules of thumb by which the `beginner` and `casual` levels play."""
