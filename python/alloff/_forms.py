"""Boards come back in the form in which they went in: lists, numpy arrays, or maps from a graph's nodes."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from typing import Any, Optional, Union

from . import _native
from ._call import is_array
from ._results import Result

# A grid crosses as bytes, unless its numbers have signs or do not count from 0.
Rows = Union[_native.Array, list[list[Optional[int]]]]


class Form:
    """Lists of rows, and for a wiring maps from names."""

    labels: tuple[Any, Any] = (None, None)
    """Those of the rows and of the columns, if the board was a pandas table."""

    def puzzle(self, given: object) -> object:
        return given

    def lights(self, given: object) -> object:
        return given

    def button(self, given: object) -> object:
        return given

    def presses(self, given: object) -> object:
        # On a board with two columns, the library could not tell a list of pairs from a grid.
        if isinstance(given, list) and all(isinstance(press, tuple) and len(press) == 2 for press in given):
            return [{"button": press, "times": 1} for press in given]
        return given

    def key(self, name: str) -> Hashable:
        return name

    def grid(self, grid: Rows) -> Any:
        return grid if isinstance(grid, list) else grid.tolist()

    def board(self, cells: Any) -> Any:
        """Rows; or a wiring's lights, as a map from names or as one list."""
        if isinstance(cells, dict):
            return {self.key(name): state for name, state in cells.items()}
        return self.grid(cells)

    def counts(self, cells: Rows | dict[str, int]) -> Any:
        """Presses or weights, which leave out their zeros."""
        return Counter(self.board(cells)) if isinstance(cells, dict) else self.grid(cells)


class _Arrays(Form):
    def grid(self, grid: Any) -> Any:
        import numpy

        if isinstance(grid, list) and not isinstance(grid[0], list):
            return numpy.array(grid)
        if isinstance(grid, list):
            is_hole = [[cell is None for cell in row] for row in grid]
            numbers = numpy.array([[cell or 0 for cell in row] for row in grid])
            return numpy.ma.masked_array(numbers, is_hole) if any(map(any, is_hole)) else numbers
        cells = numpy.frombuffer(grid.cells(), dtype=numpy.uint8).reshape(grid.shape).copy()
        if cells.max() < _native.HOLE:
            return cells
        holes = cells == _native.HOLE
        cells[holes] = 0
        return numpy.ma.masked_array(cells, holes)


class _Table(_Arrays):
    """A pandas table, whose labels a result can put back."""

    def __init__(self, table: Any) -> None:
        self.labels = (table.index, table.columns)


class _Nodes(Form):
    """A node is named as it prints, unless that would not do as a name for every node."""

    def __init__(self, graph: Any) -> None:
        names = [str(node) for node in graph]
        if len(set(names)) < len(names) or not all(
            name and name.isprintable() and name == name.strip() for name in names
        ):
            names = [f"#{place}" for place in range(len(names))]
        self._nodes: dict[str, Hashable] = dict(zip(names, graph))
        self._names = dict(zip(graph, names))

    def puzzle(self, given: Any) -> object:
        if isinstance(given, Result):
            return given
        places = {node: place for place, node in enumerate(given)}
        return _native.Graph(list(self._nodes), [[places[other] for other in given[node]] for node in given])

    def lights(self, given: object) -> object:
        if isinstance(given, (set, frozenset)):
            return set(map(self.button, given))
        return {self.button(node): state for node, state in given.items()} if isinstance(given, Mapping) else given

    def button(self, given: object) -> object:
        if isinstance(given, Mapping) and "button" in given:
            return {**given, "button": self.button(given["button"])}
        try:
            return self._names.get(given, str(given))
        except TypeError:
            return given

    def presses(self, given: object) -> object:
        if isinstance(given, (str, Mapping)) or not isinstance(given, Iterable):
            return self.lights(given)
        return map(self.button, given)

    def key(self, name: str) -> Hashable:
        return self._nodes[name]


class _Keys(Form):
    """A wiring whose keys may be numbers, which the library knows as text."""

    def __init__(self, wiring: Mapping[Any, Any]) -> None:
        tables = [table for table in (wiring["start"], wiring.get("buttons")) if isinstance(table, Mapping)]
        self._keys: dict[str, Hashable] = {str(key): key for table in tables for key in table}

    def key(self, name: str) -> Hashable:
        return self._keys.get(name, name)


_LISTS = Form()
ARRAYS = _Arrays()


def form_of(given: object, usual: Form = _LISTS) -> Form:
    if isinstance(usual, (_Nodes, _Keys)) or given is None:
        return usual
    if isinstance(given, Result):
        # A result that was pickled has lost its form.
        return getattr(given, "_form", usual)
    if isinstance(given, (list, str)):
        return _LISTS
    if isinstance(given, Mapping) and "start" in given:
        return _Keys(given)
    if "networkx" in sys.modules and isinstance(given, sys.modules["networkx"].Graph):
        return _Nodes(given)
    if "pandas" in sys.modules and isinstance(given, sys.modules["pandas"].DataFrame):
        return _Table(given)
    return ARRAYS if is_array(given) else _LISTS
