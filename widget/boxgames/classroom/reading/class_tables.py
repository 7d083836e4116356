"""Class lists in columns: a gradebook's export, or a sheet with or without headings."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice

from ...engine.errors import FileError, quoted
from .lines import MAX_FIELD, SAMPLE, TITLE, Line, Report, most, some_of, tidy, words_of
from .names import comma_parts, has_letters, is_id, is_label, reading_order, without_remark
from .tables import MAX_COLUMNS, Row, find_header, is_rule, sample_of, split_rows

_OWNERS = r"(?:(?:students?|pupils?|learners?|childs?|legal|your)+)?"
# For each role, its headings with the spaces taken out, the most telling first.
_ROLES = {
    "first": [
        rf"{_OWNERS}(?:(?:first|given)(?:names?)?|(?:fore|christian|f)names?)",
        "pr[eé]nom|vorname",
    ],
    "last": [rf"{_OWNERS}(?:last|(?:last|family|sur|l)names?)", r"apellidos?|nachname"],
    "name": [
        rf"{_OWNERS}(?:full|display|sortable)?names?(?:lastfirst|firstlast|lf)?(?:mi?|middle)?",
        r"(?:names?of)?(?:student|pupil|learner|child|kid|scholar)s?(?:lastfirst)?",
        r"lastfirst(?:mi?|middle)?",
        r"lastnamefirstname|surnameforename|nombres?|nom|preferred(?:first)?name|nickname",
        r"(?:whatis|whats|(?:please)?(?:type|enter|write))?(?:your)?(?:firstandlast|full)?name|姓名",
    ],
    "id": [
        r"(?:school|students)?(?:student|pupil|learner|admission|adm?|roll)s?(?:id)?"
        r"(?:id|num|number|no|code)",
        r"id(?:num|number|no)?|canvasuserid|identifier|identifiant|学号",
        r"(?:sis|school|local|state|district|unique|perm|other)?(?:user|student)?id|upn|ssid|sid",
        rf"{_OWNERS}(?:school)?e?mail(?:address)?|(?:direcciónde)?correo(?:electrónico)?",
        r"username|(?:sis)?login(?:id)?",
        r"(?!.*(?:teacher|staff|parent|family|class|course|section|term|group|paid|valid)).{3,}id",
    ],
    "role": ["role"],
}
_PATTERNS = {role: [re.compile(text) for text in texts] for role, texts in _ROLES.items()}
_STAFF = re.compile(r"teacher|instructor|ta|aide|observer|designer|parent|guardian|administrator")
# What Canvas, PowerSchool and Google Classroom know a pupil by. Marks are never kept.
_KEPT = (
    *("Student", "LastName", "FirstName", "ID", "SIS User ID", "SIS Login ID", "Integration ID"),
    *("Root Account", "Section", "Student Num", "Student Name"),
    *("Last Name", "First Name", "Email Address"),
)
_KEPT_BY_KEY = {heading.casefold(): heading for heading in _KEPT}


@dataclass(frozen=True)
class Listed:
    """One name as the list gives it."""

    line: Line
    name: str
    id: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)


def roles_of(headings: Sequence[str]) -> dict[str, int]:
    """The column of each role. None at all, unless some column holds names."""
    keys = ["".join(words_of(heading[:60].replace("#", " no"))) for heading in headings]
    roles = {}
    for role, patterns in _PATTERNS.items():
        columns = (
            i for pattern in patterns for i, key in enumerate(keys) if pattern.fullmatch(key)
        )
        if (column := next(columns, None)) is not None:
            roles[role] = column
    if "first" in roles and "last" not in roles and "nom" in keys:  # Beside Prénom, a surname.
        roles["last"] = keys.index("nom")
    if "last" in roles and "first" not in roles and "name" in roles:
        roles["first"] = roles.pop("name")
    if "first" in roles and ("last" in roles or "name" not in roles):
        roles.pop("name", None)
    return roles if roles.keys() - {"id", "role"} else {}


def _header_score(cells: list[str]) -> int:
    roles = roles_of(cells)
    filled = sum(bool(cell.strip()) for cell in cells)
    if len(roles) == 1 and any(cell.strip().isdigit() or cell.endswith(":") for cell in cells[:2]):
        return 0  # “Students,28” is a fact about the class.
    return 2 * len(roles) + (filled > 1) if roles else 0


def has_header(lines: Sequence[Line]) -> bool:
    return find_header(lines, _header_score) is not None


def headed_table(lines: Sequence[Line], report: Report) -> Iterator[Listed] | None:
    if not (found := find_header(lines, _header_score)):
        _refuse_ids_alone(lines[0], report)
        return None
    above, header, rows = found
    for line in above:
        report.skip(line, "above the column headings")
    report.skip(header.line, "column headings")
    return _headed_rows(*_stacked(header, rows), report)


def _stacked(header: Row, rows: Iterator[Row]) -> tuple[Row, Iterator[Row]]:
    """Tables that stand side by side under the same headings, as one."""
    headings = [cell.strip() for cell in header.cells[:MAX_COLUMNS]]
    roles = roles_of(headings)
    width = next((at for at in range(1, len(headings)) if roles_of(headings[at:]) == roles), 0)
    if not width or any(headings[at] != headings[at + width] for at in roles.values()):
        return header, rows
    parts = (
        Row(row.line, cells)
        for row in rows
        for start in range(0, len(headings), width)
        if any(map(str.strip, cells := row.cells[start : start + width]))
    )
    return Row(header.line, headings[:width]), parts


def _refuse_ids_alone(first: Line, report: Report) -> None:
    cells = re.split(r"[,;\t]", first.text[:MAX_FIELD])
    keys = ["".join(words_of(cell)) for cell in cells]
    if any(pattern.fullmatch(key) for key in keys for pattern in _PATTERNS["id"][:2]):
        raise FileError(
            f"{report.source} has a column of IDs, but we cannot tell which column has the names. "
            f"On line {first.number}, head that column Name."
        )


def _headed_rows(header: Row, rows: Iterator[Row], report: Report) -> Iterator[Listed]:
    headings = [tidy(cell) for cell in header.cells[:200]]
    roles = roles_of(headings)
    sample = list(islice(rows, SAMPLE))
    numbers = None if "id" in roles else _long_numbers(sample)
    if numbers is not None and numbers < len(headings):
        roles["id"] = numbers
        report.notes.append(f"The column {quoted(header.cell(numbers))} was taken for the IDs.")
    kept: dict[str, int] = {}
    for column, heading in enumerate(headings):
        if heading.casefold() in _KEPT_BY_KEY:
            kept.setdefault(_KEPT_BY_KEY[heading.casefold()], column)
    started = False
    for row in chain(sample, rows):
        if "name" in roles:
            row = _rejoin_name(row, roles["name"], len(header.cells))
        cell = {role: tidy(row.cell(column)) for role, column in roles.items()}
        name = reading_order(cell.get("name", "")) or tidy(
            f"{cell.get('first', '')} {cell.get('last', '')}"
        )
        code = _plain_id(cell.get("id", ""))
        if is_rule(row.line.text):
            report.skip(row.line, "a ruled line")
        elif all(
            text.casefold() == headings[roles[role]].casefold() for role, text in cell.items()
        ):
            report.skip(row.line, "column headings")
        elif name.casefold() == "test student":
            report.skip(row.line, "the gradebook's test student")
        elif _STAFF.fullmatch(role := cell.get("role", "").casefold()):
            report.skip(row.line, f"the role is {quoted(role)}")
        elif (not is_id(code) and is_label(name)) or (not started and _is_about_marks(row, cell)):
            report.skip(row.line, "a heading or a total, not a pupil")
        else:
            started = True
            name = without_remark(name, row.line, report)
            columns = {heading: _plain_id(tidy(row.cell(at))) for heading, at in kept.items()}
            yield Listed(row.line, name, code or None, columns)


def _long_numbers(rows: Sequence[Row]) -> int | None:
    """The first column in which each row has a number of its own, too long for a mark."""
    for at, cells in enumerate(_columns(rows) if rows[1:] else []):
        if len(set(cells)) == len(cells) and all(
            re.fullmatch(r"0\d\d++|\d{5,}+", c) for c in cells
        ):
            return at
    return None


def _is_about_marks(row: Row, cell: Mapping[str, str]) -> bool:
    """Google Classroom's Date and Points rows in any language: a label, two blanks, figures."""
    labelled = cell.get("last") and cell.get("first") == cell.get("id") == ""
    return bool(labelled) and any(map(str.isdigit, row.line.text[:MAX_FIELD]))


