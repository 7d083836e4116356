"""Whole worksheets, slides, exports and rosters, each with what it must give."""

import re
from pathlib import Path

import pytest

from boxgames import Deck
from boxgames.classroom.roster import Roster

LISTS = Path(__file__).parents[2] / "fixtures" / "lists"


def shapes(file):
    _, *parts = re.split(r"(?m)^@@ (\S+) \| (.*)\n", (LISTS / file).read_text(encoding="utf-8"))
    cases = zip(parts[::3], parts[1::3], parts[2::3], strict=True)
    return [pytest.param(text, expected, id=name) for name, expected, text in cases]


def shown(pairs):
    return "; ".join("=".join(filter(None, pair)) for pair in pairs)


@pytest.mark.parametrize(("text", "expected"), shapes("shapes-of-roots.txt"))
def test_roots(text, expected):
    assert shown((root.forms[0], root.meaning) for root in Deck.parse(text).roots) == expected


@pytest.mark.parametrize(("text", "expected"), shapes("shapes-of-classes.txt"))
def test_classes(text, expected):
    assert shown((pupil.name, pupil.id) for pupil in Roster.parse(text).pupils) == expected


@pytest.mark.parametrize(
    ("first", "doubted"), [("Blue Dolphins", True), ("John Smith", False), ("James", False)]
)
def test_a_first_line_that_may_be_a_title_is_kept_with_a_note(first, doubted):
    roster = Roster.parse(f"{first}\nMaya Patel\nLiam Chen")
    assert roster.pupils[0].name == first
    assert any("If it is a title" in note for note in roster.notes) == doubted
