"""The results of the Lights Out functions."""

from __future__ import annotations

import importlib
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple, Optional

from . import _native
from ._forms import Form
from ._results import Field, Result, _Frozen


class _OnBoard(Result):
    def __init__(self, report: _native.Report | _Frozen, form: Form) -> None:
        super().__init__(report)
        self._form = form
        self._labels = form.labels

    def as_frame(self, field: str) -> Any:
        """A field that holds a grid, such as "presses", as a pandas table with the labels of the one that was given."""
        grid = getattr(self, field)
        if grid is None:
            return None
        index, columns = self._labels
        return importlib.import_module("pandas").DataFrame(grid, index=index, columns=columns)

    def __reduce__(self) -> tuple[Any, ...]:
        return (*super().__reduce__(), {"_labels": self._labels})

    def _made(self, name: str, value: Any) -> Any:
        if name in ("board", "hardest"):
            return self._form.board(value)
        if name in ("presses", "witness"):
            return self._form.counts(value)
        if name == "quiet_patterns":
            return [self._form.counts(pattern) for pattern in value]
        if name == "steps":
            return [{**step, "button": self._form.key(step["button"])} for step in value]
        if name == "picture":
            return Read(_Frozen(value, "", None), self._form)
        return value


class Preset(Result):
    """A known game."""

    __module__ = "alloff.lights"

    name = Field[str]("The value for the option `preset`.")
    title = Field[str]("The game that it fits.")
    about = Field[str]("How to copy a board from the game.")


class Read(_OnBoard):
    """How a puzzle was read."""

    __module__ = "alloff.lights"

    board = Field[Any]("The lights.")
    colours = Field[Optional[list[str]]]("Of a screenshot: the colour of each state, from 0.")
    corners = Field[Optional[list[list[int]]]]("Of a screenshot: the centres of the corner cells, as x and y.")
    sure = Field[Optional[bool]]("Of a screenshot: whether its size, its holes and its groups of cells are certain.")


class _MaybeSeen(_OnBoard):
    picture = Field[Optional[Read]]("How the board was read, if it came from a screenshot.")


class Answer(_MaybeSeen):
    """The presses that solve a board, or why there are none. It is true if the board can be solved."""

    __module__ = "alloff.lights"

    def __bool__(self) -> bool:
        return bool(self.solvable)

    solvable = Field[Optional[bool]]("Whether any presses reach the goal.")
    presses = Field[Any]("How often to press each button. A negative count is backwards.")
    order = Field[Optional[list[list[int]]]]("Where order matters: the row and the column of each press, from 1.")
    steps = Field[Optional[list[dict[str, Any]]]]("Where the ends stop: the `button` and the `times` of each move.")
    total = Field[Optional[int]]("The number of presses.")
    moves = Field[Optional[int]]("With the rules of dials or sliders: the number of moves.")
    goal_colour = Field[Optional[str]]("Of a screenshot: the colour in which every cell ends, if they end alike.")
    minimal = Field[Optional[bool]](
        "Whether the presses are proven to be the fewest, or the moves if `fewest` says so."
    )
    lower_bound = Field[Optional[int]]("No solution has fewer of them than this.")
    goal = Field[Optional[int]]("If the goal is only that all end the same: the state in which they end.")
    solutions = Field[Optional[int]]("How many solutions the board has, unless order matters.")
    witness = Field[Any]("A weight for each light. No press changes the weighted sum, and the goal's is another.")
    reason = Field[Optional[str]]("In place of a witness, when only the option `only` or `ends` makes it impossible.")
    explanation = Field[Optional[str]]("How to find the answer by hand, if that was asked.")
    line = Field[Optional[int]]("In a batch: the line of a level that cannot be read.")
    error = Field[Optional[str]]("In a batch: why the level cannot be read.")


