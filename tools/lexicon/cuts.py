"""The ways in which a word might be made inside English: un + happy, teach + er, air + port."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from boxgames.words.morphemes import Morpheme

from .segment import BEFORE, Piece

_SHORTEST = 3
_INFLECTIONS = ("ed", "ing", "s", "man", "men")
_COMBINING = ("tele", "mega", "poly", "mal", "pan", "uni", "bio", "geo", "neo", "eco", "iso")
# Cuts that leave a word, but in the wrong place: probabl+y, bat+ty, director+y.
_MISCUT = re.compile(r"([bp]l|[ts]or|ar)\+y$|t\+ty$|r\+ry$|\+ble$|s\+ite$|s\+et$")
_STEM_CHANGES = (
    ("i", "y"),
    ("bil", "ble"),
    ("ific", "ify"),
    ("ic", "y"),
    ("os", "ous"),
    ("r", "er"),
    ("or", "our"),
    ("ul", "le"),
)
# The prefixes that English puts on a whole word, in the spellings that it uses.
_LIVE = {
    "a": "a.without", "an": "a.without", "co": "con.together", "de": "de.down", "di": "di.two",
    "dis": "dis.apart", "em": "en.in", "en": "en.in", "ex": "ex.out", "il": "in.not",
    "im": "in.not", "in": "in.not", "ir": "in.not", "pro": "pro.forward", "anti": "anti.against",
    "counter": "contra.against", "intro": "intra.inside", "sur": "super.above",
    "com": "con.together", "sym": "syn.together",
}  # fmt: skip


class Derivation(NamedTuple):
    bases: tuple[tuple[int, str], ...]
    """Each English word inside, with the place where it starts."""
    affix: Piece | None


def derivations(
    word: str, words: Mapping[str, int], by_spelling: Mapping[str, Sequence[Morpheme]]
) -> Iterator[Derivation]:
    for cut in range(1, len(word)):
        head, tail = word[:cut], word[cut:]
        if len(tail) >= _SHORTEST and tail in words:
            for morpheme in by_spelling.get(head, ()):
                if _is_live(head, morpheme) and _suits(head, tail):
                    yield Derivation(((cut, tail),), Piece(0, cut, morpheme.id))
            if cut >= _SHORTEST and head in words:
                yield Derivation(((0, head), (cut, tail)), None)
            if head[-1] in "oi" and cut > 3 and len(tail) > 3:
                roots = [*by_spelling.get(head, ()), *by_spelling.get(head[:-1], ())]
                for morpheme in [m for m in roots if m.kind == "root"][:1]:
                    yield Derivation(((cut, tail),), Piece(0, cut, morpheme.id))
        suffixes = [m for m in by_spelling.get(tail, ()) if _ends_words(tail, m)]
        if (suffixes or tail in _INFLECTIONS) and not _MISCUT.search(f"{head}+{tail}"):
            for base in _bases(head, tail):
                if base in words and len(base) >= _SHORTEST and base != word:
                    affix = Piece(cut, len(word), suffixes[0].id) if suffixes else None
                    yield Derivation(((0, base),), affix)
    if word.endswith("ly") and len(word) > 4 and word[:-1] + "e" in words:
        yield Derivation(((0, word[:-1] + "e"),), Piece(len(word) - 2, len(word), "ly.manner"))


def _is_live(text: str, morpheme: Morpheme) -> bool:
    if text in _LIVE:
        return _LIVE[text] == morpheme.id
    if morpheme.kind == "prefix":
        return text == morpheme.forms[0]
    return morpheme.kind == "root" and text in _COMBINING and text in morpheme.forms[:2]


def _suits(prefix: str, base: str) -> bool:
    if prefix in ("a", "an"):
        vowel = base[0] in "aeiouh"
        return vowel == (prefix == "an") and base.endswith(("ic", "al", "ism", "ist", "ous", "try"))
    return base[0] in BEFORE.get(prefix, base[0])


def _ends_words(text: str, morpheme: Morpheme) -> bool:
    if text in ("y", "ier"):
        return morpheme.origin == "Old English" and text == "y"
    if morpheme.kind == "root":
        return text in ("ology", "logy", "meter", "graph", "scope", "phobia", "cide")
    return morpheme.kind == "suffix" and text not in ("i", "in", "is", "at", "os", "ur", "il", "ul")


def _bases(stem: str, suffix: str) -> Iterator[str]:
    """The words that could have become this stem."""
    if suffix == "ally" and not stem.endswith("ic"):
        return
    vowel = suffix[0] in "aeiouy"
    if vowel and len(stem) > 2 and stem[-1] == stem[-2]:
        yield stem[:-1]
    if vowel and suffix != "y":
        yield from (stem + "e", stem + "y") if len(stem) > 4 else (stem + "e",)
    elif suffix == "y":
        yield stem + "e"
    yield stem
    for changed, plain in _STEM_CHANGES:
        if stem.endswith(changed) and (vowel or changed == "i"):
            yield stem.removesuffix(changed) + plain
