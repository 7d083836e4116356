"""Morphemes, the lexicon, the referee and decks."""
