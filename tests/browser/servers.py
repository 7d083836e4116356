"""Servers for the browser to visit, each on a free local port."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from boxgames.hosts.cli.lab import SETTINGS


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def jupyter_environment(folder):
    """Variables that keep Jupyter, and saved games, away from the user's own folders."""
    names = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    folders = {name: str(folder / name.lower()) for name in names}
    folders["JUPYTER_CONFIG_PATH"] = str(SETTINGS)
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    # A relative home lies beside each notebook, so every test has its own.
    return os.environ | folders | {"BOXGAMES_HOME": "boxgames-data", "PATH": path}


@contextmanager
def serving(arguments, port, folder, env=None, ready=""):
    """Run `python ARGUMENTS` in `folder` until the block ends, and yield its address.

    It has started once it listens on `port` and has logged the text `ready`.
    """
    log = folder / f"server-{port}.log"
    with open(log, "wb") as output:
        process = subprocess.Popen(
            [sys.executable, *map(str, arguments)],
            cwd=folder,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
    try:
        deadline = time.monotonic() + 120
        while not (_listening(port) and ready.encode() in log.read_bytes()):
            alive = process.poll() is None and time.monotonic() < deadline
            assert alive, f"The server did not start:\n{log.read_text(encoding='utf-8')}"
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}"
    finally:
        process.terminate()
        try:
            process.wait(20)
        except subprocess.TimeoutExpired:
            process.kill()


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
