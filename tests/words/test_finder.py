from hypothesis import given
from hypothesis import strategies as st

from boxgames.words.cards import Card
from boxgames.words.finder import cards_in, find_words
from boxgames.words.lexicon import family
from boxgames.words.morphemes import card_for, morphemes
from boxgames.words.referee import rule


def cards(names):
    return [card_for(morphemes()[name]) for name in names.split()]


PORT = cards("port.carry")[0]
SOME = cards(
    "port.carry re.again ion.act trans.across in.not able.can spect.look cid.cut al.relating"
)
OWN = Card("own.wind", "root", ("wind",), "turn", "", examples=("rewinds", "window"))


def slots(finds):
    return {find.word: find.slots for find in finds}


def test_a_word_uses_every_card_it_can_and_one_of_two_copies():
    found = slots(find_words(PORT, cards("ion.act re.again trans.across re.again")))
    assert found["transportation"] == (0, 2)
    assert found["report"] == (1,)


def test_played_words_and_rare_words_are_left_out():
    grid = cards("re.again")
    assert "report" not in slots(find_words(PORT, grid, played=["Reported"]))
    assert len(find_words(PORT, grid, min_zipf=0)) > len(find_words(PORT, grid))


def test_a_teachers_examples_are_found_from_either_side():
    (again,) = cards("re.again")
    assert slots(find_words(OWN, [PORT, again])) == {"rewinds": (1,)}
    assert slots(find_words(again, [PORT, OWN]))["rewinds"] == (1,)
    assert find_words(OWN, [again], played=["rewind"]) == []


@given(st.sampled_from([*SOME, OWN]), st.lists(st.sampled_from([*SOME, OWN]), max_size=8))
def test_the_referee_accepts_what_is_found(drawn, grid):
    finds = find_words(drawn, grid)
    assert [find.zipf for find in finds] == sorted((find.zipf for find in finds), reverse=True)
    for find in finds[:10]:
        assert rule(find.word, [drawn, *(grid[slot] for slot in find.slots)]).answer == "yes"


def test_nothing_familiar_is_missed():
    expected = [
        word.word
        for word in family(PORT.id)
        if word.zipf >= 3 and any(rule(word.word, [PORT, c]).answer == "yes" for c in SOME[1:4])
    ]
    assert [find.word for find in find_words(PORT, SOME[1:4])] == expected


def test_cards_are_picked_by_origin_and_then_by_letters():
    assert cards_in("Illegal", cards("in.into in.not leg.law port.carry")) == (1, 2)
    assert cards_in("carpet", cards("re.again pet.seek")) == (1,)
    assert cards_in("report", cards("re.again re.again")) == (0,)
    assert cards_in("", SOME) == ()
