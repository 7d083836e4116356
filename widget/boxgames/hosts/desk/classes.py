"""Requests about class lists and saved classes."""

from ...classroom.class_drafts import Draft, draft_class
from ...classroom.classes import SchoolClass, read_class, save_class, saved_classes
from ...classroom.roster import Pupil, Roster
from ...engine.errors import SetupError
from ...engine.seats import clean_name
from ...engine.shapes import Json, expect, list_of, need, optional
from .desk import Desk
from .uploads import uploaded


def draft(desk: Desk, choices: Json) -> Draft:
    return draft_class(
        optional(choices, "text", str, ""),
        saved_classes(desk.store)[0],
        picked=optional(choices, "class", str, ""),
        name=optional(choices, "name", str, ""),
        imported=[_pupil(item) for item in list_of(choices, "imported", dict)],
    )


def entry(school_class: SchoolClass) -> Json:
    """A class as the screen lists it, with the text for its box of names."""
    text = "\n".join(pupil.label for pupil in school_class.pupils)
    return {"id": school_class.id, "name": school_class.name, "text": text}


def _read(desk: Desk, request: Json) -> Json:
    roster = Roster.parse(*uploaded(request))
    return roster.to_json() | {"text": entry(SchoolClass("").with_list(roster.pupils))["text"]}


def _save(desk: Desk, request: Json) -> Json:
    drafted = draft(desk, request).school_class
    if not drafted.pupils:
        raise SetupError("There are no names to save. Type or paste some first.")
    return entry(save_class(desk.store, drafted))


def _away(desk: Desk, request: Json) -> list[str]:
    """The pupils of the class in play who are in no team."""
    match = desk.playing().match
    if not match.class_id:
        return []
    playing = {player.pupil for player in match.lineup.players}
    pupils = read_class(desk.store.class_folder(match.class_id)).pupils
    return [pupil.label for pupil in pupils if pupil.id not in playing]


def _delete(desk: Desk, request: Json) -> list[str]:
    from ...classroom.privacy import delete_class

    return delete_class(desk.store, need(request, "class", str))


def _pupil(data: Json) -> Pupil:
    columns = optional(data, "columns", dict, {})
    return Pupil(
        clean_name(need(data, "name", str)),
        optional(data, "id", str, "") or None,
        {heading: expect(cell, str, "A cell") for heading, cell in columns.items()},
    )


REQUESTS = {"read": _read, "save": _save, "away": _away, "delete": _delete}
