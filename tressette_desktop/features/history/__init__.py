"""The history's window lists the finished matches and their statistics."""
