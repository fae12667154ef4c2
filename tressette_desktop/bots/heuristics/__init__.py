"""Playing by rules of thumb: the `beginner` and `casual` levels."""
