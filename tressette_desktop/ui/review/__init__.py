"""Going over a finished deal."""
