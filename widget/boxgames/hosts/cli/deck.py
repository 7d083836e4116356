"""`boxgames deck [FILE]`: preview the deck made from a list of roots."""

import argparse
import json

from ...classroom.deck import Deck


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", help="a list or a saved deck (default: the standard deck)"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--save", metavar="OUT", help="also save the deck, to keep or to send")


def run(args: argparse.Namespace) -> None:
    deck = Deck() if args.file is None else Deck.read(args.file)
    preview = deck.preview()
    notes = [*filter(None, [preview["advice"]]), *deck.notes, *map(str, deck.skipped)]
    if args.save:
        deck.save(args.save)
    if args.json:
        print(json.dumps(preview | {"notes": notes}, ensure_ascii=False))
        return
    print(deck.name)
    labels = ["/".join(root.forms).upper() for root in deck.roots]
    width = min(max(map(len, labels), default=0), 24)
    for label, root in zip(labels, preview["roots"], strict=True):
        examples = f" ({', '.join(root['examples'])})" if root["examples"] else ""
        mark = " " if root["known"] and root["settled"] else "?"
        print(f"{mark} {label:<{width}}  {root['meaning']}{examples}".rstrip())
    print(
        f"\n{preview['cards']} cards. {preview['playable']:.0%} of draws can make a familiar word."
    )
    if deck.roots:
        print(f"{preview['on_lesson']:.0%} of those words use one of your roots.")
    if preview["packages"] or preview["categories"]:
        print(f"{len(preview['packages'])} packages, {len(preview['categories'])} categories.")
    for note in notes:
        print(note)
