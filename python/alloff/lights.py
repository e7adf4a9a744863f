"""Lights Out: the fewest presses, or why there are none.

A puzzle is one of these, and boards come back in its form:
    a list of rows, with `None` for a hole
    text such as "010/110/011", or any other that the command reads
    a numpy array, masked where it has holes
    a networkx graph, in which a press reaches a node and its neighbours; all start lit, or off if the goal is on
    a pandas table, whose labels `as_frame` puts on a result
    a set of the lit cells, as `(row, column)` from 0, with the option `size`
    a dict with the keys of a wiring file
    a flat list or array of dials, with the option `links` or `matrix`
    a level of a pack, which brings its rules
    the path or the bytes of a file: a screenshot, a board or a wiring
    a PIL image

Rows and columns count from 0 in every list, tuple and array. The help of each function lists its options.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, Literal, overload

from . import _native
from ._call import call, is_array, with_options_of
from ._forms import ARRAYS, Form, form_of
from ._reports import Advice, Answer, Audited, Census, Checked, Coached, Generated, Info, Level, Pack, Preset, Read
from ._results import Stream

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from . import _options
    from ._values import Board, Hint

__all__ = [
    "Advice",
    "Answer",
    "Audited",
    "Census",
    "Checked",
    "Coached",
    "Generated",
    "Info",
    "Level",
    "Pack",
    "Preset",
    "Read",
    "Solver",
    "advise",
    "audit",
    "census",
    "check",
    "coach",
    "generate",
    "hint",
    "info",
    "matrix",
    "pack",
    "presets",
    "press",
    "reach",
    "read",
    "solve",
]


def __dir__() -> list[str]:
    return __all__


def _ask(command: str, puzzle: object, options: Mapping[str, object], solver: Solver | None = None) -> tuple[Any, Form]:
    """Run a command, on a board of the solver's if there is one."""
    if solver:
        form = form_of(puzzle, solver._form)
        subject = form.lights(puzzle)
    else:
        form = form_of(options.get("board") if puzzle is None else puzzle)
        subject = form.puzzle(puzzle) if puzzle is not None else None
    forms = {"board": form.lights, "goal": form.lights, "button": form.button}
    if command == "check":
        forms["presses"] = form.presses
        options = _with_large_pairs_listed(options)
    given = {
        name: forms[name](value) if name in forms and value is not None else value for name, value in options.items()
    }
    return call(f"lights {command}", subject, given, solver._kept if solver else None, depth=2), form


def _with_large_pairs_listed(options: Mapping[str, Any]) -> Mapping[str, object]:
    """An array crosses with a byte for each number, which is too little for a row or a column of a large board."""
    if not is_array(options["presses"]):
        return options
    pairs = options["presses"].__array__()
    if pairs.dtype.kind in "iu" and pairs.shape[1:] == (2,) and pairs.max(initial=0) >= _native.HOLE:
        return {**options, "presses": pairs.tolist()}
    return options


def _answers(reply: Any, form: Form) -> Answer | Iterator[Answer] | list[Answer]:
    if isinstance(reply, _native.Stream):
        return Stream(reply, lambda report: Answer(report, form), "solutions")
    return [Answer(report, form) for report in reply] if isinstance(reply, list) else Answer(reply, form)


def _button(reply: list[int] | str | None, form: Form) -> Any:
    return form.key(reply) if isinstance(reply, str) else reply and tuple(reply)


def _hint(reply: Any, form: Form) -> Any:
    if isinstance(reply, dict):
        return {**reply, "button": _button(reply["button"], form)}
    return _button(reply, form)


def _advice(reply: dict[str, Any], form: Form) -> Advice:
    return Advice(reply["status"], _button(reply["button"], form), reply["left"], reply["backwards"])


def _reached(reply: list[dict[str, Any]], form: Form) -> dict[Any, int]:
    return {_button(link["light"], form): link["steps"] for link in reply}


@overload
def solve(puzzle: Board | None = None, **options: Unpack[_options.LightsSolve]) -> Answer: ...
@overload
def solve(
    puzzle: Board | None = None, *, all: Literal[True, "fewest"], **options: Unpack[_options.LightsSolve]
) -> Iterator[Answer]: ...
@overload
def solve(puzzle: Board, *, batch: Literal[True], **options: Unpack[_options.LightsSolve]) -> list[Answer]: ...
@with_options_of("lights solve")
def solve(puzzle: Board | None = None, **options: Any) -> Answer | Iterator[Answer] | list[Answer]:
    """Find the fewest presses, or a witness that there are none.

    With `all`, it gives an iterator of solutions. With `batch`, it takes a list of boards or a file of levels, and
    gives a list of answers. `explain` gives the answer an `explanation`, and may name its method.

    >>> solve([[0, 1], [1, 1]], states=3).solvable
    True
    >>> [answer.total for answer in solve(size=5, all=True)]
    [15, 15, 15, 15]
    """
    return _answers(*_ask("solve", puzzle, options))


