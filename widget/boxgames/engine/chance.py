"""Seeded chance. It rests on `Random.random()` alone, which is stable across Python versions."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


def stream(seed: int, *purpose: object) -> Random:
    """A generator of its own for each purpose, so that a state need not carry one."""
    return Random("/".join(map(str, (seed, *purpose))))


def pick(items: Sequence[T], chance: Random) -> T:
    return items[int(chance.random() * len(items))]


def shuffled(items: Iterable[T], chance: Random) -> tuple[T, ...]:
    result = list(items)
    for last in range(len(result) - 1, 0, -1):
        other = int(chance.random() * (last + 1))
        result[last], result[other] = result[other], result[last]
    return tuple(result)
