"""Decides which words are only inflections (omitting), and which stand alone (evening, physics)."""

import re
from collections.abc import Iterator, Mapping

from .sources import Sources

_REGULAR = (
    ("ies", "y"),
    ("ied", "y"),
    ("s", ""),
    ("es", ""),
    ("ed", "e"),
    ("ed", ""),
    ("ing", "e"),
    ("ing", ""),
    ("men", "man"),
)
_CLASSICAL_PLURAL = re.compile("(a|ae|i|ices|ses)$")


def lemmas(sources: Sources, corrected: Mapping[str, str]) -> dict[str, str]:
    """The lemma of every inflected form."""
    found = {word: _lemma(word, sources) for word in sources.levels} | dict(corrected)
    for word, lemma in found.items():
        found[word] = found.get(lemma, lemma)
    return {w: lemma for w, lemma in found.items() if w != lemma and found.get(lemma) == lemma}


def _lemma(word: str, sources: Sources) -> str:
    listed = sources.inflects.get(word, [])
    regular = [stem for stem in _stems(word) if stem in sources.levels]
    choices = [lemma for lemma, _ in listed if lemma in regular] or regular
    # The source has stray links, so an irregular form must at least begin like its lemma.
    choices = (
        choices or [lemma for lemma, _ in listed if lemma[0] == word[0]] or _compared(word, sources)
    )
    if not choices:
        return word
    lemma = min(choices, key=lambda stem: (sources.levels[stem], -sources.zipf[stem]))
    history = sources.histories.get(word)
    own_history = history is not None and any(
        not language.endswith(("English", "Germanic")) for language in history.languages
    )
    commoner = sources.zipf[word] - sources.zipf[lemma]
    rarer_lemma = sources.levels[lemma] > max(sources.levels[word], 35)
    if lemma in regular:
        if word.endswith("ics"):
            alone = commoner > 0.3 and word in sources.headwords
        else:
            alone = commoner > 1 and (rarer_lemma or (own_history and not listed))
    elif word.endswith(("er", "est")):
        doer = word.endswith("er") and f"{word}s" in sources.levels
        alone = doer or rarer_lemma or (own_history and commoner > 0)
    else:
        has_plural = sources.levels.get(f"{word}s", 99) <= 50
        plural = bool(_CLASSICAL_PLURAL.search(word))
        alone = has_plural or rarer_lemma or (own_history and not plural and commoner > 0)
    return word if alone else lemma


def _compared(word: str, sources: Sources) -> list[str]:
    """The adjectives that this form compares, going by spelling: proud, for proudest."""
    stem = re.sub("(er|est)$", "", word)
    if stem == word or len(stem) < 3 or not {f"{stem}er", f"{stem}est"} <= sources.levels.keys():
        return []
    plain = (stem, stem + "e", re.sub("i$", "y", stem), re.sub(r"(.)\1$", r"\1", stem))
    alone = word in sources.histories and sources.histories[word].main
    return [] if alone else [adjective for adjective in plain if adjective in sources.levels]


def _stems(word: str) -> Iterator[str]:
    for ending, restored in _REGULAR:
        stem = word.removesuffix(ending)
        if stem == word or len(stem + restored) < 3 or word.endswith("ss"):
            continue
        if ending in ("s", "es"):
            if ending == "s" or re.search("([sxzo]|[cs]h)$", stem):
                yield stem
        elif ending == "men":
            yield from [stem + restored] if len(stem) > 2 else []
        elif re.search("[aeiouy]", stem) or restored == "y":
            if restored or not re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", stem):
                yield stem + restored
            if not restored and stem[-1] == stem[-2]:
                yield stem[:-1]
