"""Draws accepted word-and-root pairs, each with its evidence: python -m tools.lexicon.audit SEED"""

import argparse
from random import Random

from boxgames.words.lexicon import lookup, spellings

from . import sources


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seed", type=int)
    parser.add_argument("--pairs", type=int, default=500)
    args = parser.parse_args()
    pairs = [
        (word, part)
        for text in spellings()
        if (word := lookup(text)) and word.lemma == text and not word.proper
        for part in (*word.parts, *word.buried)
        if part.kind == "root"
    ]
    histories = sources.load().histories
    print(f"{args.pairs} of {len(pairs)} pairs")
    for word, part in Random(args.seed).sample(pairs, args.pairs):
        history = histories.get(word.word)
        terms = [*history.bases, *(term for _, term in history.ancestors)] if history else []
        evidence = " ".join([term for term in dict.fromkeys(terms) if term][:5])
        print(word.word, word.zipf, part.id, evidence, sep="\t")


if __name__ == "__main__":
    main()
