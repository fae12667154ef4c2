"""The Preferences dialog sets the rules, the players and the looks."""
