"""The options of each function, for type checkers.

`cargo xtask python` writes this file from the declarations in the Rust source. Do not edit it.
"""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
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
    """The start as a number whose lowest bit is ring 1, so that 6 is 110."""
    to: State | None
    """The goal, written like the start. Default: off."""
    paired: bool | None
    """Let rings 1 and 2 go on or off together as one move."""
    first_ring: Literal["right", "left"] | None
    """Which end of a written state is ring 1, the ring that may always move. Default: right."""
    on_bar: Literal[0, 1] | None
    """The digit that means on the bar, in every state that is read or printed. Default: 1."""


class MovesOptions(TypedDict, total=False):
    skip: Integer | None
    """Jump over this many moves at the start."""
    limit: Integer | None
    """Stop after this many moves."""
    explain: bool | None
    """Show how to find the moves by hand. The command then lists moves only if `limit` is given."""


class SolveOptions(TypedDict, total=False):
    any: bool | None
    """Give some solution at once, with no search for the fewest."""
    output: str | os.PathLike[str] | None
    """Write the presses to a .txt, .pbm, .png or .svg file. For a screenshot, a .png is that picture with the presses marked."""
    explain: bool | Literal["chase", "first-row", "equations"] | None
    """Also show how to find the presses by hand. A value picks the method: chase, first-row or equations."""


class PresetOptions(TypedDict, total=False):
    preset: str | os.PathLike[str] | None
    """The rules of a known game by its name, or a .toml file of your own whose keys are options. Any option beside it overrides it."""


class StartOptions(TypedDict, total=False):
    board: Board | None
    """The board as text, such as 010/110/011, with _ for a hole. With a wiring file, it replaces the start."""
    size: SupportsIndex | Sequence[SupportsIndex] | str | None
    """The board's size, such as 5x6, 5 for 5x5, `square` or hexagon-4. It gives a flat list its rows. With no board, every light starts on, or off if the goal is on."""
    links: str | os.PathLike[str] | Sequence[str] | Mapping[str, object] | None
    """What each button moves, such as "A: A B; B: B C-", or a file of that. A light is a letter, a number or its name on the board. After it, - is a step back and +2 is two forward. `neighbours` is a line in which each moves itself and those beside it."""
    matrix: Board | None
    """The links as a table, such as "1 1 0/0 1 -1", or a file of one. Each row is a button, and has the steps that it moves each light."""
    transpose: bool | None
    """Take each row of the table as a light, and each column as a button."""


class PuzzleSpec(TypedDict, total=False):
    states: SupportsIndex | str | Sequence[SupportsIndex] | Sequence[str] | None
    """How many states a light has, from 2 to 255; or their numbers, such as 1..7; or their names, such as north,east,south,west. Default: 2."""
    goal: Board | SupportsIndex | None
    """What to reach: off (the first state), on (the last), a state for every light, same (all in any one state), or a board with ? for any state. Default: off."""
    rule: str | None
    """Which lights a press changes, besides its own. Default: plus."""
    stencil: Board | None
    """Your own pattern of the lights that a press changes, centred on the button, such as 111/101/111."""
    wrap: bool | Literal["horizontal", "vertical", "both"] | None
    """Join the opposite edges of the board. The value horizontal or vertical joins only one pair."""
    buttons: Board | None
    """A board with 0 for each dead button. Such a button cannot be pressed, but its light still changes."""
    only: Literal["lit", "unlit"] | None
    """Let a button work only while its own light is in this state. The order of presses then matters."""
    both_ways: bool | None
    """Let a button be pressed backwards too, which counts as one press."""
    ends: Literal["wrap", "stop"] | None
    """Whether the states wrap around, or stop at the first and the last. With stop, the order of presses matters. Default: wrap."""
    fewest: Literal["presses", "moves"] | None
    """What to make least. A move is one button pressed any number of times in a row, in one direction. Default: presses."""


class StoredLinks(TypedDict, total=False):
    flip: str | None
    """The ID of a game of Flip whose buttons change the same lights, from the rules of a pack."""
    wiring: Mapping[str, object] | None
    """The lights and the buttons of a wiring, from the rules of a pack."""


class WritingOptions(TypedDict, total=False):
    lit: str | None
    """The symbol that means on, for boards such as OXX/XXO."""
    field: str | None
    """The field of a JSON file that holds the boards. Default: the only field with boards."""
    assume: Sequence[str] | str | None
    """The answer to a question about the input, as its error names it. Several have commas between them."""


class Guide(TypedDict, total=False):
    screenshot: bool | None
    """Look for a drawn board, even in a black and white picture that does not seem to be one."""
    corners: Sequence[float] | Sequence[Sequence[float]] | str | None
    """The centres of the four corner cells in pixels, clockwise from the top left. It needs `size`."""
    colours: Sequence[str] | str | None
    """The game's colours as names or #rrggbb, starting with the one for off. For symbols, name a cell that shows each, as in r1c2. Default: a guess, if there are two."""
    goal_colour: str | None
    """The colour in which every cell must end: a name, #rrggbb, or a cell that has it now, as in r1c2."""
    as_read: bool | None
    """Go on with the board that was read, even if its size, its holes or its colours are in doubt."""


class SearchOptions(TypedDict, total=False):
    time_limit: float | None
    """How long to search for the fewest presses on each board. 0 means no limit. Default: 10."""
    threads: SupportsIndex | None
    """How many threads the search uses. Default: one for each core."""