@with_options_of("lights coach")
def coach(notes: Board | None = None, **options: Unpack[_options.LightsCoach]) -> Coached:
    """Say what to try next, for a player who does not yet know the links; and once they are known, how to finish.

    The notes are a wiring, whose `seen` has what each press did. Lights alone are notes with nothing seen yet.

    >>> notes = {"start": {"A": 1, "B": 2}, "states": 4, "seen": []}
    >>> coach(notes).try_
    {'button': 'A', 'times': 1}
    >>> notes["seen"] += [{"press": "A", "lights": {"A": 2, "B": 3}}, {"press": "B", "lights": {"B": 0}}]
    >>> coach(notes).status, coach(notes).total
    ('solve', 4)
    """
    return Coached(*_ask("coach", notes, options))


@with_options_of("lights hint")
def hint(puzzle: Board | None = None, **options: Unpack[_options.LightsHint]) -> Any:
    """Give one press of a shortest solution: `(row, column)` from 0, a node, or a button's name.

    Where buttons go both ways, it is a dict with that `button` and its `times`, 1 or -1. `press` and `check` take
    either. It is `None` only for a solved board, and an impossible one raises an error of the kind `unmet`.

    >>> hint("000/001/011")
    (2, 2)
    """
    return _hint(*_ask("hint", puzzle, options))


@with_options_of("lights advise")
def advise(puzzle: Board | None = None, **options: Unpack[_options.LightsAdvise]) -> Advice:
    """Say whether a board is solved, is impossible, or needs a press, and which.

    >>> advise("000/001/011")
    Advice(status='press', button=(2, 2), left=1, backwards=False)
    """
    return _advice(*_ask("advise", puzzle, options))


@with_options_of("lights reach")
def reach(
    puzzle: Board | int | None, button: Hashable | list[int], **options: Unpack[_options.LightsReach]
) -> dict[Any, int]:
    """Give the steps that a button moves each light that it changes. Rows and columns count from 0.

    >>> reach(3, (0, 0))
    {(0, 0): 1, (0, 1): 1, (1, 0): 1}
    """
    return _reached(*_ask("reach", puzzle, {**options, "button": button}))


@with_options_of("lights matrix")
def matrix(puzzle: Board | int | None = None, **options: Unpack[_options.LightsMatrix]) -> Any:
    """Give a numpy array of the steps that each button (a row) moves each light (a column).

    A grid's cells go in reading order, without its holes. A graph's nodes and a wiring's names keep their order.

    >>> matrix(size=(1, 3)).tolist()
    [[1, 1, 0], [1, 1, 1], [0, 1, 1]]
    """
    return ARRAYS.grid(_ask("matrix", puzzle, options)[0])


@with_options_of("lights press")
def press(puzzle: Board | None, button: Hint, **options: Unpack[_options.LightsPress]) -> Any:
    """Give the lights after one press, of a button as `hint` gives it.

    >>> press([[0, 0, 0], [0, 0, 0]], (0, 0))
    [[1, 1, 0], [1, 0, 0]]
    """
    lights, form = _ask("press", puzzle, {**options, "button": button})
    return form.board(lights)


@with_options_of("lights check")
def check(
    puzzle: Board | None = None, presses: Board | None = None, **options: Unpack[_options.LightsCheck]
) -> Checked:
    """Replay presses: a grid of counts, `(row, column)` pairs from 0, nodes or names, or a map of counts.

    A list of lists with the board's own size is a grid, unless order matters. Text such as "(1,1) (1,2)" is the
    command's notation, and counts from 1.

    >>> check("010/110/011", [(0, 0), (0, 1)])
    Checked(solved=False, total=2, board=[[0, 1, 1], [0, 0, 0], [0, 1, 1]])
    """
    return Checked(*_ask("check", puzzle, {**options, "presses": presses}))


@with_options_of("lights generate")
def generate(puzzle: Board | int | None = None, **options: Unpack[_options.LightsGenerate]) -> list[Generated]:
    """Make distinct solvable boards, for a wiring or a graph, or in the shape of a board or of `size`.

    With `presses`, that is the proven fewest of each. A seed gives the same boards in every release.

    >>> solve(generate(size=5, presses=8, seed=1)[0].board).total
    8
    """
    reports, form = _ask("generate", puzzle, options)
    return [Generated(report, form) for report in reports]


