"""Remake the three built-in decks from plan.tsv and the lexicon: python -m tools.decks.tune"""

import csv
from collections import Counter
from pathlib import Path

import boxgames
from boxgames.words.decks import LEVELS
from boxgames.words.hands import FAMILIAR, card_values, familiar, figures, play_hands, vocabulary
from boxgames.words.mixing import USUAL_SIZE, Mix

PLAN = Path(__file__).with_name("plan.tsv")
DECKS = Path(boxgames.__file__).parent / "data" / "decks"
EVERYDAY = 3.5
"""The easy deck is tuned for words at least this frequent."""
MOST_COPIES = {"easy": 7, "standard": 7, "hard": 8}
ROUNDS = 30
HEADER = "# Made by tools/decks/tune.py from its plan.tsv.\nid\tcopies\tvalue\n"


def planned(level: str) -> dict[str, int | None]:
    """A deck's cards, each with its copies if the plan fixes them."""
    lines = [line for line in PLAN.read_text(encoding="utf-8").splitlines() if line[0] != "#"]
    rows = (row for row in csv.DictReader(lines, delimiter="\t") if row["deck"] == level)
    return {row["id"]: int(row["copies"]) if row["copies"] else None for row in rows}


def tuned(level: str) -> list[str]:
    plan = planned(level)
    known = vocabulary(plan, familiar(min_zipf=EVERYDAY if level == "easy" else FAMILIAR))
    mix = Mix(
        USUAL_SIZE,
        weights=dict.fromkeys(plan, 1.0),
        fewest={card: copies or 1 for card, copies in plan.items()},
        most={card: copies or MOST_COPIES[level] for card, copies in plan.items()},
    )
    for seed in range(1, ROUNDS + 1):
        mix.learn(play_hands(mix.deck(), known, 100, seed), rate=1)
    return mix.deck()


def main() -> None:
    for level in LEVELS:
        deck = tuned(level)
        known = vocabulary(deck, familiar())
        copies, values = Counter(deck), card_values(deck, known)
        rows = (f"{card}\t{copies[card]}\t{values[card]}\n" for card in planned(level))
        (DECKS / f"{level}.tsv").write_text(HEADER + "".join(rows), encoding="utf-8", newline="\n")
        print(f"{level}: {figures(play_hands(deck, known, 200, seed=0)).playable:.1%} playable")


if __name__ == "__main__":
    main()