def _rejoin_name(row: Row, column: int, width: int) -> Row:
    """Mend a row in which the comma of an unquoted “Last, First” made one cell too many."""
    cells = row.cells
    if len(cells) > max(width, column + 1) and "," in row.line.text and "," not in cells[column]:
        first = cells[column + 1]
        if has_letters(first) and not is_id(first.strip()):
            return Row(
                row.line, [*cells[:column], f"{cells[column]},{first}", *cells[column + 2 :]]
            )
    return row


def _plain_id(text: str) -> str:
    """An ID without what a spreadsheet adds: '007 to keep its zeros, or 731.0."""
    found = re.fullmatch(r"'?(\d++)(?:\.0++)?", text)
    return found[1] if found else text


def bare_table(lines: Sequence[Line], report: Report) -> Iterator[Listed] | None:
    """Columns with no headings, told apart by what they hold."""
    for separator in "\t|;,":
        sample = [row for row in split_rows(sample_of(lines), separator) if len(_filled(row)) > 1]
        if len(sample) < 2 or len(sample) * 2 <= len(lines[:SAMPLE]):
            continue
        if most(":" in row.cell(0) for row in sample):
            return None  # “Table 1: Ada, Ben”
        code = next((at for at, cells in enumerate(_columns(sample)) if _holds_ids(cells)), None)
        sample = [row for row in sample if code is None or is_id(row.cell(code))]
        columns = _columns(sample)
        names = [at for at, cells in enumerate(columns) if _holds_names(cells)]
        if not names:
            continue
        whole = most(" " in cell for cell in columns[names[0]])
        if whole and names[1:] and not most(" " in cell for cell in columns[names[1]]):
            if _holds_first_names(columns[names[1]]):  # “García López”, then “Ana”.
                whole = False
            else:
                names = names[:1]
        others = [at for at, cells in enumerate(columns) if at not in names and most(cells)]
        if others or (separator != "," and len(names) == 2):
            if whole and not others:
                return None  # Whole names side by side, as on a seating plan.
            names = names[: 1 if whole else 2]
            if len(names) == 2:
                names = _first_then_last(names, code, sample, separator, report)
            unused = [cells[0] for at, cells in enumerate(columns) if at not in (*names, code)]
            if unused := [
                tidy(cell) for cell in unused if has_letters(cell) or (code is None and cell)
            ]:
                report.notes.append(
                    f"The columns that start with {some_of(unused, 4)} were not used. "
                    "If one has names or IDs, add headings, such as Name and ID."
                )
            return _bare_rows(split_rows(lines, separator), names, code, report)
    return None


