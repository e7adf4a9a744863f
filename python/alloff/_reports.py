"""The results of the Lights Out functions."""

from __future__ import annotations

import importlib
from collections.abc import Iterable, Mapping
from typing import Any, Literal, NamedTuple, Optional

from . import _fields, _native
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
        if name == "rules":
            return {key: rule.tolist() if isinstance(rule, _native.Array) else rule for key, rule in value.items()}
        if name == "picture":
            return Read(_Frozen(value, "", None), self._form)
        return value


class Preset(_fields.Preset):
    """A known game."""

    __module__ = "alloff.lights"


class Read(_OnBoard, _fields.Read):
    """How a puzzle was read."""

    __module__ = "alloff.lights"

    colours = Field[Optional[list[str]]]("Of a screenshot: the colour of each state, from 0.")
    corners = Field[Optional[list[list[int]]]]("Of a screenshot: the centres of the corner cells, as x and y.")
    sure = Field[Optional[bool]]("Of a screenshot: whether its size, its holes and its groups of cells are certain.")


class _MaybeSeen(_OnBoard):
    picture = Field[Optional[Read]]("How the board was read, if it came from a screenshot.")


class Answer(_MaybeSeen, _fields.Answer):
    """The presses that solve a board, or why there are none. It is true if the board can be solved."""

    __module__ = "alloff.lights"

    def __bool__(self) -> bool:
        return bool(self.solvable)

    other_goal = Field[Optional[Mapping[str, object]]](
        "Of a screenshot whose lit colour is a guess: the other `colour`, and the `total` presses that end in it."
    )
    goal_colour = Field[Optional[str]]("Of a screenshot: the colour in which every cell ends, if they end alike.")
    explanation = Field[Optional[str]]("How to find the answer by hand, if that was asked.")


class Info(_MaybeSeen, _fields.Info):
    """What all the boards of a puzzle share."""

    __module__ = "alloff.lights"


class Checked(_MaybeSeen, _fields.Checked):
    """What some presses came to. It is true if they reach the goal."""

    __module__ = "alloff.lights"

    def __bool__(self) -> bool:
        return self.solved


class Coached(_OnBoard, _fields.Coached):
    """The next thing to do. It is true unless the puzzle is impossible."""

    __module__ = "alloff.lights"

    def __bool__(self) -> bool:
        return self.status != "impossible"

    status = Field[Literal["try", "solve", "impossible"]]("Whether there is a press to try, or the links are known.")


class Generated(_OnBoard, _fields.Generated):
    """A new solvable board."""

    __module__ = "alloff.lights"


class Level(_OnBoard, _fields.Level):
    """A level of a pack, which can be given as a puzzle. A notebook draws it without its answer."""

    __module__ = "alloff.lights"


class Pack(list[Level]):
    """A list of levels that knows their rules."""

    __module__ = "alloff.lights"

    def __init__(self, levels: Iterable[Level], head: dict[str, Any]) -> None:
        super().__init__(levels)
        self._head = head

    @property
    def rules(self) -> dict[str, Any]:
        """The rules of its levels, which can be given as options."""
        return dict(self._head["rules"])

    def document(self) -> dict[str, Any]:
        """What a pack's .json file holds, with boards in the form that the levels have."""
        return {**self._head, "levels": [_as_in_file(level) for level in self]}


def _as_in_file(level: Level) -> dict[str, Any]:
    """A file has the rules once for all levels, and counts rows and columns from 1."""
    fields = level.as_dict()
    del fields["rules"]
    if level.order is not None:
        fields["order"] = [[row + 1, column + 1] for row, column in level.order]
    return fields


class Advice(NamedTuple):
    """What to do next on a board."""

    status: Literal["press", "solved", "impossible"]
    button: Any
    """The button to press: `(row, column)`, a node or a name; or `None`."""
    left: int | None
    """The presses in the best solution found, or `None` if there is none."""
    backwards: bool
    """Whether the button is to be pressed backwards."""


class Audited(_fields.Audited):
    """What an audit found of one level."""

    __module__ = "alloff.lights"


class Census(_OnBoard, _fields.Census):
    """How hard a puzzle's boards are."""

    __module__ = "alloff.lights"
