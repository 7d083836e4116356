"""Root lists in columns: spreadsheets, pasted tables, and Quizlet and Anki exports."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, pairwise, zip_longest

from .lines import BREAK, MAX_LINES, SAMPLE, Line, Report, most, some_of, tidy, unmarked, words_of
from .meanings import explains
from .root_lines import is_heading, listed, records, split_head
from .spellings import akin, is_known, read_spellings
from .tables import Row, find_header, sample_of, split_rows, unquoted
from .text import without_html

MAX_COLUMNS = 50

_ROLES = {
    "meaning": r".*(?:mean(?:ing|s)|definition|translation).*|def|back|gloss|english|answer",
    "examples": r".*(?:example|sample|derivative).*|(?:related|key|english)words?|wordfamily|eg",
    "origin": r".*(?:origin|language|etymology).*|source|from|(?:greek|latin|or|g|l){2,3}",
    "root": r"(?:greek|latin|and|or|word|the)*+"
    r"(?:(?:root|prefix|suffix|affix|stem|base|morpheme|part|element)(?:e?s)?(?:or|and)?)++"
    r"(?:words?|forms?)?|combiningforms?|spellings?|front",
    "word": r"(?:vocab|vocabulary|spelling)?(?:words?|terms?)|vocab|vocabulary",
    "kind": r"type|kind",
}
_PATTERNS = {role: re.compile(pattern) for role, pattern in _ROLES.items()}
_ANKI = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|(?:notetype|deck|tags|guid) column):(.*)", re.I
)
_ANKI_SEPARATORS = {
    "comma": ",",
    "semicolon": ";",
    "tab": "\t",
    "space": " ",
    "pipe": "|",
    "colon": ":",
}


@dataclass(frozen=True)
class Record:
    """A typed line, or a root's cell and the cells that go with it, each with its role if known."""

    line: Line
    text: str
    cells: tuple[tuple[str, str], ...] = ()


def role_of(heading: str) -> str:
    key = "".join(words_of(heading)) if len(heading) < 50 else ""
    return next((role for role, pattern in _PATTERNS.items() if pattern.fullmatch(key)), "")


def to_records(lines: Sequence[Line], report: Report) -> Iterator[Record]:
    lines = _from_flashcards(lines, report)
    if found := find_header(lines, _header_score):
        above, header, rows = found
        report.skip(header.line, "column headings")
        heads = ((split_head(text := unmarked(line.text)) or [text])[0] for line in above)
        if any(is_known(read_spellings(head)) and not is_heading(head) for head in heads):
            return chain(_without_header(above, report), _with_header(header, rows, report))
        for line in above:
            report.skip(line, "above the column headings")
        return _with_header(header, rows, report)
    return _sideways(lines, report) or _without_header(lines, report)


def _from_flashcards(lines: Sequence[Line], report: Report) -> list[Line]:
    """Obey Anki's #settings, and take the markup off the cards."""
    settings, count = {}, 0
    while count < len(lines) and (found := _ANKI.match(lines[count].text.strip('"'))):
        settings[found[1].lower()] = found[2]
        report.skip(lines[count], "a setting for Anki")
        count += 1
    if not settings:
        return [Line(line.number, without_html(line.text)) for line in lines]
    named = settings.get("separator", "")
    separator = _ANKI_SEPARATORS.get("".join(words_of(named)), named[:1])
    body = lines[count:]
    if not separator or not any(separator in line.text for line in body[:SAMPLE]):
        separator = max("\t;,|", key=lambda mark: sum(mark in line.text for line in body[:SAMPLE]))
    unused = {"".join(words_of(value)) for key, value in settings.items() if key.endswith("column")}
    if "columns" in settings:
        body = [Line(lines[count - 1].number, settings["columns"]), *body]
    cards = []
    for row in split_rows(body, separator):
        cells = (cell for at, cell in enumerate(row.cells, 1) if str(at) not in unused)
        text = "\t".join(without_html(cell).replace("\n", BREAK).strip() for cell in cells)
        cards.append(Line(row.line.number, text))
    return cards


