"""Finds each word's parts: from the English words inside it, or else from its own history."""

import re
from dataclasses import dataclass, replace

from boxgames.words.lexicon import shared_length

from .corrections import Corrections
from .derive import Derivation, derivations
from .evidence import GLOSSED, NAMED, RELATED, Evidence
from .history import CLASSICAL, ROMANCE
from .inflections import lemmas
from .segment import CERTAIN, Clues, Piece, Segmenter
from .sources import Sources

FAMILIAR = 2.0
"""The Zipf frequency from which word families are read and corrected."""

# A word that ends in one of these after another word is made from it, however old it is.
_UNMISTAKABLE = ("ful.full", "less.without", "ness.state", "ly.manner", "ship.state", "hood.state")
_UNMISTAKABLE += ("un.not", "over.above", "under.below", "fore.before", "out.beyond", "mis.wrongly")
_UNMISTAKABLE += ("dom.state", "ward.towards", "some.tending", "like.similar", "wise.manner")
# Many words merely end in these letters.
_EASILY_IMAGINED = ("ile.able", "ite.belonging", "ette.little", "ine.like", "id.being", "ar.like")
_EASILY_IMAGINED += ("ice.state", "ia.condition", "ac.relating", "ee.receiver", "an.belonging")
_FOLDED = {
    "y.state": "o?logy|metry|cracy|archy|nomy|pathy|(ec)?tomy|gamy|iatry|machy",
    "ia.condition": "phobia|mania|algia|a?emia",
    "ic.relating": "t?ics",
}
_NATIVE = ("Middle English", "Old English", "Proto-Germanic", "Proto-West Germanic")


@dataclass(frozen=True)
class Analysis:
    pieces: tuple[Piece, ...] = ()
    buried: tuple[str, ...] = ()
    """Morphemes that are in it by origin, but worn away or inside another piece."""
    bases: tuple[str, ...] = ()
    inferred: frozenset[str] = frozenset()
    """The roots that rest on spelling alone."""
    doubts: frozenset[str] = frozenset()
    """Morphemes that have its letters, and that its history neither shows nor rules out."""

    @property
    def ids(self) -> set[str]:
        return {piece.id for piece in self.pieces} | set(self.buried)


