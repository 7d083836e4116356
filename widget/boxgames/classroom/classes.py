"""Saved classes: who is in each, under ids that outlive a new list, and who came on each day.

classes/ID/class.json
classes/ID/attendance/DATE.json
"""

import secrets
import time
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import count
from pathlib import Path

from ..engine.errors import BoxgamesError, FileError, MalformedError, SetupError, quoted
from ..engine.files import Format
from ..engine.seats import LONGEST_NAME, MOST_PLAYERS, TABLE, Player, clean_name
from ..engine.shapes import Json, expect, list_of, need, optional
from ..match.match import Match
from ..match.store import Store, check_id
from .roster import Pupil

CLASS = Format("class", "class", version=1)
ATTENDANCE = Format("attendance", "day's attendance", version=1)
REMOVED = "removed"
"""In a saved match, the id of a pupil who has been deleted."""


@dataclass(frozen=True)
class Member:
    """A pupil in a saved class."""

    id: str
    """Ours, and never reused: matches and attendance name the pupil by it."""
    name: str
    label: str
    """The name on screen, which nobody else in the class has: "Sam Lee (2)"."""
    school_id: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict, hash=False)
    """The cells by which a gradebook knows this pupil."""

    @property
    def player(self) -> Player:
        return Player(self.label, pupil=self.id)

    @property
    def listed(self) -> Pupil:
        return Pupil(self.name, self.school_id, self.columns)

    def to_json(self) -> Json:
        return vars(self) | {"columns": dict(self.columns)}

    @classmethod
    def from_json(cls, data: Json) -> "Member":
        columns = optional(data, "columns", dict, {})
        return cls(
            check_id(need(data, "id", str)),
            clean_name(need(data, "name", str)),
            clean_name(need(data, "label", str)),
            optional(data, "school_id", str, "") or None,
            {heading: expect(cell, str, "A cell") for heading, cell in columns.items()},
        )


@dataclass(frozen=True)
class SchoolClass:
    name: str
    id: str = field(default_factory=lambda: secrets.token_hex(6))
    pupils: tuple[Member, ...] = ()
    former: tuple[Member, ...] = ()
    """Pupils who have left. Old games still name them, and they may come back."""
    changed: int = 0
    """When the name or the list was last changed, in seconds since 1970."""
    removed: Mapping[str, str] = field(default_factory=dict, hash=False)
    """Ids that a backup must not bring back, each with the id that it was merged into, or ""."""

    @property
    def everyone(self) -> dict[str, Member]:
        """The present pupils, then the former ones, by id."""
        return {pupil.id: pupil for pupil in (*self.pupils, *self.former)}

    def with_list(self, listed: Sequence[Pupil]) -> "SchoolClass":
        """The class with these pupils. Each one who was ever in it keeps their id."""
        known = list(self.everyone.values())
        pupils = [
            replace(
                old,
                name=new.name,
                label=old.label if old.name == new.name else new.name,
                school_id=new.id or old.school_id,
                columns=new.columns or old.columns,
            )
            if old
            else Member(secrets.token_hex(6), new.name, new.name, new.id, new.columns)
            for new, old in zip(listed, _recognise(listed, known), strict=True)
        ]
        return self.with_pupils(pupils)

    def with_pupils(self, pupils: Sequence[Member]) -> "SchoolClass":
        """The class with just these pupils, each under a label of their own."""
        if len(pupils) > MOST_PLAYERS:
            raise SetupError(f"A class may have {MOST_PLAYERS} pupils. Split it in two.")
        staying = {pupil.id for pupil in pupils}
        if len(staying) < len(pupils):
            raise MalformedError("A pupil is listed twice. Paste the list again.")
        former = tuple(old for old in self.everyone.values() if old.id not in staying)
        return replace(self, pupils=_labelled(pupils, self.pupils), former=former)

    def to_json(self) -> Json:
        return vars(self) | {
            "pupils": [pupil.to_json() for pupil in self.pupils],
            "former": [pupil.to_json() for pupil in self.former],
            "removed": dict(self.removed),
        }

    @classmethod
    def from_json(cls, data: Json) -> "SchoolClass":
        need(data, "pupils", list)
        removed = optional(data, "removed", dict, {})
        return cls(
            clean_name(need(data, "name", str)),
            check_id(need(data, "id", str)),
            tuple(map(Member.from_json, list_of(data, "pupils", dict))),
            tuple(map(Member.from_json, list_of(data, "former", dict))),
            optional(data, "changed", int, 0),
            {old: expect(new, str, "A pupil's id") for old, new in removed.items()},
        )


def class_path(store: Store, class_id: str) -> Path:
    return store.class_folder(class_id) / "class.json"


def read_class(folder: Path) -> SchoolClass:
    """The class whose record is this folder, such as `store.class_folder(id)`."""
    try:
        return SchoolClass.from_json(CLASS.read(folder / "class.json"))
    except BoxgamesError as error:
        raise FileError(f"The class in {quoted(folder.name)} cannot be read. {error}") from error


