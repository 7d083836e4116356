"""`boxgames lab`: open the teacher's own copy of the lessons in JupyterLab."""

import argparse
import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from ...engine.errors import BoxgamesError
from ..lessons import FIRST, PACKAGE, copy_lessons

SETTINGS = PACKAGE / "data/jupyter"
"""Defaults for JupyterLab: its offer of news would cover the Start button."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path.home() / "boxgames-lessons",
        help="where your copy of the lessons is kept (default: %(default)s)",
    )
    parser.add_argument("--port", type=int, help="the port for JupyterLab")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def run(args: argparse.Namespace) -> None:
    if find_spec("jupyterlab") is None:
        raise BoxgamesError(
            "JupyterLab is not installed. Add it with “pip install jupyterlab”, "
            "or install boxgames with its “lab” extra."
        )
    if args.port is not None and not 0 < args.port < 2**16:
        raise BoxgamesError(f"There is no port {args.port}. Choose one from 1 to 65535.")
    folder = args.folder.resolve()
    copy_lessons(folder)
    command = [sys.executable, "-m", "jupyterlab", f"--ServerApp.root_dir={folder}"]
    command.append(f"--LabApp.default_url=/lab/tree/{FIRST}")
    command.append("--LabApp.extension_manager=readonly")  # The usual one calls on PyPI.
    if args.port:
        command.append(f"--port={args.port}")
    if args.no_browser:
        command.append("--no-browser")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--allow-root")
    searched = [os.environ.get("JUPYTER_CONFIG_PATH"), str(SETTINGS)]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, searched))
    print(f"Your lessons are in {folder}", flush=True)
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(sys.executable, command)  # JupyterLab takes over this process, and its Ctrl+C
