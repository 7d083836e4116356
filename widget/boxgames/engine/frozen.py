"""Changing frozen state."""

from typing import TypeVar

T = TypeVar("T")


def replace(original: T, **changes: object) -> T:
    """`dataclasses.replace` for plain dataclasses, without its cost, which was most of a move's."""
    changed = object.__new__(type(original))
    fields = original.__dict__ | changes
    if len(fields) != len(original.__dict__):
        raise TypeError(f"{type(original).__name__} lacks one of {[*changes]}")
    object.__setattr__(changed, "__dict__", fields)
    return changed
