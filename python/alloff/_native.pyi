from collections.abc import Callable
from typing import Any, final

from typing_extensions import TypeAlias

__all__ = [
    "HOLE",
    "MOST_CELLS",
    "MOST_VALUES",
    "VERSION",
    "Array",
    "Graph",
    "Oversize",
    "PreparedPuzzle",
    "Report",
    "Stream",
    "options_help",
    "run",
    "run_command_line",
]

_Ran: TypeAlias = tuple[Any, tuple[str, str, str | None, int | None, int | None] | None, list[str]]

HOLE: int
MOST_CELLS: int
MOST_VALUES: int
VERSION: str

@final
class Array:
    def __new__(cls, cells: bytes, rows: int | None, is_boolean: bool, stray: tuple[int, str] | None) -> Array: ...
    @property
    def shape(self) -> tuple[int, int]: ...
    def cells(self) -> bytes: ...
    def tolist(self) -> list[list[int | None]]: ...

@final
class Graph:
    def __new__(cls, names: list[str], neighbours: list[list[int]]) -> Graph: ...

@final
class Oversize:
    def __new__(cls) -> Oversize: ...

@final
class Report:
    def fields(self) -> dict[str, Any]: ...
    def text(self) -> str: ...
    def svg(self) -> str | None: ...

@final
class Stream:
    @property
    def heading(self) -> str: ...
    @property
    def explanation(self) -> str | None: ...
    def advance(self) -> _Ran: ...

@final
class PreparedPuzzle:
    @property
    def heading(self) -> str: ...

def options_help(command: str) -> list[str]: ...
def run(
    command: str,
    subject: object,
    options: dict[str, Any],
    prepared_puzzle: PreparedPuzzle | None,
    plain: Callable[[Any], object],
) -> _Ran: ...
def run_command_line(words: list[str]) -> int: ...
