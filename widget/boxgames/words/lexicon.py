"""The word list. Its table is read once, and a row is parsed only when it is asked for."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache

from ..engine.errors import MalformedError, quoted
from ..engine.files import builtin_rows, builtin_text
from .crude import is_delicate, plain_letters
from .morphemes import morphemes
from .word import Part, Word

LONGEST = 60
"""Text longer than this is no word."""

_LONGEST_ENDING = 4


def tidy(text: str) -> str:
    """A typed word as the lexicon spells it: no capitals, accents, spaces, hyphens or full stop."""
    if not isinstance(text, str):
        raise MalformedError(f"A word must be text, in quotation marks, not {quoted(text)}.")
    plain = plain_letters(text.strip()[: 4 * LONGEST])
    return re.sub(r"[\s‐–-]", "", plain).strip(".,!?\"'“”‘’")


def lookup(text: str) -> Word | None:
    """A word's parts, shown as a word sum; None if it is in no word list."""
    return _word(tidy(text))


@lru_cache(maxsize=4096)
def lemma(word: str) -> str:
    """The word without its inflection. An unknown word is its own lemma."""
    return _base(tidy(word))


def family(morpheme_id: str) -> Sequence[Word]:
    """The words that show a morpheme and are fit to suggest, most familiar first."""
    return _family(morpheme_id) if morpheme_id in morphemes() else ()


@cache
def familiar_words(min_zipf: float = 3.0) -> Sequence[tuple[str, tuple[str, ...]]]:
    """Every word that `family` offers from this frequency up, with the ids of its shown parts."""
    found = []
    for word, row in _rows().items():
        zipf, _, parts = row.split("\t", 3)[:3]
        if "." in parts and float(zipf) >= min_zipf and familiarity(word) is not None:
            found.append((float(zipf), word, _shown_ids(parts)))
    found.sort(key=lambda entry: -entry[0])
    return tuple((word, ids) for _, word, ids in found if ids)


def familiarity(word: str) -> float | None:
    """The Zipf frequency of a tidy word that is fit to suggest; otherwise None."""
    base = _base(word)
    if base not in _rows() or is_delicate(base):
        return None
    zipf, _, _, _, status = _columns(base)
    return None if "name" in status else float(zipf)


def spellings() -> list[str]:
    """Every word that the lexicon knows, inflections included."""
    regular = (
        (word[:-1] if ending.startswith("--") else word) + ending.lstrip("-")
        for word, row in _rows().items()
        for ending in row.split("\t", 2)[1].split()
    )
    return [*_rows(), *regular, *_irregular()]


def shared_length(one: str, other: str) -> int:
    """For how many letters two words begin alike."""
    differences = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))


@cache
def _rows() -> Mapping[str, str]:
    lines = builtin_text("lexicon/words.tsv").splitlines()
    rows = (line.split("\t", 1) for line in lines if line[0] != "#")
    next(rows)  # The header.
    return dict(rows)


def _columns(word: str) -> list[str]:
    return (_rows()[word] + "\t" * 4).split("\t")[:5]


def _base(word: str) -> str:
    """A word's lemma. In a row, "-s" adds to the lemma, and "--ing" first drops its e or y."""
    rows = _rows()
    if word in rows:
        return word
    for cut in range(max(len(word) - _LONGEST_ENDING, 1), len(word)):
        stem, ending = word[:cut], word[cut:]
        for base, mark in ((stem, "-"), (stem + "e", "--"), (stem + "y", "--")):
            if base in rows and mark + ending in _columns(base)[1].split():
                return base
    return _irregular().get(word, word)


@cache
def _irregular() -> Mapping[str, str]:
    return {row["form"]: row["word"] for row in builtin_rows("lexicon/irregular.tsv")}


@cache
def _members() -> Mapping[str, list[str]]:
    members: dict[str, list[str]] = {}
    for word, row in _rows().items():
        for name in _shown_ids(row.split("\t", 3)[2]):
            members.setdefault(name, []).append(word)
    return members


def _shown_ids(parts: str) -> tuple[str, ...]:
    return tuple(t.rpartition("=")[2] for t in parts.split() if "." in t and t[0] != "~")


@cache
def _family(morpheme_id: str) -> tuple[Word, ...]:
    fit = (word for word in _members().get(morpheme_id, ()) if familiarity(word) is not None)
    return tuple(sorted(map(_parse, dict.fromkeys(fit)), key=lambda word: -word.zipf))


def _word(spelt: str) -> Word | None:
    if spelt in _rows():
        return _parse(spelt)
    if _base(spelt) == spelt:
        return None
    base = _parse(_base(spelt))
    same = shared_length(spelt, base.word)
    pieces: list[Part | str] = []
    buried, at = list(base.buried), 0
    for piece in base.pieces:
        text = piece.text if isinstance(piece, Part) else piece
        end = min(at + len(text), max(same, at + (text == "y")))
        if end > at:
            text = spelt[at:end]
            pieces.append(replace(piece, text=text) if isinstance(piece, Part) else text)
        elif isinstance(piece, Part):
            buried.append(piece)
        at = max(at, end)
    if at < len(spelt):
        last = pieces.pop() if pieces and isinstance(pieces[-1], str) else ""
        pieces.append(f"{last}{spelt[at:]}")
    return replace(base, word=spelt, pieces=tuple(pieces), buried=tuple(buried))


def _parse(word: str) -> Word:
    """Parts read "o=ob.against mit.send": letters, an id, or both. "~" marks a buried id."""
    zipf, _, parts, source, status = _columns(word)
    tokens = parts.split()
    pieces = tuple(_part(t) if "." in t else t for t in tokens if t[0] != "~") or (word,)
    buried = tuple(_part(token[1:]) for token in tokens if token[0] == "~")
    settled, proper = "open" not in status, "name" in status
    return Word(word, word, float(zipf), pieces, buried, settled, source, proper)


@cache
def _part(token: str) -> Part:
    text, _, name = token.rpartition("=")
    m = morphemes()[name]
    return Part(name, text or m.forms[0], m.meaning, m.kind, m.origin, m.forms)
