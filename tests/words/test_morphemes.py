import re

import pytest

from boxgames.words.cards import Card
from boxgames.words.morphemes import card_for, matching, morphemes


def test_there_are_enough_and_each_is_whole():
    assert len(morphemes()) >= 500
    for name, morpheme in morphemes().items():
        assert re.fullmatch(rf"{morpheme.forms[0]}\.[a-z]+", name)
        assert all(re.fullmatch("[a-z]+", form) for form in morpheme.forms)
        assert morpheme.meaning and morpheme.source
        assert morpheme.origin in ("Latin", "Greek", "Old English")
        card = card_for(morpheme, 2)
        assert Card.from_json(card.to_json()) == card


@pytest.mark.parametrize(
    ("form", "likeliest"),
    [
        ("hydr", "hydr.water"),
        ("Hydro-", "hydr.water"),
        ("spectare", "spect.look"),
        ("-ology", "log.word"),
        ("ped", "ped.foot"),
        ("af", "ad.to"),
        ("-ment", "ment.result"),
        ("-or", "or.doer"),
        ("ceive", "cap.take"),
        ("dicto", "dict.say"),
    ],
)
def test_matching(form, likeliest):
    assert matching(form)[0].id == likeliest


def test_look_alikes_are_separate():
    assert {m.id for m in matching("ped")} == {"ped.foot", "ped.child"}
    assert {m.id for m in matching("in")} == {"in.not", "in.into"}


@pytest.mark.parametrize("form", ["", "-", "zzz", "水"])
def test_nothing_matches(form):
    assert matching(form) == []