def _header_score(cells: list[str]) -> int:
    roles = [role for cell in cells if (role := role_of(cell))]
    is_header = len(roles) > 1 and ("root" in roles or "word" in roles)
    typed = any(re.search(r"[:=–]\s?\w| - ", cell) for cell in cells if role_of(cell))
    return int(is_header and not typed and not _is_meaning(cells[1], cells[0]))


def _with_header(header: Row, rows: Iterator[Row], report: Report) -> Iterator[Record]:
    headings = header.cells[:MAX_COLUMNS]
    roles = [role_of(heading) for heading in headings]
    word_role = "examples" if "root" in roles else "root"
    roles = [word_role if role == "word" else role for role in roles]
    others = [at for at, role in enumerate(roles) if not role and words_of(headings[at])]
    if "meaning" in roles and others:
        unused = [tidy(headings[at]) for at in others]
        report.notes.append(f"These columns were not used: {some_of(unused)}.")
    starts = [at for at, role in enumerate(roles) if role == "root"] or [0]
    used = [
        at for at, role in enumerate(roles) if role or ("meaning" not in roles and at > starts[0])
    ]
    for row in rows:
        filled = [cell for cell in row.cells[:MAX_COLUMNS] if cell.strip()]
        if _header_score(filled):
            report.skip(row.line, "column headings")
        elif not any(map(row.cell, [0, *used])):
            report.skip(row.line, "it has no root")
        elif len(filled) == 1 and any(map(row.cell, [0, *starts])):
            yield Record(row.line, filled[0])
        else:
            for start, columns in _blocks(starts, len(roles)):
                cells = [(roles[at], row.cell(at)) for at in columns if at in used]
                if columns and columns[-1] == len(roles) - 1 and len(row.cells) > len(roles):
                    # Commas that were not quoted ran the last cell over.
                    cells.append((roles[-1], ", ".join(row.cells[len(roles) : MAX_COLUMNS])))
                if start == starts[0] or row.cell(start):
                    yield Record(row.line, row.cell(start), tuple(c for c in cells if c[1]))


def _blocks(starts: list[int], width: int) -> Iterator[tuple[int, list[int]]]:
    """Each column of roots with the columns that belong to it: tables may stand side by side."""
    for start, end in pairwise([*starts, max(width, starts[-1] + 1)]):
        yield start, [at for at in range(0 if start == starts[0] else start, end) if at != start]


def _sideways(lines: Sequence[Line], report: Report) -> Iterator[Record] | None:
    """A table whose headings run down its first column."""
    for separator in "\t;," if 1 < len(lines) < 8 else "":
        rows = [row for row in split_rows(lines, separator) if role_of(row.cell(0))]
        roles = [role_of(row.cell(0)) for row in rows]
        if roles[:1] == ["root"] and "meaning" in roles and len(set(roles)) == len(roles):
            for line in set(lines) - {row.line for row in rows}:
                report.skip(line, "not a row of the table")
            columns = zip_longest(*(row.cells[1:] for row in rows), fillvalue="")
            return (
                Record(rows[0].line, root, tuple(zip(roles[1:], cells, strict=True)))
                for root, *cells in columns
                if root.strip()
            )
    return None


def _without_header(lines: Sequence[Line], report: Report) -> Iterator[Record]:

    counts = [len(records(line.text, report)) for line in lines[:SAMPLE]]
    if max(counts, default=0) > 3 or most((count > 1 for count in counts), 0.3):
        pieces = (Line(line.number, text) for line in lines for text in records(line.text, report))
        lines = list(islice(pieces, MAX_LINES + 1))
        report.check_count(len(lines), MAX_LINES, "lines")
    separator = _separator(sample_of(lines))
    if separator is None:
        yield from (Record(line, unquoted(line.text)) for line in lines)
        return
    starts = _root_columns([_content(row) for row in split_rows(sample_of(lines), separator)])
    for row in split_rows(lines, separator):
        cells = _content(row)
        if len(cells) < 2 or len(cells) <= starts[0]:
            yield Record(row.line, "\t".join(cells))
        elif separator == "," and starts == [0] and '"' not in row.line.text:
            yield _comma_record(row.line, cells)
        else:
            for start, columns in _blocks([at for at in starts if at < len(cells)], len(cells)):
                if start and any(
                    _is_meaning(cells[at], cells[start]) for at in columns if at > start
                ):
                    columns = [at for at in columns if at > start]
                yield Record(row.line, cells[start], tuple(("", cells[at]) for at in columns))


