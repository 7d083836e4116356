"""Giving a player another name throughout a saved match."""

import json
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from itertools import count

from ..engine.seats import LONGEST_NAME, Lineup, Player, Side
from ..engine.shapes import Json
from ..games.inside_the_box.comments import LONGEST_COMMENT
from ..match.log import REFEREE
from ..words.lexicon import lookup

_STAND_IN = "somebody"
"""Takes the place of a name that was typed as a word."""


@dataclass(frozen=True)
class Change:
    old_id: str
    names: frozenset[str]
    """The ways in which the old name is written."""
    name: str
    new_id: str | None
    known_ids: frozenset[str]
    """A player with one of these ids is known by it; any other, by name."""

    def is_about(self, player: Player) -> bool:
        if player.bot or player.pupil in self.known_ids:
            return player.pupil == self.old_id
        return player.name.casefold() in {name.casefold() for name in self.names}

    def may_concern(self, save: Json) -> bool:
        """A quick test, which spares most saves from being replayed."""
        text = json.dumps([save.get("lineup"), save.get("log")], ensure_ascii=False).casefold()
        words = (word for name in self.names for word in re.findall(r"\w+", name) or [name])
        return any(word.casefold() in text for word in (self.old_id, *words))


def mentions(text: str, names: Collection[str], any_case: bool = True) -> bool:
    found = _pattern(names).findall(text) if names else []
    return any(any_case or name in names for name in found)


def replace_names(text: str, names: Collection[str], new: str, keep: Iterable[str] = ()) -> str:
    """Replace whole names, but not within the longer ones in `keep`, or within `new` itself."""
    old = {name.casefold() for name in names}
    return _pattern({*names, *keep, new}).sub(
        lambda found: new if found[0].casefold() in old else found[0], text
    )


def rename_in_save(save: Json, change: Change) -> Json:
    """The same game, with the name changed in its line-up, options, moves and remarks."""
    lineup = Lineup.from_json(save["lineup"])
    theirs = [player for player in lineup.players if change.is_about(player)]
    others = {player.name for player in lineup.players if player not in theirs}
    names = {*change.names, *(player.name for player in theirs)} - others
    # In a team's name or a comment, a pupil is as likely to go by their first name.
    shared = {word.casefold() for name in (*others, change.name) for word in name.split()}
    firsts = {name.split()[0] for name in names if "," not in name}
    names |= {first for first in firsts if len(first) > 2 and first.casefold() not in shared}

    def reworded(text: str) -> str:
        return replace_names(text, names, change.name, others) if names else text

    teams = [side.name for side in lineup.sides] if lineup.teams else []
    wanted = {player.name: change.name for player in theirs}
    wanted |= {team: reworded(team) for team in teams if reworded(team) != team}
    seats = _told_apart(wanted, {*others, *teams} - wanted.keys())

    def player(old: Player) -> Player:
        return Player(seats[old.name], change.new_id) if old in theirs else old

    sides = (Side(seats.get(s.name, s.name), tuple(map(player, s.members))) for s in lineup.sides)
    lineup = replace(lineup, sides=tuple(sides), leader=lineup.leader and player(lineup.leader))
    options = dict(save["options"])
    if options.get("first_leader") in seats:
        options["first_leader"] = seats[options["first_leader"]]
    log = []
    for entry in _without_name_words(save["log"], names):
        entry = entry | {"move": dict(entry["move"])}
        for part in (entry, entry["move"]):
            if part.get("seat") in seats:
                part["seat"] = seats[part["seat"]]
            part.update({key: reworded(part[key]) for key in ("why", "text") if part.get(key)})
        if comment := entry["move"].get("comment"):
            entry["move"]["comment"] = reworded(comment)[:LONGEST_COMMENT]
        log.append(entry)
    return save | {"lineup": lineup.to_json(), "options": options, "log": log}


def _without_name_words(log: list[Json], names: Collection[str]) -> list[Json]:
    """Pupils do type one another's names as words. An ordinary word, such as "victor", stays."""
    said = {str(entry["move"].get("word") or "").strip(" .!").casefold() for entry in log}
    typed = {name for name in names if name.casefold() in said}
    typed = {name for name in typed if (word := lookup(name)) is None or word.proper}
    if not typed:
        return log

    def mended(entry: Json) -> Json:
        move = dict(entry["move"])
        keys = ("word", "reason") if entry["by"] == REFEREE else ("word",)
        move |= {key: replace_names(move[key], typed, _STAND_IN) for key in keys if move.get(key)}
        if move.get("suggestions"):
            move["suggestions"] = [replace_names(w, typed, _STAND_IN) for w in move["suggestions"]]
        return entry | {"move": move}

    return list(map(mended, log))


def _told_apart(wanted: dict[str, str], taken: set[str]) -> dict[str, str]:
    used = {name.casefold() for name in taken}
    given = {}
    for old, new in wanted.items():
        numbered = (f"{new[: LONGEST_NAME - 7]} ({n})" if n > 1 else new for n in count(1))
        given[old] = next(n for n in numbered if n[:LONGEST_NAME].casefold() not in used)
        given[old] = given[old][:LONGEST_NAME].strip()
        used.add(given[old].casefold())
    return given


def _pattern(names: Collection[str]) -> re.Pattern[str]:
    longest_first = map(re.escape, sorted(names, key=len, reverse=True))
    return re.compile(rf"(?<![A-Za-z0-9À-ɏ])(?:{'|'.join(longest_first)})(?![A-Za-z0-9À-ɏ])", re.I)
