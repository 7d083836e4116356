"""What the sources say of one word, and the spelling in which their words are compared."""

import re
import unicodedata
from dataclasses import dataclass, field

CLASSICAL = ("Latin", "Greek")
# A history that stops in one of these has stopped early: it may well go on to Latin.
ROMANCE = ("French", "Italian", "Spanish", "Portuguese")

_GREEK = dict(
    zip(
        "αβγδεζηθικλμνξοπρσςτυφχψω",
        "a b g d e z e th i k l m n x o p r s s t y ph kh ps o".split(),  # noqa: SIM905
        strict=True,
    )
)
_FOLDS = (
    ("kh", "ch"),
    ("k", "c"),
    ("ph", "f"),
    ("rh", "r"),
    ("y", "u"),
    ("ai", "e"),
    ("ae", "e"),
    ("oi", "e"),
    ("oe", "e"),
    ("ou", "u"),
    ("gg", "ng"),
    ("j", "i"),
)


@dataclass
class History:
    ancestors: list[tuple[str, str]] = field(default_factory=list)
    """Each language and word that it came through, over all of its senses."""
    main: list[tuple[str, str]] = field(default_factory=list)
    """The same for its first sense alone, newest first."""
    bases: list[str] = field(default_factory=list)
    """English words that it is said to be made from."""
    kin: list[str] = field(default_factory=list)
    """English words whose history it is said to share."""
    affixes: list[str] = field(default_factory=list)
    """Affixes named in its history; "in not" and "in into" where the sense is given."""
    glosses: list[str] = field(default_factory=list)
    """The English words that translate its Latin and Greek ancestors."""

    @property
    def languages(self) -> set[str]:
        return {language for language, _ in self.ancestors}


def romanised(term: str) -> str:
    """Plain lower-case letters for a word with accents, or in the Greek alphabet."""
    letters = unicodedata.normalize("NFD", term.lower().replace("æ", "ae").replace("þ", "th"))
    breathing = "h" if "\u0314" in letters[:4] and letters[0] != "ρ" else ""
    plain = "".join(_GREEK.get(c, c) for c in letters if not unicodedata.combining(c))
    if letters[:1] in _GREEK:
        plain = re.sub("(?<=[aeo])y", "u", plain)
    return breathing + plain


def folded(term: str) -> str:
    """One spelling for a Greek or Latin word, however a dictionary transliterates it."""
    for old, new in _FOLDS:
        term = term.replace(old, new)
    return term
