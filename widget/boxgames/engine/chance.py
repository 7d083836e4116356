"""Seeded chance. It rests on `Random.random()` alone, which is stable across Python versions."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from math import cos, log, sqrt, tau
from random import Random
from typing import TypeVar

T = TypeVar("T")


def stream(seed: int, *purpose: object) -> Random:
    """A generator of its own for each purpose, so that a state need not carry one."""
    return Random("/".join(map(str, (seed, *purpose))))


def pick(items: Sequence[T], chance: Random) -> T:
    return items[int(chance.random() * len(items))]


def noise(deviation: float, chance: Random) -> float:
    """Gaussian noise, by the Box-Muller method."""
    return deviation * sqrt(-2 * log(1 - chance.random())) * cos(tau * chance.random())


def shuffled(items: Iterable[T], chance: Random) -> tuple[T, ...]:
    result = list(items)
    for last in range(len(result) - 1, 0, -1):
        other = int(chance.random() * (last + 1))
        result[last], result[other] = result[other], result[last]
    return tuple(result)


def unseen_first(items: Iterable[T], seen: Iterable[str], key: Callable[[T], str]) -> tuple[T, ...]:
    """Move one item to the back for each key in `seen`, and keep the order otherwise."""
    left = Counter(seen)
    fresh: list[T] = []
    stale: list[T] = []
    for item in items:
        (stale if left[key(item)] > 0 else fresh).append(item)
        left[key(item)] -= 1
    return (*fresh, *stale)