def _columns(rows: Sequence[Row]) -> list[list[str]]:
    width = min(max(len(row.cells) for row in rows), MAX_COLUMNS)
    return [[row.cell(at) for row in rows] for at in range(width)]


def _filled(row: Row) -> list[str]:
    return list(islice(filter(str.strip, row.cells), 2))


def _holds_names(cells: list[str]) -> bool:
    wordy = most(has_letters(cell) and not is_id(cell) and not is_label(cell) for cell in cells)
    return wordy and len(set(cells)) * 2 > len(cells) and not set(cells) <= set("MFXABCD")


def _holds_first_names(cells: list[str]) -> bool:
    """Unlike teams or user names, they seldom repeat and have capitals."""
    varied = len(set(cells)) > 0.7 * len(cells)
    return varied and most(len(cell) > 1 and not cell.islower() for cell in cells)


def _holds_ids(cells: list[str]) -> bool:
    codes = [cell for cell in cells if is_id(cell)]
    if most("@" in code for code in codes):
        return True
    return most(len(code) > 2 for code in codes) and len(set(codes)) * 2 > len(cells)


def _first_then_last(
    names: list[int], code: int | None, sample: list[Row], separator: str, report: Report
) -> list[int]:
    left = [row.cell(names[0]).casefold() for row in sample]
    in_address = [
        most(
            "@" in row.cell(code) and row.cell(code)[0] == row.cell(at)[:1].lower()
            for row in sample
        )
        for at in names
    ]
    if in_address[0] != in_address[1]:  # An address usually starts as the first name does.
        names = names if in_address[0] else names[::-1]
    elif separator in ",;" or (len(left) > 3 and left == sorted(left)):
        names = names[::-1]
    example = " ".join(sample[0].cell(column) for column in names)
    report.notes.append(
        f"No headings say which column has the first names, so the first pupil is "
        f"{quoted(example)}. If that is backwards, add the headings First name and Last name."
    )
    return names


def _bare_rows(
    rows: Iterator[Row], names: list[int], code: int | None, report: Report
) -> Iterator[Listed]:
    started = False
    for row in rows:
        parts = chain.from_iterable(comma_parts(tidy(row.cell(column))) for column in names)
        name = reading_order(row.cell(names[0])) if len(names) == 1 else " ".join(parts)
        pupil_id = _plain_id(tidy(row.cell(code)))
        on_top = not started and (
            len(_filled(row)) < 2 or pupil_id.isalpha() or not all(map(row.cell, names))
        )
        if not is_id(pupil_id) and (is_label(name) or on_top):
            report.skip(row.line, TITLE)
        else:
            started = True
            yield Listed(row.line, without_remark(name, row.line, report), pupil_id or None)
