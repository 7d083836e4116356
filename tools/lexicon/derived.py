"""Analyses a word by the English words inside it, so that it inherits their corrections."""

from collections.abc import Callable

from boxgames.words.lexicon import shared_length

from .analysis import Analysis, Library
from .cuts import Derivation, derivations
from .evidence import RELATED
from .history import CLASSICAL, ROMANCE
from .segment import Piece

# A word that is one of these and another word is made from them, however old it is.
_UNMISTAKABLE = {"ful.full", "less.without", "ness.state", "ly.manner", "ship.state", "hood.state"}
_UNMISTAKABLE |= {"un.not", "over.above", "under.below", "fore.before", "out.beyond", "mis.wrongly"}
_UNMISTAKABLE |= {"dom.state", "ward.towards", "some.tending", "like.similar", "wise.manner"}
# Many words merely end in these letters.
_EASILY_IMAGINED = {"ile.able", "ite.belonging", "ette.little", "ine.like", "id.being", "ar.like"}
_EASILY_IMAGINED |= {"ice.state", "ia.condition", "ac.relating", "ee.receiver", "an.belonging"}
_NATIVE = ("Middle English", "Old English", "Proto-Germanic", "Proto-West Germanic")


class Derived:
    def __init__(self, library: Library, analyse: Callable[[str], Analysis]) -> None:
        self._library = library
        self._analyse = analyse
        readings = library.sources.inflects.values()
        self._verbs = {lemma for of in readings for lemma, kind in of if kind == "V"}

    def __call__(self, word: str, direct: Analysis, strengths: dict[str, int]) -> Analysis | None:
        corrected = self._library.corrections.bases.get(word)
        if corrected == "" or word in self._library.sources.names:
            return None
        if corrected:
            at = max(word.find(corrected[:-1]), 0)
            options = [Derivation(((at, corrected),), None)]
        else:
            options = []
        found = derivations(word, self._library.sources.levels, self._library.segmenter.by_spelling)
        own = {name for name in self._library.roots(direct) if strengths.get(name, 0) >= RELATED}
        if not self._library.evidence.history(word).languages & {*CLASSICAL, *ROMANCE}:
            own &= self._library.evidence.combining_forms(word)
        ranked = []
        for option in [*found, *options]:
            if option.affix and option.affix.id in self._library.corrections.lacks[word]:
                continue
            if corrected:
                rank = 3 * any(base == corrected for _, base in option.bases)
            else:
                rank = self._rank(word, option, own, direct)
            if rank:
                size = sum(len(base) for _, base in option.bases) if option.affix else 0
                level = max(self._library.sources.levels[base] for _, base in option.bases)
                ranked.append(((rank, level <= 50, size, -level), option))
        return self.join(word, max(ranked, key=lambda r: r[0])[1]) if ranked else None

    def _rank(self, word: str, option: Derivation, own: set[str], direct: Analysis) -> int:
        """2 if a source names this derivation, 1 if it is safe to assume, 0 if it is neither."""
        history = self._library.evidence.history(word)
        bases = [base for _, base in option.bases]
        said = {*history.bases, *history.kin}
        attested = all(base in said or self._library.lemmas.get(base) in said for base in bases)
        if len(bases[0]) >= len(word) and not word.endswith("ly"):
            return 0
        level = max(self._library.sources.levels[base] for base in bases)
        if level > max(
            self._library.sources.levels[word], 50 if attested and len(bases[0]) > 4 else 35
        ):
            return 0
        inside = {name for base in bases for name in self._analyse(base).ids}
        affix = option.affix.id if option.affix else ""
        shortest = min(map(len, bases))
        if own:
            short = shortest < 6 and affix not in _UNMISTAKABLE
            if short and option.affix and option.affix.start == 0 and option.affix.end < 4:
                return 0  # A short base may be the wrong one of two look-alikes: re + port.
            agrees = own <= inside | {affix} and (affix or attested or len(bases) == 1)
            return 1 + attested if agrees else 0
        if affix in _UNMISTAKABLE and not history.languages & {*CLASSICAL}:
            return 1 + attested
        if affix in _EASILY_IMAGINED and not attested:
            return 0
        foreign = history.languages - {*_NATIVE, "Proto-Indo-European"}
        if history.languages & {*CLASSICAL, *ROMANCE}:
            rooted = any(self._library.roots(self._analyse(base)) for base in bases)
            shared = any(self._library.evidence.history(b).languages & foreign for b in bases)
            if attested and (rooted or shared):
                return 2
            return int(rooted and shortest > 4 and len(bases) == 1)
        if attested:
            return 2
        if (
            self._library.roots(direct)
            and not self._library.roots(direct) <= inside | {affix}
            and shortest < 6
        ):
            return int(shortest > 3 and level <= 20 and len(bases) == 2)
        if len(bases) == 2:
            return int(shortest > 3 or (not foreign and level <= 20))
        short_affix = option.affix is not None and option.affix.end - option.affix.start < 2
        if history.languages - {"Middle English"}:
            return 0
        return int(shortest > 3 + short_affix or (affix == "er.doer" and bases[0] in self._verbs))

    def join(self, word: str, derivation: Derivation) -> Analysis:
        affix = derivation.affix
        pieces = [self._sense(word, affix, derivation.bases[0][1])] if affix else []
        inner = [self._analyse(base) for _, base in derivation.bases]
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
        history = self._library.evidence.history(word)
        meant = [name for name in self._library.corrections.has[word] if name != affix.id]
        for morpheme in self._library.segmenter.by_spelling[word[affix.start : affix.end]]:
            if morpheme.id in meant:
                return affix._replace(id=morpheme.id)
        if affix.id == "in.not" and "in not" not in history.affixes:
            verb = word in self._verbs or base.endswith(("ing", "tion", "er"))
            if verb or "in into" in history.affixes:
                return affix._replace(id="in.into")
        if affix.id == "y.having":
            borrowed = any(language in (*CLASSICAL, *ROMANCE) for language, _ in history.main)
            if borrowed or word.endswith(("graphy", "pathy", "scopy")):
                return affix._replace(id="y.state")
        return affix
