"""Set up a deal that was played elsewhere, and enter its play."""
