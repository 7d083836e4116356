"""Remakes the lexicon from its sources. See docs/lexicon.md."""
