"""Renaming, merging and deleting pupils and classes, in every stored file that names them."""

import json
import os
import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ..engine.errors import BoxgamesError, FileError, SetupError, quoted
from ..engine.files import read_bytes, write_bytes
from ..engine.seats import TABLE, clean_name
from ..engine.shapes import Json
from ..match.saves import SAVE, match_from_json
from ..match.store import Store
from .checks import CHECK
from .classes import ATTENDANCE, Member, SchoolClass, read_class, save_class
from .progress.record import REMOVED, Record, match_paths, read_record
from .renaming import Change, mentions, rename_in_save, replace_names

GONE = "Former pupil"
_GRADEBOOK_NAMES = ("Student", "Student Name", "LastName", "FirstName")


def rename_pupil(store: Store, class_id: str, pupil: str, name: str) -> list[str]:
    """An empty `class_id` means the games with no class. Gives what is left for her to do."""
    files = _Files.of(store, class_id)
    old, name = files.member(pupil), clean_name(name)
    taken = {p.label.casefold() for p in files.record.present if p.id != pupil}
    if name.casefold() in taken | {TABLE.casefold()}:
        raise SetupError(f"{quoted(name)} is taken. Add an initial, or merge the two pupils.")
    columns = {key: cell for key, cell in old.columns.items() if key not in _GRADEBOOK_NAMES}
    new = replace(old, name=name, label=name, columns=columns)
    return files.change(old, new)


def merge_pupils(store: Store, class_id: str, pupil: str, into: str) -> list[str]:
    """One pupil was listed twice. Where both have answers to a check, those of `into` stay."""
    files = _Files.of(store, class_id)
    old, kept = files.member(pupil), files.member(into)
    if old.id == kept.id:
        raise SetupError("A pupil cannot be merged with themselves. Choose two pupils.")
    ids = {key: cell for key, cell in old.columns.items() if key not in _GRADEBOOK_NAMES}
    new = replace(kept, school_id=kept.school_id or old.school_id, columns=ids | dict(kept.columns))
    return files.change(old, new)


def delete_pupil(store: Store, class_id: str, pupil: str) -> list[str]:
    """Their seat stays in old games, with no name, so that the others' record still replays."""
    files = _Files.of(store, class_id)
    return files.change(files.member(pupil), None)


def delete_class(store: Store, class_id: str) -> list[str]:
    """Its whole folder goes, and its pupils' names go from the games with no class."""
    folder = store.class_folder(class_id)
    record, outside = read_record(folder), _Files.of(store, "")
    try:
        if os.path.exists(folder):
            shutil.rmtree(folder)
    except OSError as error:
        raise FileError(f"Cannot delete the class: {error.strerror}. Check its folder.") from error
    notes = [note for pupil in record.pupils.values() for note in outside.change(pupil, None)]
    _edit(store.root / "choices.json", lambda choices: _without_class(choices, class_id))
    return list(dict.fromkeys(notes))


@dataclass(frozen=True)
class _Files:
    """The files in which a class's pupils may be named: its own, and those of no class."""

    store: Store
    record: Record

    @classmethod
    def of(cls, store: Store, class_id: str) -> "_Files":
        if class_id:
            read_class(store.class_folder(class_id))
        return cls(store, read_record(store.class_folder(class_id) if class_id else store.root))

    def member(self, pupil: str) -> Member:
        if pupil not in self.record.pupils:
            raise SetupError("That pupil is not here any more. Choose another.")
        return self.record.pupils[pupil]

    def change(self, old: Member, new: Member | None) -> list[str]:
        """The class list goes last, so that a change that fails half-way can be made again."""
        folder = self.record.folder
        others = [p for p in self.record.pupils.values() if p.id != old.id]
        namesake = any(p.name.casefold() == old.name.casefold() for p in others)
        spellings = [old.label, old.name, *map(old.columns.get, ("Student", "Student Name"))]
        names = {old.label} if namesake else set(filter(None, spellings))
        listed = read_class(folder) if self.record.listed else None
        ids = {p.id for p in (*listed.pupils, *listed.former)} if listed else set()
        new_id = REMOVED if new is None else new.id if new.id in ids else None
        change = Change(
            old.id, frozenset(names), new.label if new else GONE, new_id, frozenset(ids)
        )
        saves = {path for place in (folder, self.store.root) for path in match_paths(place)}
        damaged = [path for path in sorted(saves) if not _rewrite_save(path, change)]
        if new_id != old.id:
            _move_entries(folder.glob("attendance/*.json"), "present", old.id, new_id, max)
            _move_entries(folder.glob("checks/*.json"), "answers", old.id, new_id, lambda a, _: a)
        _edit(self.store.root / "choices.json", lambda choices: _rechosen(choices, change))
        for room in self.store.root.glob(".rooms/*.json"):
            _edit(room, lambda stored: _without_devices(stored, change))
        scraps = [path for path in self._all() if path.suffix in (".damaged", ".tmp")]
        for path in (*damaged, *scraps):
            _overwrite_names(path, change)
        if listed:
            save_class(self.store, _relisted(listed, old, new))
        living = [p.label for p in (*others, *filter(None, [new]))]
        return self._leftovers({n for n in names if not any(mentions(o, [n]) for o in living)})

    def _all(self) -> Iterator[Path]:
        classes = self.store.root / "classes"
        for path in sorted(self.store.root.rglob("*")):
            ours = self.record.listed and path.is_relative_to(self.record.folder)
            if path.is_file() and (ours or not path.is_relative_to(classes)):
                yield path

    def _leftovers(self, names: set[str]) -> list[str]:
        """A name may also be a card in her deck, or a word that was played. She is told where."""
        return [
            f"The name is still in {path.relative_to(self.store.root).as_posix()}, as a card, a "
            "word or other text. If it means the pupil there, delete that deck, game or file."
            for path in self._all()
            if mentions(_text(path), _as_stored(names), any_case=False)
        ]


