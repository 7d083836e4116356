import os

import httpx
import pytest

from boxgames.hosts.cli import lab, main
from boxgames.hosts.lessons import FIRST, copy_lessons
from tests.browser.servers import free_port, jupyter_environment, serving


def test_a_teachers_copy_is_never_overwritten(tmp_path):
    copy_lessons(tmp_path)
    lessons = sorted(tmp_path.glob("*.ipynb"))
    (tmp_path / FIRST).write_text("her own work", encoding="utf-8")
    next(path for path in lessons if path.name != FIRST).unlink()
    copy_lessons(tmp_path)
    assert (tmp_path / FIRST).read_text(encoding="utf-8") == "her own work"
    assert sorted(tmp_path.glob("*.ipynb")) == lessons


def test_bad_input_is_named(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(os, "execv", lambda *_: pytest.fail("JupyterLab was started"))
    (tmp_path / "file").touch()
    assert main(["lab", str(tmp_path / "file")]) == 2
    assert "Cannot copy the lessons" in capsys.readouterr().err
    assert main(["lab", str(tmp_path), "--port", "70000"]) == 2
    assert "no port 70000" in capsys.readouterr().err
    monkeypatch.setattr(lab, "find_spec", lambda name: None)
    assert main(["lab", str(tmp_path)]) == 2
    assert "JupyterLab is not installed" in capsys.readouterr().err


@pytest.mark.slow
def test_jupyterlab_opens_on_the_first_lesson(tmp_path):
    port = free_port()
    command = ["-m", "boxgames", "lab", "lessons", "--no-browser", "--port", port]
    env = jupyter_environment(tmp_path) | {"JUPYTER_TOKEN": "secret"}
    del env["JUPYTER_CONFIG_PATH"]
    with (
        serving(command, port, tmp_path, env) as url,
        httpx.Client(base_url=url, params={"token": "secret"}, timeout=60, trust_env=False) as api,
    ):
        assert f"/lab/tree/{FIRST}" in api.get("/").headers["location"]
        assert api.get(f"/api/contents/{FIRST}").json()["type"] == "notebook"
        notices = api.get("/lab/api/settings/@jupyterlab/apputils-extension:notification").json()
        assert notices["schema"]["properties"]["fetchNews"]["default"] == "false"
