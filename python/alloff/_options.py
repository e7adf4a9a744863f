"""The options of each function, for type checkers.

`cargo xtask python` writes this file from the declarations in the Rust source. Do not edit it.
"""

from __future__ import annotations

import os
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import TYPE_CHECKING, Literal, SupportsIndex, TypedDict

from ._values import Board, Integer, State

if TYPE_CHECKING:
    from typing_extensions import Required


class LanguageOption(TypedDict, total=False):
    lang: str | None
    """The language of answers and errors: en or zh. Default: $ALLOFF_LANG, or en."""


class RingsOptions(TypedDict, total=False):
    rings: SupportsIndex | None
    """The number of rings. Default: as many as a state shows, or 9."""
    number: Integer | None
    """The start as a number whose lowest bit is ring 1: 6 is 110."""
    to: State | None
    """The goal. Default: off."""
    paired: bool | None
    """Let rings 1 and 2 go on or off together as one move."""
    first_ring: Literal["right", "left"] | None
    """The end of a written state that is ring 1, the one that may always move. Default: right."""
    on_bar: Literal[0, 1] | None
    """The digit for a ring that is on the bar, in the states that are read and given. Default: 1."""


class MovesOptions(TypedDict, total=False):
    skip: Integer | None
    """Jump over this many moves at the start."""
    limit: Integer | None
    """Stop after this many moves."""
    explain: bool | None
    """Show how to find the moves by hand; a command line then lists them only up to a `limit`."""


class SolveOptions(TypedDict, total=False):
    any: bool | None
    """Give some solution at once, with no search for the fewest."""
    output: str | os.PathLike[str] | None
    """Write the presses to a .txt, .pbm, .png or .svg file; a .png marks them on a screenshot."""
    explain: bool | None
    """Also show how to find the presses by hand."""


class StartOptions(TypedDict, total=False):
    board: Board | None
    """The board as text, such as 010/110/011, with _ for a hole; beside a wiring, its new start."""
    size: SupportsIndex | Sequence[SupportsIndex] | str | None
    """Rows x columns, or `square`, for boards given as flat lists; alone, every light on. 5 means 5x5."""


class PuzzleSpec(TypedDict, total=False):
    states: SupportsIndex | None
    """The states of a light, from 2 to 255. Default: 2."""
    goal: Board | None
    """off, on (the highest state), same (any one state), or a board with ? for any state. Default: off."""
    rule: str | None
    """The lights that a press reaches, besides its own. Default: plus."""
    stencil: Board | None
    """Any pattern of lights, centred on the press, such as 111/101/111."""
    wrap: bool | Literal["horizontal", "vertical", "both"] | None
    """Join opposite edges: both pairs, or with the value horizontal or vertical just one."""
    buttons: Board | None
    """A board with 0 for each button that cannot be pressed; its light still changes."""
    only: Literal["lit", "unlit"] | None
    """A button works only while its own light is so, and order then matters."""


class WritingOptions(TypedDict, total=False):
    lit: str | None
    """The symbol that means on, for boards such as OXX/XXO."""
    field: str | None
    """The field of a JSON file that holds the boards. Default: the only one that does."""


class Guide(TypedDict, total=False):
    screenshot: bool | None
    """Look for a drawn board, even in a black and white picture."""
    corners: Sequence[float] | Sequence[Sequence[float]] | str | None
    """With `size`: the centres of the corner cells in pixels, clockwise from the top left."""
    colours: Sequence[str] | str | None
    """The colours from off upwards, as names or #rrggbb. Default: for two, the likelier order."""


class SearchOptions(TypedDict, total=False):
    time_limit: float | None
    """Seek the fewest presses for this long on each board; 0 means no limit. Default: 10."""
    threads: SupportsIndex | None
    """Threads for the search. Default: one for each core."""


class ReadOptions(TypedDict, total=False):
    output: str | os.PathLike[str] | None
    """Also write the board, unsolved, to a .txt, .pbm, .png or .svg file."""


