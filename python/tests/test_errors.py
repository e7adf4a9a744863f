import itertools
import pickle
import random
import warnings

import pytest

import alloff
from alloff import lights, nim, rings

ENDLESS = []
ENDLESS.append(ENDLESS)


@pytest.mark.parametrize(
    ("call", "kind", "place", "words"),
    [
        (lambda: lights.solve("010\n11"), "mismatch", ("board", 2, 1), "line 2"),
        (lambda: lights.solve([[0, 1], [1]]), "mismatch", ("board", 2, 1), "row 2"),
        (lambda: lights.solve([[0, 1], [1, 2]]), "out-of-range", ("board", 2, 2), "set more with `states`"),
        (lambda: lights.solve([[0, 1], 1]), "syntax", ("board", 2, 1), "a row as a list"),
        (lambda: lights.solve("OX/XX"), "ambiguous", ("board", 1, 1), 'lit="X"'),
        (lambda: lights.solve("no-such.png"), "read", ("no-such.png", None, None), "cannot read"),
        (lambda: lights.solve(object()), "syntax", ("board", None, None), "<object>"),
        (lambda: lights.solve(), "syntax", (None, None, None), "size=5"),
        (lambda: lights.solve(size=3, timeLimit=1), "syntax", (None, None, None), "time_limit"),
        (lambda: lights.solve(size=3, time_limit=-1), "out-of-range", ("time_limit", None, None), "0 or more"),
        (lambda: lights.solve(size=3, states=1), "out-of-range", ("states", None, None), "2 to 255"),
        (lambda: lights.solve(size=3, any=True, all=True), "mismatch", (None, None, None), "`all` cannot"),
        (lambda: lights.solve(size=10**5), "limit", (None, None, None), "cells"),
        (lambda: lights.solve([[0] * 10**5] * 10**5), "limit", ("board", None, None), "numpy"),
        (lambda: lights.solve(ENDLESS), "limit", ("board", None, None), "deep"),
        (
            lambda: lights.solve({"start": {"a": 1}, "buttons": {"p": ["b"]}}),
            "out-of-range",
            ("board", None, None),
            "`b`",
        ),
        (lambda: lights.check("11/11", [(2, 0)]), "out-of-range", ("presses", None, None), "from 0"),
        (
            lambda: lights.check("11/11/11", [[0, 0], [1, 1], [2, 1]]),
            "ambiguous",
            ("presses", None, None),
            "pairs or a grid",
        ),
        (lambda: lights.Solver(size=3).solve("11/11"), "mismatch", ("board", None, None), "2 x 2"),
        (lambda: rings.distance(10), "ambiguous", ("state", None, None), "rings=10"),
        (lambda: rings.check(moves=itertools.repeat(1)), "limit", ("moves", None, None), "values"),
        (lambda: nim.solve(-(2**70)), "out-of-range", ("stones", None, None), "from 0 up"),
        (lambda: nim.solve(1e30), "ambiguous", ("stones", None, None), "an int"),
        (lambda: nim.solve(1 << 10**8), "limit", ("stones", None, None), "digits"),
        (lambda: nim.solve(True, lang="zh"), "out-of-range", ("stones", None, None), "整数"),
    ],
)
def test_bad_input_says_its_kind_its_place_and_its_mend(call, kind, place, words):
    with pytest.raises(alloff.Error) as raised:
        call()
    error = pickle.loads(pickle.dumps(raised.value))
    assert isinstance(error, ValueError)
    assert (error.kind, error.place) == (kind, place)
    assert words in str(error)
    assert "--" not in str(error)


def test_the_environment_sets_the_language(monkeypatch):
    monkeypatch.setenv("ALLOFF_LANG", "zh")
    assert "最少" in str(lights.solve("11/11"))


def test_any_values_give_an_answer_or_the_typed_error():
    values = [
        None,
        True,
        -1,
        0,
        1,
        3,
        2**64,
        0.5,
        float("nan"),
        "",
        "on",
        "1/0",
        "\ud800",
        "\0",
        b"",
        b"\xff",
        [],
        [[]],
    ]
    values += [[1, 2], [[1, 0], [0, 1]], [[None]], [[[1]]], ["a", 1], {}, {"start": 1}, {1: [2]}, {2}, len, int, 1j]
    puzzle = "size states goal rule stencil wrap board lit field corners colours screenshot lang"
    puzzle += " goal_colour preset matrix transpose both_ways ends fewest"
    functions = [
        (lights.solve, puzzle + " any all batch time_limit threads"),
        (lights.check, puzzle + " presses presses presses"),
        (lights.generate, puzzle + " presses count seed"),
        (lights.info, puzzle + " quiet_patterns"),
        (lights.Solver, puzzle),
        (lights.audit, puzzle + " par"),
        (lambda shape, **options: lights.pack(shape, **{"presses": 1, "count": 1, **options}), "presses count states"),
        (lambda board, **options: lights.press(board, options.pop("button", (0, 0)), **options), "button"),
        (rings.solve, "rings number to paired first_ring on_bar skip limit"),
        (rings.check, "moves"),
        (nim.solve, "max factor misere limit"),
        (lambda stones, takes=(): nim.check(stones, takes), "takes"),
    ]
    dice = random.Random(1)
    answered = 0
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", alloff.Note)
        for _ in range(20_000):
            function, names = dice.choice(functions)
            options = {dice.choice(names.split()): dice.choice(values) for _ in range(dice.randrange(3))}
            try:
                result = function(dice.choice(values), **options)
            except alloff.Error:
                continue
            answered += bool(repr(result) and str(result))
    assert answered > 500
