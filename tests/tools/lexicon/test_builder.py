"""The builder, on a few made-up sources and on the shipped data that it should have made."""

import pytest

from boxgames.words.lexicon import lookup
from boxgames.words.morphemes import morphemes
from tools.lexicon import corrections, score
from tools.lexicon.analyse import Analyser
from tools.lexicon.history import History, folded, romanised
from tools.lexicon.sources import Sources

HISTORIES = {
    "export": History(ancestors=[("Latin", "exportare")]),
    "exporter": History(bases=["export"]),
    "exporting": History(),
    "pedal": History(ancestors=[("Latin", "pes")]),
    "petal": History(ancestors=[("Greek", "petalon")]),
    "moth": History(ancestors=[("Old English", "moththe")]),
    "mother": History(ancestors=[("Old English", "modor")]),
    "hypothermia": History(),
}


def analyser(**corrected):
    levels = dict.fromkeys(HISTORIES, 20)
    sources = Sources(dict.fromkeys(HISTORIES, 4.0), levels, set(), HISTORIES, set(), {}, {})
    known = corrections.Corrections(dict(morphemes()))
    known.etyma.update({"port.carry": ["portare"], "ped.foot": ["pes"], "ped.child": ["pais"]})
    for table, entries in corrected.items():
        getattr(known, table).update(entries)
    return Analyser(sources, known)


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("export", "ex.out port.carry"),
        ("exporter", "ex.out port.carry er.doer"),
        ("exporting", "ex.out port.carry"),
        ("pedal", "ped.foot al.relating"),
        ("hypothermia", "hypo.under therm.heat ia.condition"),
        ("mother", ""),
    ],
)
def test_parts_follow_from_history(word, expected):
    assert [piece.id for piece in analyser()(word).pieces] == expected.split()


def test_a_greek_word_has_no_latin_root():
    assert "pet.seek" not in analyser()("petal").ids


def test_a_correction_reaches_derived_words():
    analyse = analyser(has={"export": ["port.harbour"]}, lacks={"export": ["port.carry"]})
    assert analyse("exporter").ids == {"ex.out", "port.harbour", "er.doer"}


def test_greek_is_compared_in_one_spelling():
    assert folded(romanised("ὕδωρ")) == folded("hydor")
    assert folded(romanised("χρόνος")) == folded("chronos")


def test_the_shipped_data_has_every_correction():
    known = corrections.load()
    missing = [
        (name, text)
        for text, names in known.has.items()
        if (word := lookup(text))
        for name in set(names) - {part.id for part in (*word.parts, *word.buried)}
    ]
    assert missing == []


@pytest.mark.parametrize("sample", ["first_sample.tsv", "second_sample.tsv"])
def test_the_referee_meets_its_targets(sample):
    tally, notes = score.mistakes(corrections.HERE / sample)
    assert tally["wrong"] <= 0.02 * tally.total(), notes
    assert tally["table"] <= 0.05 * tally.total(), notes
