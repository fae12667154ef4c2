"""These are the terms in which every bot answers: a decision, its reason and its worth."""