@with_options_of("lights pack")
def pack(puzzle: Board | int | None = None, **options: Unpack[_options.LightsPack]) -> Pack:
    """Make levels whose proven par rises evenly, no two the same but for a rotation or a reflection.

    `presses` is the first par and the last, or a `range`. `output` also writes a .json file for a
    game, or an .html sheet to print. A seed gives the same pack in every release.

    >>> [level.par for level in pack(size=5, presses=(3, 12), count=4)]
    [3, 6, 9, 12]
    """
    (head, reports), form = _ask("pack", puzzle, options)
    return Pack((Level(report, form) for report in reports), head)


@with_options_of("lights audit")
def audit(levels: Board, **options: Unpack[_options.LightsAudit]) -> list[Audited]:
    """Check the levels of a file, a list or parsed JSON. `par` names the field of their claimed fewest presses.

    >>> audit([{"grid": "110/100/000", "par": 1}, {"grid": "011/001/000", "par": 3}])[1]
    Audited(level=2, solvable=True, total=1, minimal=True, par=3, same_as=1)
    """
    return [Audited(report) for report in _ask("audit", levels, options)[0]]


@with_options_of("lights census")
def census(puzzle: Board | int | None = None, **options: Unpack[_options.LightsCensus]) -> Census:
    """Count the boards that need each number of presses, and find a hardest one.

    Where the count is out of reach, it closes in on the worst case until `time_limit`.

    >>> census(size=4).boards
    [1, 16, 120, 560, 1387, 1440, 540, 32]
    """
    return Census(*_ask("census", puzzle, options))


@with_options_of("lights info")
def info(puzzle: Board | int | None = None, **options: Unpack[_options.LightsInfo]) -> Info:
    """Count the solutions that each solvable board has.

    It can also list the presses that change nothing, and the table for chasing the lights by hand.

    >>> info(size=(79, 79))
    Info(nullity=64, solutions=18446744073709551616)
    """
    return Info(*_ask("info", puzzle, options))


@with_options_of("lights read")
def read(puzzle: Board | None = None, **options: Unpack[_options.LightsRead]) -> Read:
    """Show how a puzzle is read, without solving it. `output` also writes it to a file.

    >>> read(".#/#_", states=3).board
    [[0, 2], [2, None]]
    """
    return Read(*_ask("read", puzzle, options))


@with_options_of("lights presets")
def presets(**options: Unpack[_options.LightsPresets]) -> list[Preset]:
    """List the known games, whose names the option `preset` takes.

    >>> "arrow-easy" in [preset.name for preset in presets()]
    True
    >>> solve("324/341/111", preset="arrow-easy").total
    17
    """
    return [Preset(report) for report in _ask("presets", None, options)[0]]


class Solver:
    """A puzzle that is prepared once, for many boards. Threads may share it.

    A method that is given no board takes the puzzle's own.

    >>> solver = Solver(size=3)
    >>> solver.solve("010/110/011").total, solver.solve().total
    (4, 5)
    """

    def __init__(self, puzzle: Board | int | None = None, **options: Unpack[_options.LightsPrepare]) -> None:
        self._kept: _native.PreparedPuzzle
        self._kept, self._form = _ask("prepare", puzzle, options)

    def __repr__(self) -> str:
        return f"<a Solver. {self._kept.heading}>"

    @overload
    def solve(self, board: Board | None = None, **options: Unpack[_options.SolverSolve]) -> Answer: ...
    @overload
    def solve(
        self, board: Board | None = None, *, all: Literal[True, "fewest"], **options: Unpack[_options.SolverSolve]
    ) -> Iterator[Answer]: ...
    def solve(self, board: Board | None = None, **options: Any) -> Answer | Iterator[Answer] | list[Answer]:
        """Like `alloff.lights.solve`."""
        return _answers(*_ask("solve", board, options, self))

    def hint(self, board: Board | None = None, **options: Unpack[_options.SolverHint]) -> Any:
        """Like `alloff.lights.hint`."""
        return _hint(*_ask("hint", board, options, self))

    def advise(self, board: Board | None = None, **options: Unpack[_options.SolverAdvise]) -> Advice:
        """Like `alloff.lights.advise`."""
        return _advice(*_ask("advise", board, options, self))

    def reach(self, button: Hashable | list[int], **options: Unpack[_options.SolverReach]) -> dict[Any, int]:
        """Like `alloff.lights.reach`."""
        return _reached(*_ask("reach", None, {**options, "button": button}, self))

    def press(self, board: Board | None, button: Hint, **options: Unpack[_options.SolverPress]) -> Any:
        """Like `alloff.lights.press`."""
        lights, form = _ask("press", board, {**options, "button": button}, self)
        return form.board(lights)

    def check(
        self, board: Board | None = None, presses: Board | None = None, **options: Unpack[_options.SolverCheck]
    ) -> Checked:
        """Like `alloff.lights.check`."""
        return Checked(*_ask("check", board, {**options, "presses": presses}, self))
