"""Learns the weights of the playout policy by self-play: `python -m tressette_desktop.bots.search.training`."""
