"""The help explains the rules and lists the keys."""
