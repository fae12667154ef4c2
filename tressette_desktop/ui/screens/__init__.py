"""What the stage is used for: a match, a review or a lesson."""