def _rewrite_save(path: Path, change: Change) -> bool:
    """False if it is damaged. A save is replaced only by one that replays."""
    try:
        save = SAVE.read(path)
        if not change.may_concern(save):
            return True
        match_from_json(save, path.name)
    except BoxgamesError:
        return False
    renamed = rename_in_save(save, change)
    if renamed != save:
        match_from_json(renamed, path.name)
        SAVE.write(path, renamed)
    return True


def _move_entries(
    paths: Iterable[Path], key: str, old: str, new: str | None, both: Callable[..., object]
) -> None:
    def moved(document: Json) -> Json:
        entries = dict(document[key])
        if old in entries:
            theirs = entries.pop(old)
            if new and new != REMOVED:
                entries[new] = both(entries[new], theirs) if new in entries else theirs
        return document | {key: entries}

    for path in paths:
        _edit(path, moved)


def _edit(path: Path, edit: Callable[[Json], Json]) -> None:
    """Change a file that can be read. One that cannot is searched for the name afterwards."""
    try:
        before = json.loads(read_bytes(path, max(CHECK.limit, ATTENDANCE.limit)))
        after = edit(before)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return
    if after != before:
        write_bytes(path, json.dumps(after, ensure_ascii=False).encode("utf-8"))


def _rechosen(choices: Json, change: Change) -> Json:
    """The set-up screen's last choices: the typed names are mended, and others forgotten."""
    kept = dict(choices)
    if text := choices.get("text"):
        lines = text.splitlines()
        if change.new_id == REMOVED:
            lines = [line for line in lines if not mentions(line, change.names)]
        kept["text"] = replace_names("\n".join(lines), change.names, change.name)
    for key in ("leader", "options"):
        if mentions(json.dumps(kept.get(key), ensure_ascii=False), _as_stored(change.names)):
            kept.pop(key, None)
    return kept


def _without_devices(room: Json, change: Change) -> Json:
    """A device that is known by the old name or id must join again."""
    gone = {change.old_id} - {change.new_id}
    kept = [d for d in room["devices"] if d["name"] not in change.names and d["pupil"] not in gone]
    return room | {"devices": kept}


def _without_class(choices: Json, class_id: str) -> Json:
    forgotten = ("class", "text", "leader", "options") if choices.get("class") == class_id else ()
    return {key: value for key, value in choices.items() if key not in forgotten}


def _relisted(listed: SchoolClass, old: Member, new: Member | None) -> SchoolClass:
    def changed(members: Sequence[Member]) -> tuple[Member, ...]:
        swapped = (new if new and member.id == new.id else member for member in members)
        return tuple(member for member in swapped if member is new or member.id != old.id)

    pupils, former = changed(listed.pupils), changed(listed.former)
    if new and new in former and old in listed.pupils:
        pupils, former = (*pupils, new), tuple(member for member in former if member != new)
    return replace(listed, pupils=pupils, former=former)


def _overwrite_names(path: Path, change: Change) -> None:
    """In a file that cannot be parsed, the name is replaced wherever it stands."""
    text = _text(path)
    (name,) = _as_stored([change.name])
    if (mended := replace_names(text, _as_stored(change.names), name)) != text:
        write_bytes(path, mended.encode("utf-8", "surrogateescape"))


def _as_stored(names: Iterable[str]) -> set[str]:
    return {json.dumps(name, ensure_ascii=False)[1:-1] for name in names}


def _text(path: Path) -> str:
    try:
        return read_bytes(path, 4 * SAVE.limit).decode("utf-8", "surrogateescape")
    except FileError:
        return ""
