"""Checked reading of JSON that came from outside: moves, messages and files."""

from collections.abc import Mapping
from typing import Any, TypeVar

from .errors import MalformedError, quoted

T = TypeVar("T")
Json = dict[str, Any]

_KIND_NAMES = {
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    list: "a list",
    dict: "a set of named values",
}


def expect(value: object, kind: type[T], what: str) -> T:
    """Return `value` if it is of this kind. `True` is not a number here."""
    if kind is float and type(value) is int and abs(value) < 2**53:
        value = float(value)
    if not isinstance(value, kind) or (isinstance(value, bool) and kind is not bool):
        raise MalformedError(f"{what} must be {_KIND_NAMES[kind]}, not {quoted(value)}.")
    return value


def need(source: Mapping[str, Any], key: str, kind: type[T]) -> T:
    if key not in source:
        raise MalformedError(f"“{key}” is missing.")
    value = source[key]
    return value if type(value) is kind else expect(value, kind, f"“{key}”")


def optional(source: Mapping[str, Any], key: str, kind: type[T], default: T) -> T:
    return default if source.get(key) is None else need(source, key, kind)


def list_of(source: Mapping[str, Any], key: str, kind: type[T]) -> tuple[T, ...]:
    """The items under `key`; none if it is absent."""
    return tuple(
        item if type(item) is kind else expect(item, kind, f"Each of “{key}”")
        for item in optional(source, key, list, [])
    )