def saved_classes(store: Store) -> tuple[list[SchoolClass], list[str]]:
    """The classes by name, and a message for each one that cannot be read."""
    classes, troubles = [], []
    for path in sorted(store.root.glob("classes/*/class.json")):
        try:
            classes.append(read_class(path.parent))
        except FileError as error:
            troubles.append(str(error))
    return sorted(classes, key=lambda found: found.name.casefold()), troubles


def save_class(store: Store, school_class: SchoolClass) -> SchoolClass:
    saved = replace(school_class, name=clean_name(school_class.name), changed=int(time.time()))
    store.write(class_path(store, saved.id), CLASS, saved.to_json())
    return saved


def take_attendance(
    store: Store, school_class: SchoolClass, present: Collection[str], day: date | None = None
) -> None:
    """Record who is here. A pupil who came to any of the day's games stays present."""
    day = day or date.today()
    folder = store.class_folder(school_class.id)
    earlier = attendance(folder).get(day, {})
    came = {p.id: p.id in present or earlier.get(p.id, False) for p in school_class.pupils}
    body = {"date": day.isoformat(), "present": earlier | came}
    store.write(folder / "attendance" / f"{day}.json", ATTENDANCE, body)


def admit_latecomers(store: Store, match: Match) -> None:
    """Mark present the pupils who were typed into a game as it ran. A new name joins the class."""
    players = match.lineup.players
    if not match.class_id or all(player.pupil or player.bot for player in players):
        return
    with suppress(BoxgamesError):  # The game goes on without its class's record.
        before = school_class = read_class(store.class_folder(match.class_id))
        ids = {player.name: player.pupil for player in players if player.pupil}
        seated = len(ids)
        for name in (player.name for player in players if not (player.pupil or player.bot)):
            school_class, pupil = _admit(school_class, name, ids.values())
            if pupil:
                ids[name] = pupil.id
        if len(ids) == seated:
            return
        if school_class != before:
            save_class(store, school_class)
        sides = (
            replace(side, members=tuple(replace(m, pupil=ids.get(m.name)) for m in side.members))
            for side in match.lineup.sides
        )
        match.lineup = replace(match.lineup, sides=tuple(sides))
        take_attendance(store, school_class, {*ids.values()})


def _admit(
    school_class: SchoolClass, name: str, playing: Collection[str]
) -> tuple[SchoolClass, Member | None]:
    """Who a typed name is, and the class with them in it. If it could be two, it is neither."""
    typed = name.casefold()
    missing = [pupil for pupil in school_class.pupils if pupil.id not in playing]
    fits = [p for p in missing if p.label.casefold() == typed] or [
        p for p in missing if f"{p.name.casefold()} ".startswith(f"{typed} ")
    ]
    if fits:
        return school_class, None if fits[1:] else fits[0]
    returning = (pupil for pupil in school_class.former if pupil.name.casefold() == typed)
    pupil = next(returning, Member(secrets.token_hex(6), name, name))
    return school_class.with_pupils((*school_class.pupils, pupil)), pupil


def attendance(folder: Path) -> dict[date, dict[str, bool]]:
    """For each day in order, whether each pupil came. A day that cannot be read is unknown."""
    days = {}
    for path in sorted(folder.glob("attendance/*.json")):
        try:
            data = ATTENDANCE.read(path)
            present = need(data, "present", dict)
            days[date.fromisoformat(need(data, "date", str))] = {
                pupil: expect(came, bool, "Attendance") for pupil, came in present.items()
            }
        except ValueError:
            continue
    return days


def _recognise(listed: Sequence[Pupil], known: Sequence[Member]) -> list[Member | None]:
    """Who each listed pupil already is: by the school's id, or else by name."""
    by_school_id = {old.school_id: old for old in reversed(known) if old.school_id}
    found = [by_school_id.pop(new.id or "", None) for new in listed]
    taken = {old.id for old in found if old}
    by_name: dict[str, list[Member]] = {}
    for old in known:
        if old.id not in taken:
            by_name.setdefault(old.name.casefold(), []).append(old)
    for index, new in enumerate(listed):
        namesakes = [] if found[index] else by_name.get(new.name.casefold(), [])
        # Two products number one pupil differently, so another id counts against a namesake
        # only when it comes from the same kind of export.
        for old in namesakes:
            if not (new.id and old.school_id and new.columns.keys() == old.columns.keys()):
                found[index] = old
                namesakes.remove(old)
                break
    return found


def _labelled(pupils: Sequence[Member], before: Iterable[Member]) -> tuple[Member, ...]:
    """Those who had a label keep it, so that a newcomer never takes a namesake's."""
    had = {(old.id, old.label) for old in before}
    taken = {TABLE.casefold()}
    labels = {}
    for pupil in sorted(pupils, key=lambda pupil: (pupil.id, pupil.label) not in had):
        label, numbers = clean_name(pupil.label), count(2)
        while label.casefold() in taken:
            label = f"{pupil.name[: LONGEST_NAME - 7]} ({next(numbers)})"
        taken.add(label.casefold())
        labels[pupil.id] = label
    return tuple(replace(pupil, label=labels[pupil.id]) for pupil in pupils)