class CoachOptions(TypedDict, total=False):
    output: str | os.PathLike[str] | None
    """Keep the notes in this .toml file, after every report. To go on later, give it as the puzzle too."""


class ReadOptions(TypedDict, total=False):
    output: str | os.PathLike[str] | None
    """Also write the board, unsolved, to a .txt, .pbm, .png or .svg file."""


class InfoOptions(TypedDict, total=False):
    quiet_patterns: bool | None
    """Also list the quiet patterns: sets of presses that change nothing, and so turn one solution into another."""
    chase_table: bool | None
    """Also give the table for solving by hand. It says what to press in the top row, once only the bottom row is lit."""


class GenerateOptions(TypedDict, total=False):
    presses: SupportsIndex | None
    """Make only boards that are proven to need exactly this many presses, or moves if the fewest of those are asked for."""
    count: SupportsIndex | None
    """How many boards to make. Default: 1."""
    seed: Integer | None
    """The same seed always gives the same boards. Default: a new one."""


class PackOptions(TypedDict, total=False):
    presses: Required[Sequence[SupportsIndex] | Integer]
    """How many presses the first level and the last level need, such as 3..12."""
    count: Required[SupportsIndex]
    """How many levels to make."""
    seed: Integer | None
    """The same seed always gives the same pack. Default: a new one."""
    output: str | os.PathLike[str] | None
    """Also write the pack to a file: .json for a game to load, or .html for a sheet to print."""


class AuditOptions(TypedDict, total=False):
    par: str | None
    """The JSON field that holds each level's par, which is the fewest presses that it claims. Default: par."""


class DirectionOptions(TypedDict, total=False):
    backwards: bool | None
    """Press it backwards, in a puzzle whose buttons go both ways."""


class PilesOptions(TypedDict, total=False):
    explain: bool | None
    """Also show how to find the answer by hand."""


class FactorOptions(TypedDict, total=False):
    factor: Integer | float | Fraction | Decimal | None
    """A take may be up to this many times the last take, such as 3, 3/2 or 1.5. Default: 2."""
    less_than: bool | None
    """A take must be less than the factor times the last take."""


class GameOptions(TypedDict, total=False):
    misere: bool | None
    """Whoever takes the last stone loses."""
    limit: SupportsIndex | None
    """List at most this many winning takes. Default: 20."""


class PileOptions(TypedDict, total=False):
    max: Integer | None
    """The most stones that may be taken now. Default: all but one, as on the first move."""


class RingsSolve(LanguageOption, RingsOptions, MovesOptions):
    pass


class RingsDistance(LanguageOption, RingsOptions):
    pass


class RingsCheck(LanguageOption, RingsOptions):
    pass


class LightsSolve(LanguageOption, SolveOptions, PresetOptions, StartOptions, PuzzleSpec, StoredLinks, WritingOptions, Guide, SearchOptions):
    pass


class LightsCoach(LanguageOption, CoachOptions, PresetOptions, StartOptions, PuzzleSpec, StoredLinks, WritingOptions, Guide, SearchOptions):
    pass


class LightsPresets(LanguageOption):
    pass


class LightsRead(LanguageOption, ReadOptions, PresetOptions, StartOptions, PuzzleSpec, StoredLinks, WritingOptions, Guide):
    pass


class LightsInfo(LanguageOption, InfoOptions, PresetOptions, StartOptions, PuzzleSpec, StoredLinks, WritingOptions, Guide):
    pass


class LightsCheck(LanguageOption, PresetOptions, StartOptions, PuzzleSpec, StoredLinks, WritingOptions, Guide):
    pass


class LightsGenerate(LanguageOption, GenerateOptions, PresetOptions, StartOptions, PuzzleSpec, StoredLinks, WritingOptions, Guide, SearchOptions):
    pass


class LightsPack(LanguageOption, PackOptions, PresetOptions, StartOptions, PuzzleSpec, StoredLinks, WritingOptions, Guide, SearchOptions):
    pass


class LightsAudit(LanguageOption, AuditOptions, PresetOptions, StartOptions, PuzzleSpec, StoredLinks, WritingOptions, Guide, SearchOptions):
    pass


class LightsCensus(LanguageOption, PresetOptions, StartOptions, PuzzleSpec, StoredLinks, WritingOptions, Guide, SearchOptions):
    pass


class LightsHint(LanguageOption, PresetOptions, StartOptions, PuzzleSpec, StoredLinks, WritingOptions, Guide, SearchOptions):
    pass


class LightsAdvise(LanguageOption, PresetOptions, StartOptions, PuzzleSpec, StoredLinks, WritingOptions, Guide, SearchOptions):
    pass


class LightsPress(LanguageOption, DirectionOptions, PresetOptions, StartOptions, PuzzleSpec, StoredLinks, WritingOptions, Guide):
    pass


class LightsReach(LanguageOption, PresetOptions, StartOptions, PuzzleSpec, StoredLinks, WritingOptions, Guide):
    pass


class LightsMatrix(LanguageOption, PresetOptions, StartOptions, PuzzleSpec, StoredLinks, WritingOptions, Guide):
    pass


class LightsPrepare(LanguageOption, PresetOptions, StartOptions, PuzzleSpec, StoredLinks, WritingOptions, Guide, SearchOptions):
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


class SolverAdvise(LanguageOption, SearchOptions):
    pass


class SolverPress(LanguageOption, DirectionOptions):
    pass


class SolverReach(LanguageOption):
    pass
