"""Prints word families for reading, as the builder would make them now.

python -m tools.lexicon.review families 200 260     the morphemes in these places of the list
python -m tools.lexicon.review families ped.foot    or by id
python -m tools.lexicon.review words pedal carpet   some words, with their evidence
"""

import argparse
from collections import defaultdict

from . import corrections, sources
from .analyse import Analyser
from .analysis import FAMILIAR


def split(word: str, analyser: Analyser, family: str = "") -> str:
    """The word cut at its pieces. With a `family`, that piece is in capitals; without, ids show."""
    analysis, parts, at = analyser(word), [], 0
    for start, end, name in analysis.pieces:
        text = word[start:end]
        parts += [word[at:start], text.upper() if name == family else text if family else name]
        at = end
    text = "-".join(filter(None, [*parts, word[at:]]))
    if not family:
        return " ".join([text, *(f"~{name}" for name in analysis.buried)])
    return f"~{word}" if family in analysis.buried else text + "?" * (family in analysis.inferred)


def print_families(names: list[str], analyser: Analyser, least: float) -> None:
    zipf = analyser.sources.zipf
    words = [w for w in zipf if zipf[w] >= least and w not in analyser.lemmas]
    members, near = defaultdict(list), defaultdict(list)
    for word in words:
        for name in analyser(word).ids:
            members[name].append(word)
        if not analyser(word).bases and word not in analyser.sources.names:
            for name in analyser(word).doubts:
                near[name].append(word)
    for name in names:
        morpheme = analyser.corrections.morphemes[name]
        heads = defaultdict(list)
        for word in members[name]:
            heads[_head(word, name, analyser)].append(word)
        print(f"\n## {name} ({' '.join(morpheme.forms)}) {morpheme.meaning} < {morpheme.source}")
        for head, made in sorted(heads.items()):
            derived = " ".join(word for word in made if word != head)
            print(split(head, analyser, name) + (f"({derived})" if derived else ""), end=" ")
        print(f"\nNOT: {' '.join(near[name])}" if near[name] else "")


def _head(word: str, name: str, analyser: Analyser) -> str:
    """The word from which this one inherits the morpheme."""
    base = next((b for b in analyser(word).bases if name in analyser(b).ids), None)
    return _head(base, name, analyser) if base else word


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("what", choices=("families", "words"))
    parser.add_argument("which", nargs="+")
    parser.add_argument("--zipf", type=float, default=FAMILIAR)
    args = parser.parse_args()
    analyser = Analyser(sources.load(), corrections.load())
    if args.what == "families":
        names = args.which
        if names[0].isdigit():
            names = list(analyser.corrections.morphemes)[int(names[0]) : int(names[1])]
        print_families(names, analyser, args.zipf)
        return
    for word in args.which:
        word = analyser.lemmas.get(word, word)
        if word not in analyser.sources.zipf:
            print(f"{word}: in no word list")
            continue
        ancestors = dict.fromkeys(t for _, t in analyser.evidence.history(word).ancestors if t)
        origin = " + ".join(analyser(word).bases) or " ".join(list(ancestors)[:8])
        print(f"{word}: {split(word, analyser)}   < {origin}")


if __name__ == "__main__":
    main()
