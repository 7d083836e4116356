"""A seat's legal moves, as a match hands them out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ..engine.game import Move


@dataclass(slots=True)
class LegalMoves(Sequence[Move]):
    """A game lists the same dicts again and again, so each is copied as it is taken."""

    moves: Sequence[Move]
    phase: str

    def __len__(self) -> int:
        return len(self.moves)

    def __iter__(self) -> Iterator[Move]:
        return iter([dict(move, phase=self.phase) for move in self.moves])

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return list(self)[index]
        return dict(self.moves[index], phase=self.phase)
