"""The other hosts of a notebook widget: JupyterHub, Voila and marimo."""

import secrets
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path

from .jupyter import Notebook, write_notebook
from .servers import free_port, jupyter_environment, serving

PROXY = Path(__file__).parents[2] / "node_modules/configurable-http-proxy/bin"


class Hub:
    def __init__(self, url, password, homes):
        self.url, self.password, self.homes = url, password, homes

    def open(self, page, user, *cells):
        """Sign in, and run a notebook of these cells on the user's own server."""
        path = self.homes / user / "game.ipynb"
        path.parent.mkdir(parents=True)
        write_notebook(path, cells)
        page.goto(f"{self.url}/user/{user}/doc/tree/game.ipynb")
        page.get_by_label("Username").fill(user)
        page.get_by_label("Password").fill(self.password)
        page.get_by_role("button", name="Sign in").click()
        page.goto(f"{self.url}/hub/spawn/{user}?next=/user/{user}/doc/tree/game.ipynb")
        notebook = Notebook(page, path)
        notebook.run_all()
        return notebook


@contextmanager
def jupyter_hub(folder):
    """Each user gets a home folder and a server, and BOXGAMES_HOME is left to its default."""
    port, password = free_port(), secrets.token_hex(8)
    homes = folder / "homes"
    settings = {
        "JupyterHub.bind_url": f"http://127.0.0.1:{port}",
        "JupyterHub.hub_bind_url": f"http://127.0.0.1:{free_port()}",
        "JupyterHub.authenticator_class": "dummy",
        "JupyterHub.spawner_class": "simple",
        "ConfigurableHTTPProxy.api_url": f"http://127.0.0.1:{free_port()}",
        "ConfigurableHTTPProxy.command": [shutil.which("node"), f"{PROXY}/configurable-http-proxy"],
        "Authenticator.allow_all": True,
        "DummyAuthenticator.password": password,
        "SimpleLocalProcessSpawner.home_dir_template": f"{homes}/{{username}}",
        "Spawner.cmd": [sys.executable, "-m", "jupyterhub.singleuser"],
        "Spawner.args": ["--allow-root", "--LabApp.expose_app_in_browser=True"],
        "Spawner.env_keep": ["PATH", "PYTHONPATH", "JUPYTER_CONFIG_PATH"],
        "Spawner.http_timeout": 120,
    }
    lines = (f"c.{name} = {value!r}\n" for name, value in settings.items())
    (folder / "jupyterhub_config.py").write_text("".join(lines), encoding="utf-8")
    env = jupyter_environment(folder)
    with serving(["-m", "jupyterhub"], port, folder, env, "JupyterHub is now running") as url:
        yield Hub(url, password, homes)


def voila(folder, *cells):
    write_notebook(folder / "game.ipynb", cells)
    port = free_port()
    arguments = ["-m", "voila", "game.ipynb", "--no-browser", "--Voila.ip=127.0.0.1"]
    return serving([*arguments, f"--port={port}"], port, folder, jupyter_environment(folder))


def marimo(folder, *cells):
    """Each cell is one expression, which may use the name `boxgames`."""
    source = "import marimo\napp = marimo.App(width='full')\n"
    source += "@app.cell\ndef _():\n    import boxgames\n    return (boxgames,)\n"
    source += "".join(f"@app.cell\ndef _(boxgames):\n    {cell}\n    return\n" for cell in cells)
    (folder / "game.py").write_text(source, encoding="utf-8")
    port = free_port()
    arguments = ["-m", "marimo", "run", "game.py", "--headless", "--host=127.0.0.1"]
    own = {"HOME": str(folder), "MARIMO_SERVER_SKIP_UPDATE_CHECK": "1"}
    return serving([*arguments, f"--port={port}"], port, folder, jupyter_environment(folder) | own)