class Analyser:
    def __init__(self, sources: Sources, corrections: Corrections) -> None:
        self.sources = sources
        self.corrections = corrections
        self.lemmas = lemmas(sources, corrections.lemmas)
        self.evidence = Evidence(sources, corrections)
        self.segmenter = Segmenter(corrections)
        self._done: dict[str, Analysis] = {}
        self._verbs = {lemma for of in sources.inflects.values() for lemma, p in of if p == "V"}
        for table in (corrections.has, corrections.lacks):
            for form in list(table):
                lemma = self.lemmas.get(form, form)
                if (main := self._twin(lemma) or lemma) != form:
                    table[main] += table.pop(form)

    def __call__(self, word: str) -> Analysis:
        if word not in self._done:
            self._done[word] = Analysis()  # Two words may each seem to be made from the other.
            if word in self.lemmas:
                self._done[word] = self._join(word, Derivation(((0, self.lemmas[word]),), None))
            else:
                self._done[word] = self._unfold(word, self._analyse(word))
        return self._done[word]

    def roots(self, analysis: Analysis) -> set[str]:
        return {p.id for p in analysis.pieces if self.corrections.morphemes[p.id].kind == "root"}

    def _twin(self, word: str) -> str:
        """The -ize spelling of a word in -ise, of which the sources know more."""
        twin, levels = (
            re.sub("(?<=...[iy])s(?=e$|ation$|er$|able$)", "z", word),
            self.sources.levels,
        )
        return twin if twin != word and levels.get(twin, 99) <= levels.get(word, 0) else ""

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

    def _analyse(self, word: str) -> Analysis:
        has, lacks = set(self.corrections.has[word]), set(self.corrections.lacks[word])
        if twin := self._twin(word):
            return replace(self(twin), bases=(twin,))
        strengths = self.evidence.of(word) | dict.fromkeys(has, CERTAIN)
        direct = self._direct(word, strengths)
        derived = self._derived(word, direct, strengths)
        if derived is None:
            return direct
        if self.roots(direct) - direct.inferred:
            derived = replace(derived, buried=tuple(b for b in derived.buried if b in strengths))
        if has <= derived.ids and not lacks & derived.ids:
            return derived
        return self._amend(word, derived, has, lacks)

    def _amend(self, word: str, derived: Analysis, has: set[str], lacks: set[str]) -> Analysis:
        """Put corrections into a derived word, keeping the pieces that they leave room for."""
        added = has - derived.ids
        cut = self.segmenter.cut(word, Clues(dict.fromkeys(added, CERTAIN), lacks, (), ()))
        pieces = [piece for piece in cut if piece.id in added]
        taken = {at for piece in pieces for at in range(piece.start, piece.end)}
        for start, end, name in derived.pieces:
            free = [at for at in range(start, end) if at not in taken]
            if name not in lacks and len(free) >= max(end - start - 1, min(end - start, 2)):
                pieces.append(Piece(free[0], free[-1] + 1, name))
        buried = (has | set(derived.buried) | self.roots(derived)) - lacks
        return replace(derived, pieces=tuple(sorted(pieces)), buried=tuple(sorted(buried)))

    def _direct(self, word: str, strengths: dict[str, int]) -> Analysis:
        history, lacks = self.evidence.history(word), self.corrections.lacks[word]
        languages = history.languages - {"Middle English"}
        classical = languages & {*CLASSICAL}
        borrowed = bool(classical or languages & {*ROMANCE})
        first = {language for language, _ in history.main}
        germanic = bool(first & {"Old English", "Old Norse"}) and not first & {*CLASSICAL, *ROMANCE}
        native = germanic or (bool(languages) and not borrowed)
        if native:
            # Another word with the same spelling may have a root: sound, healthy; sound, a noise.
            spelt = {m.id for start, end, m in self.segmenter.spelt(word) if end - start > 2}
            rivals = frozenset(name for name in spelt if strengths.get(name, 0) >= RELATED)
            strengths = {name: s for name, s in strengths.items() if s >= CERTAIN}
            if not strengths:
                return Analysis(doubts=rivals - set(lacks))
        origins = ("Greek",) if "Greek" in classical else CLASSICAL
        clues = Clues(strengths, lacks, history.affixes, origins)
        pieces = self.segmenter.cut(word, clues)
        found = Analysis(pieces)
        refuted = any(self.corrections.morphemes[name].kind == "root" for name in lacks)
        if not (native or refuted or word in self.sources.names) and _longest_gap(word, pieces) > 2:
            found = self._infer(word, clues, found, borrowed) or found
        if not self.roots(found) and not classical:
            pieces = tuple(p for p in found.pieces if borrowed or strengths.get(p.id, 0) >= CERTAIN)
            found = Analysis(pieces)
        if word in self.sources.names and (len(word) < 6 or _longest_gap(word, pieces) > 3):
            found = Analysis()
        weak = {name for name in self.roots(found) if strengths.get(name, 0) <= GLOSSED}
        found = replace(found, inferred=frozenset(weak), buried=self._buried(word, found, clues))
        return found if native else replace(found, doubts=self._doubts(word, found))

    def _infer(self, word: str, clues: Clues, found: Analysis, borrowed: bool) -> Analysis | None:
        """A reading that accounts for every letter, and keeps every root that has evidence."""
        whole = Analysis(self.segmenter.cut(word, clues, infer=True))
        certain = {name for name, strength in clues.strengths.items() if strength >= CERTAIN}
        if not self.roots(whole) or not self.roots(found) | (certain & found.ids) <= whole.ids:
            return None
        new = [p for p in whole.pieces if p.id in self.roots(whole) - self.roots(found)]
        shortest = min((piece.end - piece.start for piece in new), default=9)
        if self.sources.zipf[word] >= FAMILIAR:
            return (
                whole
                if (borrowed and len(word) > 4) or (len(word) > 5 and len(whole.pieces) > 1)
                else None
            )
        spellings = (self.segmenter.by_spelling[word[p.start : p.end]] for p in new)
        alone = all(len(sharing) == 1 for sharing in spellings)
        return whole if alone and shortest > 3 and len(whole.pieces) > 1 else None

    def _buried(self, word: str, found: Analysis, clues: Clues) -> tuple[str, ...]:
        morphemes = self.corrections.morphemes
        read = self.sources.zipf[word] >= FAMILIAR and word not in self.sources.names
        rootless = read and not self.roots(found)
        spelt = {m.id for start, end, m in self.segmenter.spelt(word) if end - start > 2}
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
        roots = self.roots(found)
        firm = [p for p in found.pieces if roots and (p.id in roots or p.end - p.start > 1)]
        taken = {at for piece in firm for at in range(piece.start, piece.end)}
        doubts = set()
        for start, end, morpheme in self.segmenter.spelt(word):
            free = sum(at not in taken for at in range(start, end))
            placed = {"prefix": start == 0, "suffix": end == len(word), "root": end - start > 2}
            if placed[morpheme.kind] and free > 1 and word[start:end] in morpheme.forms:
                doubts.add(morpheme.id)
        return frozenset(doubts - found.ids - set(self.corrections.lacks[word]))

    def _derived(self, word: str, direct: Analysis, strengths: dict[str, int]) -> Analysis | None:
        corrected = self.corrections.bases.get(word)
        if corrected == "" or word in self.sources.names:
            return None
        if corrected:
            at = max(word.find(corrected[:-1]), 0)
            options = [Derivation(((at, corrected),), None)]
        else:
            options = []
        found = derivations(word, self.sources.levels, self.segmenter.by_spelling)
        own = {name for name in self.roots(direct) if strengths.get(name, 0) >= RELATED}
        if not self.evidence.history(word).languages & {*CLASSICAL, *ROMANCE}:
            own &= self.evidence.combining_forms(word)
        ranked = []
        for option in [*found, *options]:
            if option.affix and option.affix.id in self.corrections.lacks[word]:
                continue
            if corrected:
                rank = 3 * any(base == corrected for _, base in option.bases)
            else:
                rank = self._rank(word, option, own, direct)
            if rank:
                size = sum(len(base) for _, base in option.bases) if option.affix else 0
                level = max(self.sources.levels[base] for _, base in option.bases)
                ranked.append(((rank, level <= 50, size, -level), option))
        return self._join(word, max(ranked, key=lambda r: r[0])[1]) if ranked else None

    def _rank(self, word: str, option: Derivation, own: set[str], direct: Analysis) -> int:
        """2 if a source names this derivation, 1 if it is safe to assume, 0 if it is neither."""
        history = self.evidence.history(word)
        bases = [base for _, base in option.bases]
        said = {*history.bases, *history.kin}
        attested = all(base in said or self.lemmas.get(base) in said for base in bases)
        if len(bases[0]) >= len(word) and not word.endswith("ly"):
            return 0
        level = max(self.sources.levels[base] for base in bases)
        if level > max(self.sources.levels[word], 50 if attested and len(bases[0]) > 4 else 35):
            return 0
        inside = {name for base in bases for name in self(base).ids}
        affix = option.affix.id if option.affix else ""
        shortest = min(map(len, bases))
        if own:
            short = shortest < 6 and affix not in _UNMISTAKABLE
            if short and option.affix and option.affix.start == 0 and option.affix.end < 4:
                return 0  # A short base may be the wrong one of two look-alikes: re + port.
            return (
                1 + attested
                if own <= inside | {affix} and (affix or attested or len(bases) == 1)
                else 0
            )
        if affix in _UNMISTAKABLE and not history.languages & {*CLASSICAL}:
            return 1 + attested
        if affix in _EASILY_IMAGINED and not attested:
            return 0
        foreign = history.languages - {*_NATIVE, "Proto-Indo-European"}
        if history.languages & {*CLASSICAL, *ROMANCE}:
            rooted = any(self.roots(self(base)) for base in bases)
            shared = any(self.evidence.history(b).languages & foreign for b in bases)
            if attested and (rooted or shared):
                return 2
            return int(rooted and shortest > 4 and len(bases) == 1)
        if attested:
            return 2
        if self.roots(direct) and not self.roots(direct) <= inside | {affix} and shortest < 6:
            return int(shortest > 3 and level <= 20 and len(bases) == 2)
        if len(bases) == 2:
            return int(shortest > 3 or (not foreign and level <= 20))
        short_affix = option.affix is not None and option.affix.end - option.affix.start < 2
        if history.languages - {"Middle English"}:
            return 0
        return int(shortest > 3 + short_affix or (affix == "er.doer" and bases[0] in self._verbs))

    def _join(self, word: str, derivation: Derivation) -> Analysis:
        affix = derivation.affix
        pieces = [self._sense(word, affix, derivation.bases[0][1])] if affix else []
        inner = [self(base) for _, base in derivation.bases]
        for (at, base), analysis in zip(derivation.bases, inner, strict=True):
            limit = affix.start if affix and affix.start > at else len(word)
            same = at + shared_length(word[at:], base)
            for start, end, name in analysis.pieces:
                stop = at + end if at + end <= same else max(same, min(at + end, limit))
                replaced = name == "y.state" and word[at + start :].startswith(("ia", "ic", "io"))
                if min(stop, limit) > at + start and not replaced:
                    pieces.append(Piece(at + start, min(stop, limit), name))
        return Analysis(
            tuple(sorted(pieces)),
            tuple(name for analysis in inner for name in analysis.buried),
            tuple(base for _, base in derivation.bases),
            frozenset().union(*(analysis.inferred for analysis in inner)),
            frozenset().union(*(analysis.doubts for analysis in inner)),
        )

    def _sense(self, word: str, affix: Piece, base: str) -> Piece:
        """Tell apart the look-alike affixes, which spelling cannot."""
        history = self.evidence.history(word)
        meant = [name for name in self.corrections.has[word] if name != affix.id]
        for morpheme in self.segmenter.by_spelling[word[affix.start : affix.end]]:
            if morpheme.id in meant:
                return affix._replace(id=morpheme.id)
        if affix.id == "in.not" and "in not" not in history.affixes:
            verb = self.lemmas.get(word, word) in self._verbs or base.endswith(
                ("ing", "tion", "er")
            )
            if verb or "in into" in history.affixes:
                return affix._replace(id="in.into")
        if affix.id == "y.having":
            borrowed = any(language in (*CLASSICAL, *ROMANCE) for language, _ in history.main)
            if borrowed or word.endswith(("graphy", "pathy", "scopy")):
                return affix._replace(id="y.state")
        return affix


def _longest_gap(word: str, pieces: tuple[Piece, ...]) -> int:
    edges = [0, *(edge for piece in pieces for edge in piece[:2]), len(word)]
    return max(end - start for start, end in zip(edges[::2], edges[1::2], strict=True))
