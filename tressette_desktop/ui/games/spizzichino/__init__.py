"""This package puts Spizzichino into words."""
