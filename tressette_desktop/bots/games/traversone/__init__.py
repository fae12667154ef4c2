"""How the bots play Traversone."""
