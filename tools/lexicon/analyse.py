"""Finds each word's parts: from the English words inside it, or else from its own history."""

import re
from dataclasses import replace

from .analysis import Analysis, Library
from .borrowed import Borrowed
from .corrections import Corrections
from .cuts import Derivation
from .derived import Derived
from .segment import CERTAIN, Clues, Piece
from .sources import Sources

_FOLDED = {
    "y.state": "o?logy|metry|cracy|archy|nomy|pathy|(ec)?tomy|gamy|iatry|machy",
    "ia.condition": "phobia|mania|algia|a?emia",
    "ic.relating": "t?ics",
}


class Analyser(Library):
    def __init__(self, sources: Sources, corrections: Corrections) -> None:
        super().__init__(sources, corrections)
        self._borrowed = Borrowed(self)
        self._derived = Derived(self, self)
        self._done: dict[str, Analysis] = {}
        for table in (corrections.has, corrections.lacks):
            for form in list(table):
                lemma = self.lemmas.get(form, form)
                if (main := self._twin(lemma) or lemma) != form:
                    table[main] += table.pop(form)

    def __call__(self, word: str) -> Analysis:
        if word not in self._done:
            self._done[word] = Analysis()  # Two words may each seem to be made from the other.
            if word in self.lemmas:
                inflection = Derivation(((0, self.lemmas[word]),), None)
                self._done[word] = self._derived.join(word, inflection)
            else:
                self._done[word] = self._unfold(word, self._analyse(word))
        return self._done[word]

    def _analyse(self, word: str) -> Analysis:
        has, lacks = set(self.corrections.has[word]), set(self.corrections.lacks[word])
        if twin := self._twin(word):
            return replace(self(twin), bases=(twin,))
        strengths = self.evidence.of(word) | dict.fromkeys(has, CERTAIN)
        direct = self._borrowed(word, strengths)
        derived = self._derived(word, direct, strengths)
        if derived is None:
            return direct
        if self.roots(direct) - direct.inferred:
            derived = replace(derived, buried=tuple(b for b in derived.buried if b in strengths))
        if has <= {piece.id for piece in derived.pieces} and not lacks & derived.ids:
            return derived
        return self._amend(word, derived, has, lacks)

    def _amend(self, word: str, derived: Analysis, has: set[str], lacks: set[str]) -> Analysis:
        """Put corrections into a derived word, keeping the pieces that they leave room for."""
        strengths = dict.fromkeys((self.roots(derived) - lacks) | has, CERTAIN)
        cut = self.segmenter.cut(word, Clues(strengths, lacks, (), ()))
        pieces = [piece for piece in cut if piece.id in strengths]
        placed = {piece.id for piece in pieces} | lacks
        taken = {at for piece in pieces for at in range(piece.start, piece.end)}
        for start, end, name in derived.pieces:
            free = [at for at in range(start, end) if at not in taken]
            if name not in placed and len(free) >= max(end - start - 1, min(end - start, 2)):
                pieces.append(Piece(free[0], free[-1] + 1, name))
        buried = (has | set(derived.buried) | self.roots(derived)) - lacks
        return replace(derived, pieces=tuple(sorted(pieces)), buried=tuple(sorted(buried)))

    def _unfold(self, word: str, analysis: Analysis) -> Analysis:
        """Add the suffixes folded into a longer piece: the -al of -ical, the -y of -logy."""
        pieces, buried = [], [name for name in analysis.buried if name not in _FOLDED]
        for piece in analysis.pieces:
            text = word[piece.start : piece.end]
            if text == "ical":
                pieces.append(piece._replace(end=piece.end - 2))
                piece = Piece(piece.end - 2, piece.end, "al.relating")
            pieces.append(piece)
            buried += [n for n, pattern in _FOLDED.items() if re.fullmatch(pattern, text)]
        buried += self.corrections.has[word]
        unseen = set(buried) - {piece.id for piece in pieces} - set(self.corrections.lacks[word])
        return replace(analysis, pieces=tuple(pieces), buried=tuple(sorted(unseen)))

    def _twin(self, word: str) -> str:
        """The -ize spelling of a word in -ise, of which the sources know more."""
        twin = re.sub("(?<=...[iy])s(?=e$|ation$|er$|able$)", "z", word)
        levels = self.sources.levels
        return twin if twin != word and levels.get(twin, 99) <= levels.get(word, 0) else ""
