"""The names that every later release must keep. Add to these; never take away."""

import inspect
import json
import re
from pathlib import Path

import pytest

import boxgames
from boxgames.games import GAMES
from boxgames.hosts.cli import COMMANDS, main

API = (Path(__file__).parent.parent / "docs/api.md").read_text(encoding="utf-8")
CALLS = {
    "Bot": "level name",
    "Box": "players mode deck seed autosave options",
    "InsideTheBox": "players mode deck leader seed autosave options",
    "load": "path autosave",
    "lookup": "text",
    "play": "",
}
COMMON = {"rounds", "minutes", "turn_seconds", "hints"}
STORAGE = COMMON | {"comments", "restock"}
BOX = COMMON | {"books", "points", "referee", "meanings"}
OPTIONS = {
    "inside-the-box": {
        "standard": STORAGE | {"first_leader"},
        "coop": STORAGE | {"first_leader", "tokens"},
        "teams": STORAGE,
        "class": STORAGE,
    },
    "box": {"standard": BOX | {"always_say"}, "solo": BOX, "class": BOX | {"always_say"}},
}
FLAGS = {
    "lab": "--port --no-browser",
    "word": "--json",
    "deck": "--json --save",
    "roster": "--json",
    "simulate": "--mode --games --seed --lesson --level --against --noise --json",
    "site": "",
    "report": "--out --no-names --format",
    "print": "",
    "serve": "--port",
}


def documented(name):
    return re.search(rf"`[^`\n]*\b{name}\b[^`\n]*`", API)


def test_the_exports_and_their_arguments():
    assert set(boxgames.__all__) == {*CALLS, "Deck", "Progress", "tree"}
    for name, arguments in CALLS.items():
        made = getattr(boxgames, name)
        call = made.__init__ if inspect.isclass(made) else made
        assert [p for p in inspect.signature(call).parameters if p != "self"] == arguments.split()
    assert all(getattr(boxgames, name).__doc__ and documented(name) for name in boxgames.__all__)


@pytest.mark.parametrize(
    ("make", "names"),
    [
        (lambda: boxgames.Box(["Ada"]), "scores winners chart save share match"),
        (lambda: boxgames.Box(["Ada"]).match, "to_act legal_moves view play play_bots hint undo"),
        (lambda: boxgames.Deck.parse("port"), "read parse lesson save name roots notes skipped"),
        (lambda: boxgames.lookup("transport"), "word parts definition settled"),
        (lambda: boxgames.lookup("transport").parts[0], "text forms meaning origin kind"),
        (boxgames.Progress.read, "read rows chart review skipped"),
    ],
)
def test_the_attributes(make, names):
    thing = make()
    assert [n for n in names.split() if not (hasattr(thing, n) and documented(n))] == []


def test_the_modes_options_and_moves():
    for name, modes in OPTIONS.items():
        assert {m: {o.name for o in game.options} for m, game in GAMES[name].items()} == modes
        moves = GAMES[name]["standard"].moves
        assert all(map(documented, [*moves, *set().union(*modes.values())]))


@pytest.mark.parametrize("command", FLAGS)
def test_the_flags(command, capsys):
    assert set(FLAGS) == set(COMMANDS)
    with pytest.raises(SystemExit):
        main([command, "--help"])
    assert {"--help", *FLAGS[command].split()} <= set(
        re.findall(r"--[a-z-]+", capsys.readouterr().out)
    )


def test_the_json_keys(capsys, tmp_path):
    def printed(*arguments):
        assert main([*arguments, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    (tmp_path / "list").write_text("Ada Lovelace\n", "utf-8")
    (word,) = printed("word", "transport")
    assert word.keys() >= {"word", "known", "settled", "parts"}
    assert word["parts"][0].keys() >= {"forms", "meaning", "origin"}
    deck = printed("deck")
    assert deck.keys() >= {"roots", "cards", "playable", "notes"}
    assert deck["roots"][0].keys() >= {"forms", "meaning", "known"}
    roster = printed("roster", str(tmp_path / "list"))
    assert roster.keys() >= {"pupils", "notes"}
    assert roster["pupils"][0].keys() >= {"name", "id"}
    figures = printed("simulate", "inside-the-box", "--mode", "coop", "--games", "1")
    assert figures.keys() >= {"games", "moves", "win_rate"}
