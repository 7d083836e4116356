"""The requests of the teacher's page under `boxgames serve`: all her rooms at once."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from ...classroom.teams import Wishes, line_up, suitable_mode
from ...engine.errors import IllegalMoveError, SetupError
from ...engine.seats import Side
from ...engine.shapes import Json, need
from ...games import GAMES
from ...match.match import Match
from ...table.viewers import WATCHER
from . import panel
from .records import Record
from .room import Room

if TYPE_CHECKING:
    from .hub import Hub


def _list(hub: "Hub", request: Json) -> Json:
    """Public views only: she may put this page on the projector."""
    rooms = [
        panel.state(room)
        | {
            "title": room.record.title,
            "group": panel.invitation(room, whole_class=True) if room.record.group else None,
            "table": room.desk.view(WATCHER)["table"],
            "splits": len(_teams(room)),
        }
        for room in hub.rooms
    ]
    return {"rooms": rooms, "troubles": hub.troubles}


def _new(hub: "Hub", request: Json) -> str:
    """The code of a room that is at its set-up screen."""
    unused = (room for room in hub.rooms if not (room.match or room.record.devices))
    return (next(unused, None) or hub.open(hub.new_desk(), Record())).record.code


def _split(hub: "Hub", request: Json) -> None:
    """Each team becomes a table with a game of its own, and takes its devices along."""
    room = _room(hub, request)
    whole, teams = room.desk.playing().match, _teams(room)
    if not teams:
        raise SetupError("Only teams of named pupils can become tables. Start a class game first.")
    hub.make_space(len(teams))
    for team, match in [(team, _table_game(whole, team)) for team in teams]:
        devices = [d for d in room.record.devices if room.seating.person(d) in team.members]
        record = Record(
            ticket=room.record.ticket,
            group=room.record.group or room.record.code,
            title=team.name,
            class_id=room.record.class_id,
            devices=[replace(device, place=None) for device in devices],
        )
        desk = hub.new_desk()
        desk.open(match)
        hub.open(desk, record)
    if room.desk.autosave and not whole.log:  # It was never played, so it is nothing to resume.
        with suppress(OSError):
            room.desk.autosave.path.unlink()
    hub.close(room)


def _teams(room: Room) -> list[Side]:
    sides = room.match.lineup.sides if room.match and room.match.lineup.teams else ()
    teams = [side for side in sides if any(not member.bot for member in side.members)]
    return teams if len(teams) > 1 and not room.record.group else []


def _table_game(whole: Match, team: Side) -> Match:
    pupils = [member for member in team.members if not member.bot]
    modes = [mode for mode in GAMES[whole.game.name].values() if not mode.in_teams]
    game = suitable_mode(modes, Wishes(pupils))
    usual = {option.name: option.default for option in whole.game.options}
    chosen = {name: value for name, value in whole.setup.options.items() if value != usual[name]}
    options = {option.name: chosen[option.name] for option in game.options if option.name in chosen}
    match = Match(game, line_up(game, Wishes(pupils, teams=game.most)), options, whole.setup.cards)
    match.class_id = whole.class_id
    return match


def _kit(hub: "Hub", request: Json) -> object:
    return _room(hub, request).desk.playing().answer(WATCHER, {"type": "kit"})


def _room(hub: "Hub", request: Json) -> Room:
    code = need(request, "room", str)
    for room in hub.rooms:
        if room.record.code == code:
            return room
    raise IllegalMoveError("That room has closed.")


REQUESTS: dict[str, Callable[["Hub", Json], object]] = {
    "list": _list,
    "new": _new,
    "split": _split,
    "kit": _kit,
    "change": lambda hub, request: panel.change(_room(hub, request), request),
    "close": lambda hub, request: hub.close(_room(hub, request)),
}
