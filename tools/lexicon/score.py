"""Scores the shipped referee on examples and false friends: python -m tools.lexicon.score FILE"""

import argparse
from collections import Counter
from pathlib import Path

from boxgames.words.morphemes import card_for, morphemes
from boxgames.words.referee import rule

from .corrections import HERE, rows


def mistakes(path: Path) -> tuple[Counter[str], list[str]]:
    """How many rulings were right, wrong and left to the table, and a note on each miss."""
    tally: Counter[str] = Counter()
    notes = []
    for name, *columns in rows(path)[1:]:
        for expected, words in zip(("yes", "no"), columns, strict=False):
            for word in words.split():
                verdict = rule(word, [card_for(morphemes()[name])])
                outcome = {expected: "right", "unsure": "table"}.get(verdict.answer, "wrong")
                tally[outcome] += 1
                if outcome != "right":
                    notes.append(f"{outcome}: {name} in {word}? {verdict.reason}")
    return tally, notes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=HERE / "first_sample.tsv")
    parser.add_argument("--show", action="store_true", help="list the rulings that were not right")
    args = parser.parse_args()
    tally, notes = mistakes(args.file)
    shares = (f"{tally[o] / tally.total():.1%} {o}" for o in ("wrong", "table"))
    print(f"{tally.total()} rulings:", ", ".join(shares), *["\n" + n for n in notes if args.show])


if __name__ == "__main__":
    main()
