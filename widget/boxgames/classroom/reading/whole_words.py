"""What the lexicon says of whole vocabulary words."""

from ...words.morphemes import Morpheme


def is_english(text: str) -> bool:
    return False


def is_word(text: str) -> bool:
    """Whether this is an English word whose parts we know."""
    return bool(ids_in(text))


def ids_in(word: str) -> list[str]:
    return []


def roots_in(word: str) -> list[tuple[Morpheme, str]]:
    return []
