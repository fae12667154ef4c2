"""Every layer may use these modules, for translation, input limits, refusals and the player's seat."""
