"""`boxgames deck [FILE]`: preview the deck made from a list of roots."""

import argparse
import json

from ...classroom.deck import Deck
from ...classroom.deck_summary import as_text, remarks


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", help="a list or a saved deck (default: the standard deck)"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--save", metavar="OUT", help="also save the deck, to keep or to send")


def run(args: argparse.Namespace) -> None:
    deck = Deck() if args.file is None else Deck.read(args.file)
    preview = deck.preview()
    if args.save:
        deck.save(args.save)
    if args.json:
        print(json.dumps(preview | {"notes": remarks(preview)}, ensure_ascii=False))
    else:
        print(as_text(preview))
