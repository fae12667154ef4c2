"""Each game has a page that says what it is and sets up its matches. More Games leads to them."""
