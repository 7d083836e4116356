import pytest

from boxgames.words.crude import is_crude
from boxgames.words.lexicon import lookup
from boxgames.words.spelling import suggestions


@pytest.mark.parametrize(
    "text",
    [
        "Shit",
        "a load of CRAP!",
        "bullshitting",
        "sh1t",
        "a$$",
        "f*ck",
        "f.u.c.k",
        "shiiiit",
        "shït",
    ],
)
def test_crude_words_and_thin_disguises(text):
    assert is_crude(text)
    assert lookup(text) is None


@pytest.mark.parametrize(
    "text",
    ["class", "assess", "cockpit", "title", "spicy", "swanky", "wristwatch", "shiitake", "raccoon"],
)
def test_innocent_words_are_unharmed(text):
    assert not is_crude(text)
    assert lookup(text)


@pytest.mark.parametrize(
    "text", ["", "Scunthorpe", "It is as big as a bus", "Room 455", "this hit me", "*****", "A B C"]
)
def test_innocent_text_is_unharmed(text):
    assert not is_crude(text)


@pytest.mark.parametrize(("typed", "never"), [("bitcj", "bitch"), ("pennis", "penis")])
def test_nothing_crude_or_delicate_is_suggested(typed, never):
    assert never not in suggestions(typed, count=100)
