"""Tools that tune the built-in BOX decks and measure every deck and lesson."""
