from xml.etree import ElementTree

import pytest

import boxgames
from boxgames.hosts.notebook.still import HOW_TO_PLAY, still

NAMES = ["<b>Ada</b>", 'Ben "&" Co', "Cy"]


def texts(widget):
    picture = ElementTree.fromstring(still(widget._desk)["image/svg+xml"])
    return [text.text for text in picture.findall(".//{*}text") if text.text]


def test_the_storage_is_drawn_with_its_names_as_text():
    game = boxgames.InsideTheBox(NAMES, seed=7)
    packages = {package["name"] for package in game.view["table"]["board"]["storage"]}
    assert {*packages, *(f"0 · {name}" for name in NAMES)} <= set(texts(game))
    assert still(game._desk)["image/svg+xml"].count("<path") > len(packages)
    assert "<b>" not in still(game._desk)["text/html"]


def test_the_grid_is_drawn():
    game = boxgames.Box(NAMES, seed=7)
    assert {card["forms"][0] for card in game.view["table"]["board"]["grid"]} <= set(texts(game))


@pytest.mark.parametrize("make", [boxgames.play, lambda: boxgames.Box(NAMES)])
def test_a_notebooks_output_carries_the_picture_and_says_how_to_play(make):
    widget = make()
    data, _ = widget._repr_mimebundle_()
    assert HOW_TO_PLAY in data["image/svg+xml"]
    assert HOW_TO_PLAY in data["text/html"]
    assert "application/vnd.jupyter.widget-view+json" in data
