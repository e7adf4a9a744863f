"""What is raised, and what is warned of."""

from __future__ import annotations

import warnings
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from ._native import _Ran


class Place(NamedTuple):
    """Where a fault lies. What is not known is `None`."""

    source: str | None
    """The argument, the option or the file."""
    line: int | None
    """The line of a text, or the row of a board, from 1."""
    column: int | None
    """From 1."""


class Error(ValueError):
    """Bad input or a limit. An unsolvable board or an illegal move is an answer, not an error.

    `kind` is "syntax", "ambiguous", "mismatch", "out-of-range", "limit", "unmet", "stopped",
    "read" or "write"; or "bug", if an answer failed its replay. `place` is a `Place`.
    """

    __module__ = "alloff"

    def __init__(self, message: str, kind: str, place: Place) -> None:
        super().__init__(message)
        self.kind = kind
        self.place = place

    def __reduce__(self) -> tuple[type[Error], tuple[str, str, Place]]:
        return Error, (str(self), self.kind, self.place)


class Note(UserWarning):
    """What is no fault but should be known, such as a search that ran out of time."""

    __module__ = "alloff"


def settle(ran: _Ran, depth: int) -> Any:
    """Warn of the notes, and give the reply or raise. `depth` counts the package's functions above this one."""
    reply, refusal, notes = ran
    for note in notes:
        warnings.warn(note, Note, stacklevel=depth + 2)
    if refusal:
        raise Error(refusal[0], refusal[1], Place(*refusal[2:]))
    return reply
