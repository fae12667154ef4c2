"""The arena holds duels between levels or engines."""
