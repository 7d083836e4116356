"""Reading a class list, typed or in columns."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ...engine.errors import quoted
from .class_tables import Listed, bare_table, has_header, headed_table, roles_of
from .lines import MAX_FIELD, MAX_PUPILS, SAMPLE, TITLE, Line, Report, most, some_of, unmarked
from .names import (
    MAX_NAME,
    comma_parts,
    has_letters,
    has_title_word,
    is_id,
    is_label,
    is_teacher,
    reading_order,
    split_id,
    without_remark,
)
from .source import choose_sheet, open_source
from .tables import is_rule, unquoted
from .text import without_html

_BETWEEN_NAMES = re.compile(r'\s\d{1,3}+[.)]\s|[\t;|•\u2028]|(?<=[">]),|\s/\s')
_GROUP = re.compile(r"\b(?:team|table|group|row|boys|girls|students|pupils|names?)\b", re.I)
_AND = re.compile(r"(?:^|\s)(?:and|&)\s")
_AFTER_ID = re.compile(r"(?<=[^\W\d]\s)(\d{5,}+)\s(?!.*\d{5})[^,;]*+$")
"""The other columns of a printed roster: “Lovelace, Ada 100231 F 06”."""
_TITLE_MARKS = re.compile(r"^#++ |^\d++[A-Z]\d? |[a-z]: |['’]s [A-Z]|\b20\d\d\b|[!?]$")
_PARTICLES = ("de", "del", "da", "di", "du", "van", "von", "la", "le", "al", "el", "st.", "dos")


def read_class(data: str | bytes, report: Report) -> list[Listed]:
    lines = choose_sheet(open_source(data, report), has_header, report)
    lines = [Line(line.number, without_html(line.text).replace("**", "")) for line in lines]
    found = headed_table(lines, report) or bare_table(lines, report) or _typed(lines, report)
    pupils: list[Listed] = []
    seen: dict[tuple[str, str | None], int] = {}
    for pupil in found:
        key = (pupil.name.casefold(), pupil.id)
        if not has_letters(pupil.name):
            report.skip(pupil.line, "it has no name")
        elif pupil.name.startswith("#"):
            report.skip(pupil.line, "a comment or a spreadsheet's error, not a name")
        elif len(pupil.name) > MAX_NAME:
            report.skip(pupil.line, f"a name has at most {MAX_NAME} characters")
        elif pupil.id and is_id(pupil.id) and "+" not in pupil.id and key in seen:
            report.skip(pupil.line, f"the same name and ID as line {seen[key]}")
        else:
            seen[key] = pupil.line.number
            pupils.append(pupil)
            report.check_count(len(pupils), MAX_PUPILS, "pupils")
    if not pupils:
        raise report.nothing_found("names", "Ada Lovelace")
    report.notes.extend(_doubts(pupils))
    return pupils


def _doubts(pupils: list[Listed]) -> Iterator[str]:
    names = Counter(pupil.name for pupil in pupils)
    if shared := [name for name, count in names.items() if count > 1]:
        yield f"More than one pupil is called {some_of(shared)}. Each is kept."
    if run_on := [name for name in names if name.count(" ") > 5]:
        yield f"{some_of(run_on, 2)} was read as one name. Put commas or new lines between pupils."
    ids = Counter(pupil.id for pupil in pupils if pupil.id)
    if shared := [code for code, count in ids.items() if count > 1]:
        yield f"More than one pupil has the ID {some_of(shared)}. Check before exporting marks."
    if ids and (missing := [pupil.name for pupil in pupils if not pupil.id]):
        yield f"There is no ID for {some_of(missing)}."
    if rounded := [code for code in ids if re.fullmatch(r"\d[.,]\d++[Ee]\+\d++", code)]:
        yield (
            f"A spreadsheet has rounded the IDs {some_of(rounded, 2)}. "
            "Export the list again, and use it without opening it first."
        )


def _typed(lines: Sequence[Line], report: Report) -> Iterator[Listed]:
    lines = _below_titles(lines, report)
    texts = [(line, _content(line)) for line in lines]
    sample = [piece for _, text in texts[:SAMPLE] for piece in _pieces(text[:MAX_FIELD])]
    last_first = _is_last_first([piece for piece in sample if not is_label(piece)], report)
    for line, text in texts:
        label, colon, rest = text.partition(":")
        if colon and _heads_names(label, rest):
            report.skip(Line(line.number, label), "a heading")
            text = rest
        if is_rule(text) or _is_title(text):
            report.skip(line, TITLE)
            continue
        for piece in _pieces(text) or [""]:
            yield from _names_in(line, without_remark(piece, line, report), last_first)


def _below_titles(lines: Sequence[Line], report: Report) -> Sequence[Line]:
    """The lines from the first name on. Above it, a title need not have a title's words."""
    texts = [_content(line) for line in lines[:SAMPLE]]
    numbered = most(map(_is_marked, lines[:SAMPLE]))
    # Google Classroom's page of people lists the teachers first.
    staff = texts.index("Students") if texts[0] == "Teachers" and "Students" in texts else 0
    for top, (line, text) in enumerate(zip(lines[:-1], texts, strict=False)):
        label, colon, rest = text.partition(":")
        if colon and _heads_names(label, rest):
            return lines[top:]
        sure = (
            top < staff
            or numbered > _is_marked(line)
            or any(check(text) for check in (is_rule, _is_title, is_teacher))
            or is_rule(lines[top + 1].text)  # It is underlined.
            or (_TITLE_MARKS.search(unquoted(line.text)[:MAX_NAME]) and not split_id(text)[1])
        )
        signs = 2 if sure else _signs_of_title(lines[top:SAMPLE])
        if signs == 1:
            report.notes.append(f"{quoted(text)} was read as a pupil. If it is a title, remove it.")
        if signs < 2:
            return lines[top:]
        report.skip(line, TITLE)
    return lines[min(len(lines) - 1, SAMPLE) :]


