"""This program learns the playout policy's weights by self-play: `python -m resources.weights.make_weights`."""
