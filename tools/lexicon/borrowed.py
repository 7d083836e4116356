"""Analyses a word by its own history, as one that English borrowed or coined whole."""

from dataclasses import replace

from .analysis import FAMILIAR, Analysis, Library
from .evidence import GLOSSED, NAMED, RELATED
from .history import CLASSICAL, ROMANCE
from .segment import CERTAIN, Clues, Piece


class Borrowed:
    def __init__(self, library: Library) -> None:
        self._library = library

    def __call__(self, word: str, strengths: dict[str, int]) -> Analysis:
        history, lacks = self._library.evidence.history(word), self._library.corrections.lacks[word]
        languages = history.languages - {"Middle English"}
        classical = languages & {*CLASSICAL}
        borrowed = bool(classical or languages & {*ROMANCE})
        first = {language for language, _ in history.main}
        germanic = bool(first & {"Old English", "Old Norse"}) and not first & {*CLASSICAL, *ROMANCE}
        native = germanic or (bool(languages) and not borrowed)
        if native:
            # Another word with the same spelling may have a root: sound, healthy; sound, a noise.
            spelt = {
                m.id for start, end, m in self._library.segmenter.spelt(word) if end - start > 2
            }
            rivals = frozenset(name for name in spelt if strengths.get(name, 0) >= RELATED)
            strengths = {name: s for name, s in strengths.items() if s >= CERTAIN}
            if not strengths:
                return Analysis(doubts=rivals - set(lacks))
        origins = ("Greek",) if "Greek" in classical else CLASSICAL
        clues = Clues(strengths, lacks, history.affixes, origins)
        pieces = self._library.segmenter.cut(word, clues)
        found = Analysis(pieces)
        refuted = any(self._library.corrections.morphemes[name].kind == "root" for name in lacks)
        if (
            not (native or refuted or word in self._library.sources.names)
            and _longest_gap(word, pieces) > 2
        ):
            found = self._infer(word, clues, found, borrowed) or found
        if not self._library.roots(found) and not classical:
            pieces = tuple(p for p in found.pieces if borrowed or strengths.get(p.id, 0) >= CERTAIN)
            found = Analysis(pieces)
        if word in self._library.sources.names and (
            len(word) < 6 or _longest_gap(word, pieces) > 3
        ):
            found = Analysis()
        weak = {name for name in self._library.roots(found) if strengths.get(name, 0) <= GLOSSED}
        found = replace(found, inferred=frozenset(weak), buried=self._buried(word, found, clues))
        return found if native else replace(found, doubts=self._doubts(word, found))

    def _infer(self, word: str, clues: Clues, found: Analysis, borrowed: bool) -> Analysis | None:
        """A reading that accounts for every letter, and keeps every root that has evidence."""
        whole = Analysis(self._library.segmenter.cut(word, clues, infer=True))
        certain = {name for name, strength in clues.strengths.items() if strength >= CERTAIN}
        if (
            not self._library.roots(whole)
            or not self._library.roots(found) | (certain & found.ids) <= whole.ids
        ):
            return None
        new = [
            p
            for p in whole.pieces
            if p.id in self._library.roots(whole) - self._library.roots(found)
        ]
        shortest = min((piece.end - piece.start for piece in new), default=9)
        if self._library.sources.zipf[word] >= FAMILIAR:
            likely = len(word) > 4 if borrowed else len(word) > 5 and len(whole.pieces) > 1
            return whole if likely else None
        spellings = (self._library.segmenter.by_spelling[word[p.start : p.end]] for p in new)
        alone = all(len(sharing) == 1 for sharing in spellings)
        return whole if alone and shortest > 3 and len(whole.pieces) > 1 else None

    def _buried(self, word: str, found: Analysis, clues: Clues) -> tuple[str, ...]:
        morphemes = self._library.corrections.morphemes
        read = (
            self._library.sources.zipf[word] >= FAMILIAR and word not in self._library.sources.names
        )
        rootless = read and not self._library.roots(found)
        spelt = {m.id for start, end, m in self._library.segmenter.spelt(word) if end - start > 2}
        buried = (
            name
            for name, strength in clues.strengths.items()
            if strength >= CERTAIN
            or (
                strength == NAMED
                and morphemes[name].kind == "root"
                and (rootless or (read and name in spelt))
            )
        )
        return tuple(sorted(set(buried) - found.ids - set(clues.banned)))

    def _doubts(self, word: str, found: Analysis) -> frozenset[str]:
        """The morphemes whose letters lie mostly outside the roots that were found."""
        roots = self._library.roots(found)
        firm = [p for p in found.pieces if roots and (p.id in roots or p.end - p.start > 1)]
        taken = {at for piece in firm for at in range(piece.start, piece.end)}
        doubts = set()
        for start, end, morpheme in self._library.segmenter.spelt(word):
            free = sum(at not in taken for at in range(start, end))
            placed = {"prefix": start == 0, "suffix": end == len(word), "root": end - start > 2}
            if placed[morpheme.kind] and free > 1 and word[start:end] in morpheme.forms:
                doubts.add(morpheme.id)
        return frozenset(doubts - found.ids - set(self._library.corrections.lacks[word]))


def _longest_gap(word: str, pieces: tuple[Piece, ...]) -> int:
    edges = [0, *(edge for piece in pieces for edge in piece[:2]), len(word)]
    return max(end - start for start, end in zip(edges[::2], edges[1::2], strict=True))
