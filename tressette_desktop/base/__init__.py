"""What every layer uses: translation, input limits, refusals and the player's seat."""
