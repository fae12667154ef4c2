"""The coach judges a decision by what its player could know, and finds out why another was better."""
