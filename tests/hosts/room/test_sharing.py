"""`game.share()`, its panel, and where the server listens. Nothing here binds beyond loopback."""

import socket
import sys
from types import SimpleNamespace

import psutil
import pytest

from boxgames import InsideTheBox, load
from boxgames.engine.errors import SetupError
from boxgames.hosts.cli import main
from boxgames.hosts.room import needs, sharing
from boxgames.match.store import Store
from tests.browser.servers import free_port
from tests.hosts.room.clients import TEAMS


@pytest.fixture
def game(connect, monkeypatch):
    monkeypatch.setattr(sharing, "USUAL_PORT", free_port())
    return InsideTheBox(TEAMS, mode="teams", seed=7)


@pytest.fixture
def binds(monkeypatch):
    """The hosts that would be bound. Each server is really put on loopback."""
    asked, create = [], socket.create_server

    def on_loopback(address, **options):
        asked.append(address[0])
        return create(("127.0.0.1", address[1]), **options)

    cards = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "down": "10.0.0.9", "wlan0": "192.168.1.5"}
    entries = {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in cards.items()}
    states = {name: SimpleNamespace(isup=name != "down") for name in cards}
    monkeypatch.setattr(socket, "create_server", on_loopback)
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    return asked


def ask(game, kind, **body):
    return game._desk.answer({"id": 1, "type": kind} | body)


def port_of(invitation):
    return int(invitation.link.split(":")[2].partition("/")[0])


def test_it_listens_on_loopback_until_she_shares_on_the_network(game, binds):
    own = game.share()
    assert binds == ["127.0.0.1"] and "Only this computer" in own._repr_html_()
    shared = game.share(network=True)
    assert binds[1:] == ["0.0.0.0"] and "Anyone on this network" in repr(shared)
    assert shared.link == own.link.replace("127.0.0.1", "192.168.1.5")
    state = ask(game, "room.change", change="network", to=False)["result"]["room"]
    assert binds[2:] == ["127.0.0.1"] and state["invitation"]["link"] == own.link


def test_moves_pass_both_ways_and_no_key_opens_a_notebooks_room(game, connect):
    invitation = game.share()
    ada = connect(port_of(invitation), invitation.code.lower())
    ada.ask("join", name="Ada")
    ada.play("clue", step=4)
    assert game.view["table"]["board"]["hunts"][0]["clues"][0]["step"] == 4
    game.match.play("Cy", game.match.legal_moves("Cy")[0])
    assert len(ada.table["board"]["hunts"][1]["clues"]) == 1
    assert ada.you["seats"] == ["Ada"]
    assert "refused" in connect(port_of(invitation), invitation.code, key="").heard
    invitation.close()
    ada.until(lambda: "refused" in ada.heard)
    assert ask(game, "room.state")["result"] == {}


def test_a_resumed_game_gets_its_room_back_with_its_devices(game, connect):
    first = game.share(port=free_port())
    ada = connect(port_of(first), first.code)
    ada.ask("join", name="Ada")
    ada.play("clue", step=4)
    (saved,) = Store().match_paths()
    again = load(saved).share()
    assert again.link == first.link
    assert (
        connect(port_of(again), again.code, token=ada.token).table["board"]
        == ada.heard["view"]["table"]["board"]
    )


def test_a_second_game_finds_a_port_but_a_chosen_one_that_is_taken_is_refused(game):
    assert port_of(game.share()) != port_of(InsideTheBox(TEAMS, mode="class").share())
    with socket.create_server(("127.0.0.1", 0)) as taken:
        with pytest.raises(SetupError, match="Choose another port"):
            game.share(port=taken.getsockname()[1])
        assert main(["serve", "--port", str(taken.getsockname()[1])]) == 2
    assert "room" in ask(game, "room.state")["result"]


@pytest.mark.parametrize("bad", [{"port": 0}, {"port": "80"}, {"network": "no"}, {"url": "a.test"}])
def test_a_bad_address_is_refused(game, binds, bad):
    with pytest.raises(SetupError):
        game.share(**bad)
    assert binds == []


@pytest.mark.parametrize("where", ["inside your browser", "Colab", "extra"])
def test_where_no_server_can_run_it_says_so_and_points_to_the_projector(game, monkeypatch, where):
    if where == "Colab":
        monkeypatch.setitem(sys.modules, "google.colab", SimpleNamespace())
    elif where == "extra":
        monkeypatch.setattr(needs, "find_spec", lambda name: None)
    else:
        monkeypatch.setattr(needs, "sys", SimpleNamespace(platform="emscripten"))
    said = ask(game, "room.state")["result"]["obstacle"]
    assert where in said and "projector" in said
    assert ask(game, "room.open", network=False)["error"] == said
    with pytest.raises(SetupError, match=where):
        game.share()
