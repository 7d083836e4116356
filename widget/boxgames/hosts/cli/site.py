"""`boxgames site`: build the static site."""

import argparse
from pathlib import Path

from ..site import build_site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, help="a new or empty folder, or an earlier site")


def run(args: argparse.Namespace) -> None:
    build_site(args.folder, say=lambda step: print(step, flush=True))
    print(
        f"The site is in {args.folder}. Copy it to any web server, or try it with:\n"
        f'  python -m http.server --bind 127.0.0.1 --directory "{args.folder}"'
    )
