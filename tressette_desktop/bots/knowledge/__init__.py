"""This package works out what a seat knows for certain, and puts that in the core's terms."""
