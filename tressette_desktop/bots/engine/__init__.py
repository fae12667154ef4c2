"""This package speaks the engine protocol, from both ends."""
