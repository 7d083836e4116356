from xml.etree import ElementTree

import pytest

from boxgames.engine.errors import SetupError
from boxgames.words.morphemes import morphemes
from boxgames.words.tree import tree


def test_a_family_as_a_picture_and_as_text():
    family = tree("Port")
    picture = ElementTree.fromstring(family._repr_svg_())
    assert "transport" in ["".join(text.itertext()) for text in picture.findall(".//{*}text")]
    assert picture.findall(".//*[@id]") == []
    assert repr(family).startswith("PORT: carry (Latin portare)")


def test_a_meaning_picks_a_look_alike():
    assert "pedal" in repr(tree("ped"))
    assert "pediatric" in repr(tree("ped", "child"))


def test_errors_name_the_remedy():
    with pytest.raises(SetupError, match="Try one such as"):
        tree("zzz")
    with pytest.raises(SetupError, match="foot; child"):
        tree("ped", "bicycle")


@pytest.mark.slow
def test_every_morpheme_can_be_drawn():
    for name in morphemes():
        assert ElementTree.fromstring(tree(name)._repr_svg_()).get("role") == "img"
