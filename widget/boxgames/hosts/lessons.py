"""The lesson notebooks that come with the package."""

import shutil
from pathlib import Path

from ..engine.errors import FileError

PACKAGE = Path(__file__).parent.parent
FIRST = "play.ipynb"


def copy_lessons(folder: Path) -> None:
    """Add the lessons that `folder` lacks. A file already there may hold a teacher's work."""
    installed, checkout = PACKAGE / "notebooks", PACKAGE.parent.parent / "notebooks"
    source = installed if installed.is_dir() else checkout
    try:
        for lesson in source.rglob("*"):
            name = lesson.relative_to(source)
            hidden = any(part.startswith(".") for part in name.parts)
            if lesson.is_file() and not hidden and not (folder / name).exists():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(lesson, folder / name)
    except OSError as error:
        raise FileError(
            f"Cannot copy the lessons to {folder}: {error.strerror}. Choose another folder."
        ) from error
