"""Chinese rings: the shortest way between any two states.

A state is "on", "off", or a bit for each ring, as text or a list. With no start, every ring is on, or off if the
goal has them all on.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, NamedTuple

from . import _fields
from ._call import call, with_options_of
from ._results import SHORT, Stream

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from . import _options
    from ._values import State

__all__ = ["Checked", "Move", "Moves", "check", "distance", "solve"]


def __dir__() -> list[str]:
    return __all__


class Move(NamedTuple):
    """One move of a solution."""

    step: int
    """From 1."""
    action: Literal["on", "off"]
    """Whether the rings go on the bar or off it."""
    rings: list[int]
    """One ring, from 1, or rings 1 and 2."""
    state: str
    """After the move."""

    def __repr__(self) -> str:
        # Python refuses to print an integer with very many digits.
        return f"Move(step={SHORT.repr(self.step)}, action={self.action!r}, rings={self.rings}, state={self.state!r})"


class Moves(Stream[Move]):
    """An iterator of the moves of a solution."""

    @property
    def explanation(self) -> str | None:
        """How to find them by hand, if that was asked."""
        return self._stream.explanation


class Checked(_fields.RingsChecked):
    """What an attempt came to. It is true if it is legal and reaches the goal."""

    def __bool__(self) -> bool:
        return bool(self.solved)


@with_options_of("rings distance")
def distance(state: State | None = None, **options: Unpack[_options.RingsDistance]) -> int:
    """Count the fewest moves.

    >>> distance(), distance("1010", to="0110"), distance(rings=64).bit_length()
    (341, 8, 64)
    """
    moves: int = call("rings distance", state, options)
    return moves


@with_options_of("rings solve")
def solve(state: State | None = None, **options: Unpack[_options.RingsSolve]) -> Moves:
    """Give the moves of the shortest way, one at a time. `skip` jumps over any number of them at once.

    With `explain`, the iterator has an `explanation` of how to find them by hand.

    >>> next(solve("111111001"))
    Move(step=1, action='off', rings=[1], state='111111000')
    """
    moves = call("rings solve", state, options)
    return Moves(moves, lambda fields: Move(**fields), "moves")


@with_options_of("rings check")
def check(
    state: State | None = None,
    moves: str | Iterable[int | State | Move] | None = None,
    **options: Unpack[_options.RingsCheck],
) -> Checked:
    """Replay an attempt: text, or signed rings, states, or moves that `solve` gave.

    >>> check(moves=[-1, -3, +1]).remaining
    338
    """
    if isinstance(moves, Iterable) and not isinstance(moves, str):
        moves = (move.state if isinstance(move, Move) else move for move in moves)
    return Checked(call("rings check", state, {**options, "moves": moves}))
