"""Files as each release wrote them. They must open for good, so never rewrite one."""

import json
import shutil
from pathlib import Path

import pytest

from boxgames.match.saves import load_match
from boxgames.match.store import Store
from boxgames.table.key import Key
from tests.games.playing import play_randomly, scores

ROOT = Path(__file__).parent.parent
FORMATS = ROOT / "tests/fixtures/formats"
MATCHES = json.loads((FORMATS / "matches-1.expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", MATCHES)
def test_a_saved_game_stands_as_it_did_and_plays_on(name):
    match = load_match(FORMATS / "matches-1" / f"{name}.json")
    board = match.view()["board"]
    if match.game.name == "box":
        table = [card["id"] for card in board["grid"]]
    else:
        table = [package["name"] for package in board["storage"][:5]]
    assert {"to_act": sorted(match.to_act), "scores": scores(match), "table": table} == MATCHES[
        name
    ]
    play_randomly(match, 20)


def test_a_printed_key_stays_true(tmp_path):
    shutil.copy(FORMATS / "key-1.json", tmp_path / "key.json")
    key = Key(Store(tmp_path)).to_json()
    assert (key["key"], key["rows"][0][:4]) == ("784", ["C4", "D2", "D3", "E4"])


def test_rulings_open(tmp_path):
    shutil.copy(FORMATS / "rulings-1.json", tmp_path / "rulings.json")
    assert dict(Store(tmp_path).rulings) == {"export port.carry trans.across": True}
