"""Bots at the table. A bot is handed its seat's view and the list of cards, and nothing else."""

from ..engine.chance import stream
from .log import BOT
from .match import Match


def waiting_bot(match: Match) -> str | None:
    """The next seat that a bot should play."""
    bots = match.positions[-1].bots
    return next((seat for seat in match.game.to_act(match.state) if seat in bots), None)


def bot_delay(match: Match) -> int | None:
    """Milliseconds to wait before that move, so that people can follow it."""
    return None if waiting_bot(match) is None else 1500


def play_bot(match: Match) -> None:
    with match.lock:
        if seat := waiting_bot(match):
            level = match.positions[-1].bots[seat]
            chance = stream(match.setup.seed, "bot", len(match.log))
            move, why = match.game.bot_move(match.view(seat), match.setup.cards, level, chance)
            match.play_as(BOT, seat, move, why)