class InfoOptions(TypedDict, total=False):
    quiet_patterns: bool | None
    """Also list presses that change nothing; their sums lead from one solution to all others."""
    chase_table: bool | None
    """Also give the table for solving by hand: the presses in the top row, for what chasing leaves in the bottom row."""


class GenerateOptions(TypedDict, total=False):
    presses: SupportsIndex | None
    """Make only boards whose proven fewest is exactly this many presses."""
    count: SupportsIndex | None
    """How many boards to make. Default: 1."""
    seed: Integer | None
    """The same seed always gives the same boards. Default: a new one."""


class PackOptions(TypedDict, total=False):
    presses: Required[Sequence[SupportsIndex] | Integer]
    """The proven fewest presses of the first level and of the last."""
    count: Required[SupportsIndex]
    """How many levels to make."""
    seed: Integer | None
    """The same seed always gives the same pack. Default: a new one."""
    output: str | os.PathLike[str] | None
    """Also write the pack: .json for a game, with the rules; or .html, a sheet to print."""


class AuditOptions(TypedDict, total=False):
    par: str | None
    """The field of a JSON file that holds each level's claimed fewest presses. Default: par."""


class PilesOptions(TypedDict, total=False):
    explain: bool | None
    """Also show how to find the answer by hand."""


class FactorOptions(TypedDict, total=False):
    factor: Integer | float | Fraction | Decimal | None
    """A take may be up to this many times the last: 3, 3/2 or 1.5. Default: 2."""
    less_than: bool | None
    """A take must be less than the factor times the last."""


class GameOptions(TypedDict, total=False):
    misere: bool | None
    """The last stone loses."""
    limit: SupportsIndex | None
    """The most winning takes to list. Default: 20."""


class PileOptions(TypedDict, total=False):
    max: Integer | None
    """The most that may be taken now. Default: all but one, the opening rule."""


class RingsSolve(LanguageOption, RingsOptions, MovesOptions):
    pass


class RingsDistance(LanguageOption, RingsOptions):
    pass


class RingsCheck(LanguageOption, RingsOptions):
    pass


class LightsSolve(LanguageOption, SolveOptions, StartOptions, PuzzleSpec, WritingOptions, Guide, SearchOptions):
    pass


class LightsRead(LanguageOption, ReadOptions, StartOptions, PuzzleSpec, WritingOptions, Guide):
    pass


class LightsInfo(LanguageOption, InfoOptions, StartOptions, PuzzleSpec, WritingOptions, Guide):
    pass


class LightsCheck(LanguageOption, StartOptions, PuzzleSpec, WritingOptions, Guide):
    pass


class LightsGenerate(LanguageOption, GenerateOptions, StartOptions, PuzzleSpec, WritingOptions, Guide, SearchOptions):
    pass


class LightsPack(LanguageOption, PackOptions, StartOptions, PuzzleSpec, WritingOptions, Guide, SearchOptions):
    pass


class LightsAudit(LanguageOption, AuditOptions, StartOptions, PuzzleSpec, WritingOptions, Guide, SearchOptions):
    pass


class LightsCensus(LanguageOption, StartOptions, PuzzleSpec, WritingOptions, Guide, SearchOptions):
    pass


class LightsHint(LanguageOption, StartOptions, PuzzleSpec, WritingOptions, Guide, SearchOptions):
    pass


class LightsPress(LanguageOption, StartOptions, PuzzleSpec, WritingOptions, Guide):
    pass


class LightsPrepare(LanguageOption, StartOptions, PuzzleSpec, WritingOptions, Guide, SearchOptions):
    pass


class NimSolve(LanguageOption, PilesOptions, FactorOptions, GameOptions):
    pass


class NimCheck(LanguageOption, PileOptions, FactorOptions, GameOptions):
    pass


class NimGrundy(LanguageOption, PileOptions, FactorOptions):
    pass


class NimZeckendorf(LanguageOption):
    pass


class SolverSolve(LanguageOption, SolveOptions, SearchOptions):
    pass


class SolverCheck(LanguageOption):
    pass


class SolverHint(LanguageOption, SearchOptions):
    pass


class SolverPress(LanguageOption):
    pass
