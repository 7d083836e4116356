"""The folder that a site goes to. Only what an earlier build put there is ever replaced."""

import shutil
import tempfile
from pathlib import Path

from ...engine.errors import FileError
from ...engine.files import Format

SITE = Format("site", "site record", version=1)
RECORD = "boxgames-site.json"
STAGING = ".boxgames-staging-"


def check_destination(folder: Path) -> None:
    if not folder.exists():
        if not _nearest_existing(folder).is_dir():
            raise FileError(f"{_nearest_existing(folder)} is a file. Choose another folder.")
    elif not folder.is_dir():
        raise FileError(f"{folder} is a file. Choose a new or empty folder.")
    elif (folder / RECORD).exists():
        SITE.read(folder / RECORD)
    elif any(not entry.name.startswith(STAGING) for entry in folder.iterdir()):
        raise FileError(
            f"{folder} holds files and is not a boxgames site, so it was left alone. "
            "Choose a new or empty folder."
        )


def publish(site: Path, folder: Path) -> None:
    """Copy the site next to its place, then rename it in. Files added by hand, like CNAME, stay."""
    SITE.write(site / RECORD, {})
    with tempfile.TemporaryDirectory(prefix=STAGING, dir=_nearest_existing(folder)) as staging:
        new = shutil.copytree(site, Path(staging, "new"))
        folder.mkdir(parents=True, exist_ok=True)
        # The record goes first and the page last, so the page never names a file that is not there.
        for entry in sorted(
            new.iterdir(), key=lambda entry: (entry.name != RECORD, entry.name == "index.html")
        ):
            if (folder / entry.name).exists():
                (folder / entry.name).rename(Path(staging, entry.name))
            entry.rename(folder / entry.name)


def _nearest_existing(folder: Path) -> Path:
    folder = folder.resolve()
    return next(path for path in (folder, *folder.parents) if path.exists())