def _signs_of_title(lines: Sequence[Line]) -> int:
    """In how many ways the first line is unlike all the names below it."""
    first, *texts = (_content(line)[:MAX_NAME] for line in lines)
    names = [text for text in texts if not _is_title(text)]
    if len(comma_parts(first)) > 2 or not names:
        return 0
    if len(names) == 1:
        return int("," not in first and len(comma_parts(names[0])) > 2)
    gaps = [below.number - above.number for above, below in pairwise(lines)]
    apart = gaps[0] > 1 and most((gap == 1 for gap in gaps[1:]), 0.75)
    orders = ([name.casefold() for name in (first, *names)], _surnames([first, *names]))
    return sum(
        (
            apart,
            apart and first.casefold().endswith("s"),
            has_title_word(first),
            _has_digits(first) and not any(map(_has_digits, names)) and not split_id(first)[1],
            first.isupper() and len(first) > 3 and not any(map(str.isupper, names)),
            "," not in first and all("," in name for name in names),
            first.count(" ") > 2 + max(name.count(" ") for name in names),
            len(names) > 5 and any(o[1:] == sorted(o[1:]) and o[0] > o[1] for o in orders),
        )
    )


def _has_digits(text: str) -> bool:
    return any(map(str.isdigit, text))


def _surnames(names: Sequence[str]) -> list[str]:
    return [name.casefold().rpartition(" ")[2] for name in names]


def _content(line: Line) -> str:
    text = unquoted(line.text)
    is_initial = text[:1].isalpha() and text[1:2] == "."
    text = text if is_initial else unquoted(unmarked(text))
    return _AFTER_ID.sub(r"\1", text) if len(text) < MAX_NAME else text


def _is_marked(line: Line) -> bool:
    return not unquoted(line.text).startswith(_content(line))


def _heads_names(label: str, rest: str) -> bool:
    """“Red team: Ada, Ben”, but not “Teacher: Ms. Lee” or “007: Lovelace, Ada”."""
    if rest.startswith(",") or "teacher" in label[:MAX_NAME].lower():
        return False
    if _GROUP.search(label[:MAX_NAME]):
        return has_letters(rest)
    many = len(comma_parts(rest[:MAX_FIELD])) > 2
    return many and not is_id(label.strip()) and not is_label(rest)


def _is_title(text: str) -> bool:
    if len(text) > MAX_NAME:
        return False
    name, code = split_id(text)
    return (
        text.endswith(":")
        or bool(roles_of([text]))
        or (is_label(text) and (code is None or is_label(name) or code.startswith("20")))
    )


def _pieces(text: str) -> list[str]:
    """The parts of a line that are surely different pupils. An ID stays with its name."""
    pieces: list[str] = []
    columns = re.split(" {3,}+", text[:MAX_FIELD])
    if len(text) < MAX_FIELD and all(" " in column for column in columns):
        text = "\t".join(columns)
    for piece in filter(None, map(unquoted, _BETWEEN_NAMES.split(text))):
        if pieces and is_id(piece) != is_id(pieces[-1]) and not split_id(pieces[-1])[1]:
            pieces[-1] += f" {piece}"
        else:
            pieces.append(piece)
        if len(pieces) > MAX_PUPILS:
            break
    return pieces


def _is_last_first(pieces: list[str], report: Report) -> bool:
    """Whether one comma parts a surname from a first name, and not two pupils."""
    listed = [parts for piece in pieces if len(parts := comma_parts(split_id(piece)[0])) > 1]
    pairs = [parts for parts in listed if len(parts) == 2]
    if not pairs:
        return False
    whole = [
        all(" " in part for part in parts) and parts[0].split()[0].casefold() not in _PARTICLES
        for parts in pairs
    ]
    last_first = len(pairs) * 2 > len(listed) and not (all(whole) and len(pieces) < 3)
    if len(pieces) < 3 or all(whole) or len(pairs) < len(listed):
        example = ", ".join(pairs[0])
        reading = f"one pupil, {quoted(reading_order(example))}" if last_first else "two pupils"
        report.notes.append(
            f"{quoted(example)} was read as {reading}. "
            "If that is wrong, put each pupil on a line, first name first."
        )
    return last_first


def _names_in(line: Line, piece: str, last_first: bool) -> Iterator[Listed]:
    name, code = split_id(piece)
    last_first, name = last_first or unquoted(name) != name, unquoted(name)
    parts = comma_parts(name)
    if len(parts) == 2 and last_first and not _AND.search(name) and not split_id(parts[0])[1]:
        yield Listed(line, reading_order(name), code)
    elif len(parts) < 2 and not _AND.search(name) and len(piece) <= MAX_FIELD:
        yield Listed(line, name, code)
    else:
        for part in comma_parts(piece.removesuffix(".")):
            for text in filter(None, _AND.split(part)):
                yield Listed(line, *split_id(text))
