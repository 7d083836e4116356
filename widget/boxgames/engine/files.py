"""Stored files: UTF-8 JSON that names its format and version, written whole or not at all."""

import json
import os
import secrets
from contextlib import suppress
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from .errors import FileError, quoted
from .shapes import Json

PathLike = str | os.PathLike[str]
MEGABYTE = 1_000_000


@dataclass(frozen=True)
class Format:
    """One kind of stored file, such as `Format("match", "saved game", version=1)`."""

    name: str
    noun: str
    version: int
    limit: int = 5 * MEGABYTE

    def dumps(self, body: Json) -> str:
        header = {"format": f"boxgames.{self.name}", "version": self.version}
        return json.dumps(header | body, ensure_ascii=False, separators=(",", ":"))

    def loads(self, data: str | bytes, source: str) -> Json:
        """Parse a document and check its header. `source` names it in errors."""
        if len(data) > self.limit:
            raise _too_large(source, self.limit)
        try:
            document = json.loads(data.removeprefix("\ufeff") if isinstance(data, str) else data)
            # Python reads NaN and half a character, but neither can be saved or shown again.
            json.dumps(document, ensure_ascii=False, allow_nan=False).encode("utf-8")
        except (ValueError, RecursionError):
            raise FileError(
                f"{source} is damaged, or is not a {self.noun}: it is not whole JSON. "
                "Choose another file, or open a backup."
            ) from None
        found = document.get("format") if isinstance(document, dict) else None
        if found != f"boxgames.{self.name}":
            holds = f" (its format is {quoted(found)})" if found else ""
            raise FileError(f"{source} is not a boxgames {self.noun}{holds}. Choose another file.")
        version = document.get("version")
        if type(version) is not int or version < 1:
            raise FileError(f"{source} is damaged: it names no format version. Open a backup.")
        if version > self.version:
            raise FileError(
                f"{source} was made by a newer boxgames (format version {version}; this one "
                f"reads up to {self.version}). Update boxgames to open it."
            )
        return dict(document)

    def read(self, path: PathLike) -> Json:
        return self.loads(read_bytes(path, self.limit), Path(path).name)

    def write(self, path: PathLike, body: Json) -> None:
        write_bytes(path, self.encode(body))

    def encode(self, body: Json) -> bytes:
        """The file's bytes, refused if they could not be read back."""
        data = self.dumps(body).encode("utf-8")
        if len(data) > self.limit:
            raise _too_large(f"This {self.noun}", self.limit)
        return data


def checked_path(path: object) -> Path:
    """`open` would take a number for a file that is open already, and then close it."""
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise FileError(f'{quoted(path)} is not a file\'s name. Write one like "period-3.json".')
    return Path(path)


def read_bytes(path: PathLike, limit: int) -> bytes:
    try:
        with open(checked_path(path), "rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise FileError(
            f"Cannot open {os.fspath(path)}: {error.strerror}. Check its name and folder."
        ) from error
    if len(data) > limit:
        raise _too_large(Path(path).name, limit)
    return data


def write_bytes(path: PathLike, data: bytes) -> None:
    """Replace a file in one step, so that a failure leaves the old one whole."""
    target = Path(os.path.realpath(checked_path(path)))
    draft = target.parent / f"draft-{secrets.token_hex(4)}.tmp"
    try:
        with open(draft, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        misnamed = isinstance(error, FileNotFoundError | IsADirectoryError | NotADirectoryError)
        remedy = (
            "Check its name and folder."
            if misnamed
            else "Free some space, or choose another folder."
        )
        raise FileError(f"Cannot save {os.fspath(path)}: {error.strerror}. {remedy}") from error


def builtin_text(name: str) -> str:
    """A text file from the package's `data` folder."""
    return files("boxgames").joinpath("data", *name.split("/")).read_text(encoding="utf-8")


def static_text(name: str) -> str:
    """A file that the front end's build made."""
    return files("boxgames").joinpath("static", name).read_text(encoding="utf-8")


def builtin_rows(name: str) -> list[dict[str, str]]:
    """A built-in table: tab-separated, with a header row; lines that start with # are notes."""
    lines = (line for line in builtin_text(name).splitlines() if line and line[0] != "#")
    header = next(lines).split("\t")
    blank = dict.fromkeys(header, "")
    return [blank | dict(zip(header, line.split("\t"), strict=False)) for line in lines]


def _too_large(source: str, limit: int) -> FileError:
    return FileError(
        f"{source} is too large: the limit is {limit // MEGABYTE} MB. Choose a smaller file."
    )