def _comma_record(line: Line, cells: list[str]) -> Record:
    """With no quotes, a comma that has a space after it is part of its cell: “man, manu,hand”."""
    head, *rest = re.split(r",(?!\s)", line.text.strip(" ,"))
    if not rest or not read_spellings(unmarked(head)):
        head, *rest = cells
    return Record(line, head, tuple(("", cell) for cell in rest[:MAX_COLUMNS]))


def _content(row: Row) -> list[str]:
    """The cells that say something: not the empty ones, the bullets or the row's number."""
    cells = [cell.strip() for cell in row.cells[:MAX_COLUMNS]]
    while cells and not any(map(str.isalpha, unmarked(cells[0][:200] + "\t"))):
        del cells[0]
    return [cell for cell in cells if cell]


def _separator(lines: Sequence[Line]) -> str | None:
    for separator in "\t|;,":
        rows = [row for row in split_rows(lines, separator) if len(_content(row)) > 1]
        if len(rows) * 2 < len(lines) or not rows:
            continue
        if most(listed(row.line.text[:500], alone=len(rows) == 1) for row in rows):
            return None
        if separator == "|" and most(_bar_joins_spellings(row.line.text) for row in rows):
            continue
        if separator in "\t|":
            return None if most(split_head(_content(row)[0]) for row in rows) else separator
        tight = re.compile(rf'{separator}(?:\S|\s")')
        if most(tight.search(row.line.text) for row in rows) and not most(map(_is_typed, rows)):
            return separator
    return None


def _bar_joins_spellings(text: str) -> bool:
    parts = split_head(text)
    return parts is not None and "|" in parts[0].strip("| ")


def _is_typed(row: Row) -> bool:
    """Whether something other than the commas parts the root from its meaning."""
    head, rest = split_head(unmarked(row.line.text)) or ("", "")
    spellings = read_spellings(head) if '"' not in head else None
    return bool(
        spellings and rest and not explains(" ".join(spellings.forms[1:]), spellings.forms[0])
    )


def _is_meaning(text: str, root: str) -> bool:
    spellings = read_spellings(root)
    return spellings is not None and explains(text, spellings.forms[0])


def _root_columns(rows: list[list[str]]) -> list[int]:
    """The columns whose cells are mostly roots that another cell of the row explains."""
    rows = [cells for cells in rows if len(cells) > 1]
    scores = [0.0] * max(map(len, rows), default=1)
    for cells in rows:
        groups = [read_spellings(unmarked(cell)) for cell in cells]
        for at, group in enumerate(groups):
            before = groups[at - 1] if at else None
            if group and is_known(group) and not (before and akin(group.forms[0], before.forms)):
                nearby = cells[max(0, at - 1) : at] + cells[at + 1 : at + 3]
                scores[at] += 0.3 + 0.7 * any(explains(cell, group.forms[0]) for cell in nearby)
    best = max(range(len(scores)), key=scores.__getitem__)
    if any(role_of(cells[0]) == "meaning" for cells in rows):
        return [0]  # Each row names what it holds.
    if scores[best] <= 0.4 * len(rows) or scores[0] * 1.5 > scores[best]:
        best = 0
    starts = [best]
    for at in range(best + 2, len(scores) - 1):
        if at > starts[-1] + 1 and scores[at] > 0.5 * sum(len(cells) > at for cells in rows):
            starts.append(at)
    return starts
