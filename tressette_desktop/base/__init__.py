"""Every layer may use these: translation, input limits, refusals and the player's seat."""
