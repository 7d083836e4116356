"""`boxgames site` and its folder. What the site does is tested in tests/browser."""

import errno
import shutil
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from boxgames.engine.errors import FileError
from boxgames.hosts.cli import main
from boxgames.hosts.site.destination import check_destination, publish


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in files}


def release(folder, name):
    (folder / name / "assets").mkdir(parents=True)
    (folder / name / "assets" / f"{name}.js").write_text(name, encoding="utf-8")
    (folder / name / "index.html").write_text(name, encoding="utf-8")
    return folder / name


@pytest.fixture
def empty_registry(monkeypatch, tmp_path_factory):
    """The address of a package registry that has nothing."""
    handler = type("Nothing", (BaseHTTPRequestHandler,), {"do_GET": lambda it: it.send_error(404)})
    monkeypatch.setenv("npm_config_cache", str(tmp_path_factory.mktemp("npm")))
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.mark.parametrize("held", ["index.html", ".hidden", "boxgames-site.json"])
def test_a_folder_that_it_did_not_make_is_left_alone(held, tmp_path, capsys):
    (tmp_path / held).write_text("the school's own", encoding="utf-8")
    assert main(["site", str(tmp_path)]) == 2
    assert "Choose" in capsys.readouterr().err
    assert contents(tmp_path) == {held: "the school's own"}


@pytest.mark.parametrize("target", ["file", "file/site"])
def test_a_file_is_not_a_folder(target, tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["site", str(tmp_path / target)]) == 2
    assert "is a file" in capsys.readouterr().err


def test_a_new_release_replaces_the_old_and_keeps_files_added_by_hand(tmp_path):
    folder = tmp_path / "www/games"
    publish(release(tmp_path, "old"), folder)
    (folder / "CNAME").write_text("games.example.org", encoding="utf-8")
    check_destination(folder)
    publish(release(tmp_path, "new"), folder)
    assert set(contents(folder)) == {"CNAME", "assets/new.js", "boxgames-site.json", "index.html"}
    assert contents(folder)["index.html"] == "new"


def test_a_site_from_the_first_release_is_known(tmp_path):
    sample = Path(__file__).parents[2] / "fixtures/formats/site-1.json"
    shutil.copy(sample, tmp_path / "boxgames-site.json")
    (tmp_path / "index.html").touch()
    check_destination(tmp_path)
    (tmp_path / "boxgames-site.json").unlink()
    with pytest.raises(FileError, match="not a boxgames site"):
        check_destination(tmp_path)


def test_a_full_disk_leaves_the_old_site_whole(tmp_path, monkeypatch):
    folder = tmp_path / "site"
    publish(release(tmp_path, "old"), folder)
    before = contents(folder)

    def half_a_copy(source, target):
        target.mkdir()
        shutil.copy(source / "index.html", target)
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(shutil, "copytree", half_a_copy)
    with pytest.raises(OSError):
        publish(release(tmp_path, "new"), folder)
    assert contents(folder) == before


@pytest.mark.slow
def test_a_failed_download_leaves_nothing_behind(empty_registry, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("npm_config_registry", empty_registry)
    assert main(["site", str(tmp_path / "www/games")]) == 2
    assert "Could not download Pyodide" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
