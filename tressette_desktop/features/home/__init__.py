"""Home is where a game is started and every other page is reached. A new player is welcomed first."""
