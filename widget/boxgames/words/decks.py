"""The decks that BOX is played with."""

from functools import cache

from ..engine.errors import SetupError, quoted, suggestion
from ..engine.files import builtin_rows
from .cards import Card
from .morphemes import card_for, morphemes

LEVELS = ("easy", "standard", "hard")


def standard_deck(level: str = "standard") -> tuple[Card, ...]:
    """One of the built-in decks, with each copy of a card as an item."""
    if level not in LEVELS:
        raise SetupError(f"There is no deck called {quoted(level)}. {suggestion(level, LEVELS)}")
    return _read(level)


@cache
def _read(level: str) -> tuple[Card, ...]:
    return tuple(
        card_for(morphemes()[row["id"]], int(row["value"]))
        for row in builtin_rows(f"decks/{level}.tsv")
        for _ in range(int(row["copies"]))
    )
