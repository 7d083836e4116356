"""A word with its parts, and how it is shown as a word sum."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, replace
from functools import cache
from html import escape

from ..engine.files import builtin_rows
from ..engine.shapes import Json

COLOURS = {"prefix": "#dbeafe", "root": "#fde68a", "suffix": "#d1fae5"}


@dataclass(frozen=True)
class Part:
    id: str
    text: str
    """As it is spelt in the word; its best-known spelling if the word has worn it away."""
    meaning: str
    kind: str
    origin: str
    forms: tuple[str, ...]

    def to_json(self) -> Json:
        return vars(self) | {"forms": list(self.forms)}


@dataclass(frozen=True, repr=False)
class Word:
    word: str
    lemma: str
    """The word without its inflection: "omit" for "omitting"."""
    zipf: float
    """How familiar the lemma is: 3 is once in a million words, 6 once in a thousand."""
    pieces: tuple[Part | str, ...]
    """The whole word in order: its parts, and any letters that belong to none."""
    buried: tuple[Part, ...]
    """Parts that it has by origin but does not show, as "chase" has cap, "take"."""
    settled: bool
    """Whether its make-up is known, so that it holds nothing but these parts."""
    source: str
    """Where it comes from, such as "Old Norse vindauga", if its parts do not say."""
    proper: bool

    @property
    def parts(self) -> tuple[Part, ...]:
        return tuple(piece for piece in self.pieces if isinstance(piece, Part))

    @property
    def definition(self) -> str:
        return _definitions().get(self.word) or _definitions().get(self.lemma, "")

    @property
    def sum(self) -> str:
        """The word sum: "trans (across) + port (carry)"."""
        terms = (f"{t.text} ({t.meaning})" if isinstance(t, Part) else t for t in self._terms())
        return " + ".join(terms)

    def to_json(self) -> Json:
        return {
            "word": self.word,
            "lemma": self.lemma,
            "settled": self.settled,
            "parts": [part.to_json() for part in (*self.parts, *self.buried)],
            "sum": self.sum,
            "definition": self.definition,
        }

    def __repr__(self) -> str:
        return f"{self.word} = {self.sum}" if self.parts else self.word

    def _terms(self) -> list[Part | str]:
        """The pieces, less stray joining letters and endings."""
        first, *rest = self.pieces
        return [first, *(piece for piece in rest if isinstance(piece, Part) or len(piece) > 2)]

    def _repr_html_(self) -> str:
        tiles = (
            f'<span style="display:inline-block;vertical-align:middle;text-align:center;'
            f'padding:6px 12px;margin:2px;border-radius:8px;background:{colour}">'
            f'<b style="font-size:1.4em">{escape(text)}</b><br>{escape(meaning)}</span>'
            for text, meaning, colour in (
                (t.text, t.meaning, COLOURS[t.kind]) if isinstance(t, Part) else (t, "", "#e5e7eb")
                for t in self._terms()
            )
        )
        note = self.definition or (f"From {self.source}." if self.source else "")
        return (
            '<div style="display:inline-block;padding:12px;border-radius:12px;background:#fff;'
            f'color:#1f2937;font:16px system-ui,sans-serif"><b style="font-size:1.4em">{self.word}'
            f"</b> = {' + '.join(tiles)}<div>{escape(note)}</div></div>"
        )


def explained_by(word: Word, ids: Container[str]) -> Word:
    """A word with two histories, told by the one that has these roots: "porter" by PORT, carry."""
    pieces, buried = list(word.pieces), list(word.buried)
    for place, piece in enumerate(word.pieces):
        if isinstance(piece, Part) and piece.id not in ids:
            twins = (p for p in buried if p.kind == piece.kind and piece.text in p.forms)
            if twin := next((part for part in twins if part.id in ids), None):
                pieces[place], buried[buried.index(twin)] = replace(twin, text=piece.text), piece
    return replace(word, pieces=tuple(pieces), buried=tuple(buried))


@cache
def _definitions() -> Mapping[str, str]:
    return {row["word"]: row["definition"] for row in builtin_rows("lexicon/definitions.tsv")}
