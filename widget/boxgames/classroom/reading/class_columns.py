"""Class lists in columns with no headings: the content tells what each column is."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from ...engine.errors import quoted
from .lines import SAMPLE, TITLE, Line, Report, most, some_of, tidy
from .names import (
    Listed,
    comma_parts,
    has_letters,
    is_id,
    is_label,
    plain_id,
    reading_order,
    without_remark,
)
from .tables import Row, columns_of, sample_of, split_rows


def bare_table(lines: Sequence[Line], report: Report) -> Iterator[Listed] | None:
    """Columns with no headings, told apart by what they hold."""
    for separator in "\t|;,":
        sample = [row for row in split_rows(sample_of(lines), separator) if len(_filled(row)) > 1]
        if len(sample) < 2 or len(sample) * 2 <= len(lines[:SAMPLE]):
            continue
        if most(":" in row.cell(0) for row in sample):
            return None  # “Table 1: Ada, Ben”
        code = next((at for at, cells in enumerate(columns_of(sample)) if _holds_ids(cells)), None)
        sample = [row for row in sample if code is None or is_id(row.cell(code))]
        columns = columns_of(sample)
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
        pupil_id = plain_id(tidy(row.cell(code)))
        on_top = not started and (
            len(_filled(row)) < 2 or pupil_id.isalpha() or not all(map(row.cell, names))
        )
        if not is_id(pupil_id) and (is_label(name) or on_top):
            report.skip(row.line, TITLE)
        else:
            started = True
            yield Listed(row.line, without_remark(name, row.line, report), pupil_id or None)
