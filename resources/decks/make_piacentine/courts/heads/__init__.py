"""The twelve heads, with their hats. Each faces right or front, its eyes at y = 0 and its chin near y = 53."""
