"""A teacher's lesson: her roots, her own packages and categories, and the cards they make."""

import base64
import re
import zlib
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from ..engine.errors import FileError, MalformedError, SetupError
from ..engine.files import Format, PathLike, read_bytes
from ..engine.shapes import Json, expect, list_of, need, optional
from ..games.inside_the_box.cards import Cards, Category, Package, standard_cards
from ..words.cards import Card
from .deck_summary import as_html
from .lesson_list import doubts, roots_from
from .reading.lines import MAX_BYTES, MAX_ROOTS, Report, Skipped, tidy
from .reading.own_cards import LONGEST, MAX_CARDS, has_own_cards, read_own_cards
from .reading.root_lists import has_roots, read_entries
from .reading.source import choose_sheet, open_source
from .reading.text import decode, visible
from .roots import Root, checked_text

if TYPE_CHECKING:
    from ..words.decks import Completion

FORMAT = Format("deck", "deck", version=1)
MAX_NAME = 100
MAX_LINK = 30_000
UNNAMED = "My roots"


@dataclass(frozen=True, repr=False)
class Deck:
    """Make one with `Deck.read` or `Deck.parse`. `Deck()` is the standard deck."""

    name: str = "Standard deck"
    roots: tuple[Root, ...] = ()
    _packages: tuple[Package, ...] = ()
    _categories: tuple[Category, ...] = ()
    _report: Report = field(default_factory=lambda: Report(""), compare=False)

    @staticmethod
    def lesson(name: str) -> "Deck":
        """One of the ready lessons, such as "numbers"."""
        from .lessons import lesson

        return lesson(name)

    @classmethod
    def read(cls, path: PathLike) -> "Deck":
        """Read a list of roots in any usual shape, or a saved deck."""
        return cls.parse(read_bytes(path, MAX_BYTES), Path(path).name)

    @classmethod
    def parse(cls, data: str | bytes, filename: str = "") -> "Deck":
        """Read pasted text, or the bytes of a file."""
        report = Report(filename or "The list")
        sheets = open_source(data, report)
        if re.match(r'\s*+\{\s*+(?:"|$)', sheets[0].lines[0].text):
            text = data if isinstance(data, str) else decode(data, report)
            return cls.from_json(FORMAT.loads(text, report.source))
        lines = choose_sheet(sheets, lambda lines: has_roots(lines) or has_own_cards(lines), report)
        lines, packages, categories = read_own_cards(lines, report)
        roots = roots_from(read_entries(lines, report), report)
        report.check_count(len(roots), MAX_ROOTS, "roots")
        if not (roots or packages or categories):
            raise report.nothing_found("roots", "port – carry")
        name = tidy(visible(Path(filename).stem))[:MAX_NAME].strip()
        return cls(name or UNNAMED, roots, packages, categories, report)

    @property
    def notes(self) -> tuple[str, ...]:
        """Doubts about the reading, and what she should check."""
        notes = [*self._report.notes, *doubts(self.roots)]
        if self._packages or self._categories:
            try:
                self.storage_cards().check()
            except SetupError as error:
                notes.append(f"Inside the Box cannot use these cards yet. {error}")
        return tuple(notes)

    @property
    def skipped(self) -> tuple[Skipped, ...]:
        """Each line that was left out, with its number, text and reason."""
        return self._report.skipped

    @property
    def cards(self) -> tuple[Card, ...]:
        """The BOX deck: her roots, completed with copies, affixes and partner roots."""
        return tuple(self._completion.cards)

    def storage_cards(self) -> Cards:
        """The cards for Inside the Box: her own if she gave any, or words built on her roots."""
        if self.roots and not self._packages:
            from ..games.inside_the_box.words import word_cards

            cards = word_cards(self._root_cards())
        else:
            cards = standard_cards()
        return Cards(self._packages or cards.packages, self._categories or cards.categories)

    def preview(self) -> Json:
        """What was understood, and how well it plays. Its roots are in the order of `to_json`'s."""
        return self.to_json() | {
            "roots": [root.preview() for root in self.roots],
            "cards": len(self.cards),
            "playable": self._completion.playable,
            "on_lesson": self._completion.on_lesson if self.roots else None,
            "advice": self._completion.advice,
            "notes": list(self.notes),
            "skipped": [skipped.to_json() for skipped in self.skipped],
        }

    def to_json(self) -> Json:
        return {
            "name": self.name,
            "roots": [root.to_json() for root in self.roots],
            "packages": [{"name": card.name, "emoji": card.emoji} for card in self._packages],
            "categories": [card.text for card in self._categories],
        }

    @classmethod
    def from_json(cls, data: Json) -> "Deck":
        """Check `to_json`'s data, with any corrections, and match its roots afresh."""
        data = expect(data, dict, "A deck")
        for key, limit in (
            ("roots", MAX_ROOTS),
            ("packages", MAX_CARDS),
            ("categories", MAX_CARDS),
        ):
            Report("The deck").check_count(len(optional(data, key, list, [])), limit, key)
        packages = tuple(
            Package(
                checked_text(need(item, "name", str), LONGEST["packages"], "A package"),
                emoji=checked_text(optional(item, "emoji", str, ""), 16, "An emoji"),
            )
            for item in list_of(data, "packages", dict)
        )
        categories = tuple(
            Category(checked_text(text, LONGEST["categories"], "A category"))
            for text in list_of(data, "categories", str)
        )
        if not all(card.name for card in packages) or not all(card.text for card in categories):
            raise MalformedError("A package or a category is blank. Fill it in, or remove it.")
        name = checked_text(optional(data, "name", str, ""), MAX_NAME, "A deck's name")
        roots = tuple(map(Root.from_json, list_of(data, "roots", dict)))
        return cls(name or UNNAMED, roots, packages, categories)

    def save(self, path: PathLike) -> None:
        FORMAT.write(path, self.to_json())

    def link_code(self) -> str:
        """The deck as text for a link, after `#deck=`. Skipped lines are no part of it."""
        roots = [{key: value for key, value in r.to_json().items() if value} for r in self.roots]
        packed = zlib.compress(FORMAT.dumps(self.to_json() | {"roots": roots}).encode("utf-8"), 9)
        code = base64.urlsafe_b64encode(packed).decode("ascii").rstrip("=")
        if len(code) > MAX_LINK:
            raise FileError("This deck is too large for a link. Save it, and send the file.")
        return code

    @classmethod
    def from_link_code(cls, code: str) -> "Deck":
        """The deck in a link's code, or in the whole link."""
        damaged = FileError("This deck's link is damaged or cut short. Ask for it again.")
        if len(expect(code, str, "A link")) > 2 * MAX_LINK:
            raise damaged
        unpacker = zlib.decompressobj()
        try:
            packed = base64.urlsafe_b64decode(code.rpartition("deck=")[2].strip() + "===")
            document = unpacker.decompress(packed, MAX_BYTES)
        except (ValueError, zlib.error):
            raise damaged from None
        if not unpacker.eof:
            raise damaged
        return cls.from_json(FORMAT.loads(document, "This link"))

    def __repr__(self) -> str:
        return f"<Deck {self.name!r}: {len(self.roots)} roots>"

    def _repr_html_(self) -> str:
        return as_html(self.preview())

    def _root_cards(self) -> list[Card]:
        """One card for each morpheme, though she may have listed its spellings apart."""
        cards: dict[str, Card] = {}
        for root in self.roots:
            for card in root.cards():
                if not root.morpheme and card.id in cards:  # Her own look-alikes stay apart.
                    card = replace(card, id=f"{card.id}.{len(cards)}")
                first = cards.setdefault(card.id, card)
                cards[card.id] = replace(
                    first,
                    forms=tuple(dict.fromkeys(first.forms + card.forms)),
                    examples=tuple(dict.fromkeys(first.examples + card.examples)),
                )
        return list(cards.values())

    @cached_property
    def _completion(self) -> "Completion":
        from ..words.decks import complete

        return complete(self._root_cards())
