"""Fibonacci Nim: who wins, and every winning take."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Optional, overload

from . import _fields
from ._call import call, with_options_of
from ._results import Field

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from . import _options
    from ._values import Integer

__all__ = ["Answer", "Checked", "Move", "MultiAnswer", "Sum", "check", "grundy", "solve", "zeckendorf"]


def __dir__() -> list[str]:
    return __all__


class Answer(_fields.NimAnswer):
    """Who wins, and how. It is true if the player to move wins."""

    def __bool__(self) -> bool:
        return self.wins

    explanation = Field[Optional[str]]("How to find the answer by hand, if that was asked.")


class Move(NamedTuple):
    """A take from one of several piles."""

    pile: int
    """From 1."""
    take: int


class MultiAnswer(_fields.NimMultiAnswer):
    """Who wins on several piles, and how. It is true if the player to move wins."""

    def __bool__(self) -> bool:
        return self.wins

    moves = Field[list[Move]]("The winning moves, by pile and then by take.")  # type: ignore[assignment]
    explanation = Field[Optional[str]]("How to find the answer by hand, if that was asked.")

    def _made(self, name: str, value: Any) -> Any:
        return [Move(**fields) for fields in value] if name == "moves" else value


class Checked(_fields.NimChecked):
    """What a game came to. It is true if every take is legal."""

    def __bool__(self) -> bool:
        return self.legal


class Sum(_fields.NimSum):
    """A number as a sum of Fibonacci numbers."""


@overload
def solve(stones: Integer, *, max: Integer | None = None, **options: Unpack[_options.NimSolve]) -> Answer: ...
@overload
def solve(
    stones: Sequence[Integer],
    *,
    bound: Literal["each", "shared"],
    max: Integer | Sequence[Integer] | None = None,
    **options: Unpack[_options.NimSolve],
) -> MultiAnswer: ...
@with_options_of("nim solve")
def solve(stones: Integer | Sequence[Integer], **options: Any) -> Answer | MultiAnswer:
    """Say who wins, and list the winning takes. `explain` adds an `explanation` of how to find them by hand.

    A list of piles needs a `bound`. With "each", a pile's bound follows the last take from that pile, and `max` may
    be a list too. With "shared", one bound follows the last take from any pile, and the first take has none.

    >>> solve(45, max=6)
    Answer(wins=True, takes=[3], count=1)
    >>> solve([4, 7, 12], bound="each").moves
    [Move(pile=1, take=2)]
    """
    report = call("nim solve", stones, options)
    return Answer(report) if options.get("bound") is None else MultiAnswer(report)


@with_options_of("nim grundy")
def grundy(stones: Integer, **options: Unpack[_options.NimGrundy]) -> int:
    """Give the Grundy value: the size of the heap in ordinary Nim that the pile plays like.

    >>> grundy(1000, max=1000)
    22
    """
    value: int = call("nim grundy", stones, options)
    return value


@with_options_of("nim check")
def check(stones: Integer, takes: Iterable[Integer] | str, **options: Unpack[_options.NimCheck]) -> Checked:
    """Replay the takes of both players, and name each that threw a win away.

    >>> check(20, [2, 1, 2]).mistakes
    [3]
    """
    return Checked(call("nim check", stones, {**options, "takes": takes}))


@with_options_of("nim zeckendorf")
def zeckendorf(number: Integer, **options: Unpack[_options.NimZeckendorf]) -> Sum:
    """Write a number as a sum of Fibonacci numbers with no two neighbours.

    >>> print(zeckendorf(48))
    48 = 34 + 13 + 1
    """
    return Sum(call("nim zeckendorf", number, options))
