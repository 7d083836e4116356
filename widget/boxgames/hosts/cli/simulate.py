"""`boxgames simulate`: bots play many games."""

import argparse
import json

from ...engine.errors import SetupError
from ...engine.seats import LEVELS
from ...games import find_game
from ...match.simulation import RANDOM, Trial, simulate

MOST_GAMES = 100_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    levels = (*LEVELS, RANDOM)
    parser.add_argument("game", metavar="GAME", help="box or inside-the-box")
    parser.add_argument("--mode", default="standard")
    parser.add_argument("--games", type=int, default=200, metavar="N")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--level", choices=levels, default="hard")
    parser.add_argument("--against", choices=levels, help="BOX: by default, the level below")
    parser.add_argument(
        "--noise", type=float, default=0.22, help="Inside the Box: the error in a leader's clues"
    )
    parser.add_argument("--json", action="store_true")


def run(args: argparse.Namespace) -> None:
    game = find_game(args.game, args.mode)
    if not 1 <= args.games <= MOST_GAMES:
        raise SetupError(f"--games must be from 1 to {MOST_GAMES}, not {args.games}.")
    if not 0 <= args.noise <= 10:
        raise SetupError(f"--noise must be from 0 to 10, not {args.noise}.")
    figures = simulate(Trial(game, args.games, args.seed, args.level, args.noise, args.against))
    if args.json:
        print(json.dumps(figures))
    else:
        for name, value in figures.items():
            print(f"{name.replace('_', ' '):<24}{value}")