class Info(_MaybeSeen):
    """What all the boards of a puzzle share."""

    __module__ = "alloff.lights"

    nullity = Field[Optional[int]]("The number of independent quiet patterns, if the states are prime.")
    solutions = Field[int]("How many solutions each solvable board has.")
    quiet_patterns = Field[Optional[list[Any]]]("Presses that change nothing, if they were asked for.")
    chase = Field[Optional[list[dict[str, list[int]]]]](
        "If it was asked for: when chasing leaves `bottom` lit, press `top` in the first row and chase again."
    )


class Checked(_MaybeSeen):
    """What some presses came to. It is true if they reach the goal."""

    __module__ = "alloff.lights"

    def __bool__(self) -> bool:
        return self.solved

    legal = Field[Optional[bool]]("Where a button may not work: whether every press did.")
    step = Field[Optional[int]]("The first press that does not work, from 1. The replay stops before it.")
    reason = Field[Optional[str]]("Why a press does not work.")
    solved = Field[bool]("Whether they reach the goal.")
    total = Field[int]("How many were made.")
    moves = Field[Optional[int]]("With the rules of dials or sliders: how many moves they make.")
    board = Field[Any]("The lights that they leave.")


class Generated(_OnBoard):
    """A new solvable board."""

    __module__ = "alloff.lights"

    board = Field[Any]("The lights.")
    par = Field[Optional[int]]("The proven fewest presses. Without `presses`, it is `None` if a proof could take long.")


class Level(_OnBoard):
    """A level of a pack. A notebook draws it without its answer."""

    __module__ = "alloff.lights"

    level = Field[int]("Its number, from 1.")
    board = Field[Any]("The lights.")
    par = Field[int]("The proven fewest presses.")
    presses = Field[Any]("How often to press each button, in a solution with that many.")
    order = Field[Optional[list[list[int]]]]("Where order matters: the row and the column of each press, from 1.")
    steps = Field[Optional[list[dict[str, Any]]]]("Where the ends stop: the `button` and the `times` of each move.")


class Pack(list[Level]):
    """A list of levels that knows their rules."""

    __module__ = "alloff.lights"

    def __init__(self, levels: Iterable[Level], head: dict[str, Any]) -> None:
        super().__init__(levels)
        self._head = head

    def document(self) -> dict[str, Any]:
        """What a pack's .json file holds, with boards in the form that the levels have."""
        return {**self._head, "levels": [level.as_dict() for level in self]}


class Advice(NamedTuple):
    """What to do next on a board."""

    status: Literal["press", "solved", "impossible"]
    button: Any
    """The button to press, as `hint` gives it, or `None`."""
    left: int | None
    """The presses in the best solution found, or `None` if there is none."""
    backwards: bool
    """Whether the button is to be pressed backwards."""


class Audited(Result):
    """What an audit found of one level."""

    __module__ = "alloff.lights"

    level = Field[int]("Its number, from 1.")
    solvable = Field[Optional[bool]]("Whether any presses reach the goal.")
    total = Field[Optional[int]]("The presses of the best solution found.")
    moves = Field[Optional[int]]("With the rules of dials or sliders: its moves.")
    minimal = Field[Optional[bool]]("Whether they are proven to be the fewest.")
    par = Field[Optional[int]]("The par that the level claims.")
    same_as = Field[Optional[int]]("The first level that a rotation or a reflection maps to this one.")
    line = Field[Optional[int]]("The line of a level that cannot be read.")
    error = Field[Optional[str]]("Why the level cannot be read.")


class Census(_OnBoard):
    """How hard a puzzle's boards are."""

    __module__ = "alloff.lights"

    boards = Field[Optional[list[int]]](
        "For each number of presses, the boards whose fewest it is, if that is in reach."
    )
    worst = Field[int]("The proven fewest presses of the hardest board that was found.")
    at_most = Field[Optional[int]]("No board needs more presses. Where order matters, no such number may be known.")
    hardest = Field[Any]("The hardest board that was found.")
