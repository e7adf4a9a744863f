import numpy
import pytest

import alloff
from alloff import lights

LINKS = [[1, 1, 1, -1], [-1, 1, -1, 0], [0, 1, 1, 0], [-1, 1, 0, 1]]
LOCK = {"states": range(1, 6), "goal": 3, "both_ways": True, "ends": "stop"}


@pytest.mark.parametrize("form", [list, numpy.array])
def test_a_lock_is_solved_and_checked_from_lists_or_arrays(form):
    answer = lights.solve(form([1, 2, 3, 2]), matrix=form(LINKS), **LOCK)
    assert (answer.total, answer.moves, answer.minimal, len(answer.steps), answer.solutions) == (25, 11, True, 11, None)
    for presses in [answer, answer.steps, str(answer)]:
        assert lights.check([1, 2, 3, 2], presses, matrix=LINKS, **LOCK).solved
    assert lights.matrix(matrix=form(LINKS), **LOCK).tolist() == LINKS


def test_following_the_advice_opens_a_lock():
    solver = lights.Solver(matrix=LINKS, **LOCK)
    board = {"1": 1, "2": 2, "3": 3, "4": 2}
    for left in range(25, 0, -1):
        advice = solver.advise(board)
        assert advice.left == left
        board = solver.press(board, advice.button, backwards=advice.backwards)
    assert set(board.values()) == {3}
    assert solver.hint(board) is None


@pytest.mark.parametrize("form", [list, numpy.array])
def test_following_hints_opens_a_lock_and_keeps_the_form_of_its_dials(form):
    solver = lights.Solver(matrix=LINKS, **LOCK)
    start = board = form([1, 2, 3, 2])
    hints = []
    while hint := solver.hint(board):
        hints.append(hint)
        board = solver.press(board, hint)
    assert (type(board), list(board), len(hints)) == (type(start), [3, 3, 3, 3], 25)
    assert list(solver.check(start, hints).board) == [3, 3, 3, 3]


def test_a_pack_of_locks_passes_its_own_audit():
    pack = lights.pack(matrix=LINKS, presses=(2, 5), count=4, fewest="moves", **LOCK)
    assert [(level.par, len(level.steps)) for level in pack] == [(2, 2), (3, 3), (4, 4), (5, 5)]
    assert [(level.moves, level.minimal) for level in lights.audit(pack)] == [(par, True) for par in range(2, 6)]


def test_grids_keep_their_signs_and_the_numbers_of_their_states():
    board = numpy.array([[0, 1, -1], [1, 0, 0]])
    assert lights.read(board, states=(-2, 2)).board.tolist() == board.tolist()
    answer = lights.solve(board, states="-2..2", both_ways=True)
    assert (answer.total, abs(answer.presses).sum(), answer.presses.min() < 0) == (4, 4, True)
    assert lights.check(board, answer.presses, states="-2..2", both_ways=True).solved


def test_states_have_names_and_hexagons_have_uneven_rows():
    assert lights.read([["up", "Down"], ["down", "up"]], states=["up", "down"]).board == [[0, 1], [1, 0]]
    assert lights.read([[1, 0], [0, 1, 1], [0, 1]], rule="hex").board == [[None, 1, 0], [0, 1, 1], [None, 0, 1]]
    assert lights.read([1, 0, 0, 1, 1, 0, 1], size="hexagon-2").board == [[None, 1, 0], [0, 1, 1], [None, 0, 1]]


def test_a_preset_is_a_name_or_a_file_and_gives_way_to_an_option(tmp_path):
    mine = tmp_path / "mine.toml"
    mine.write_text("states = 5\nboth_ways = true\n")
    assert [lights.solve("1", preset=preset).total for preset in [mine, str(mine), mine.read_text()]] == [1, 1, 1]
    assert lights.solve("1", preset=mine, both_ways=False).total == 4
    assert lights.solve([[3, 2, 4], [3, 4, 1], [1, 1, 1]], preset="arrow-easy").total == 17
    with pytest.raises(alloff.Error, match=r"gothic-lock.*lights\.presets\(\)"):
        lights.solve("1", preset="gothik")


def test_a_prepared_clock_says_its_moves_in_its_own_words():
    solver = lights.Solver(preset="rubiks-clock")
    board = [3, 3, 12, 3, 3] + [12] * 9
    answer = solver.solve(board)
    assert answer.presses == {"front-UL": -3}
    assert "Front, pins up: top-left. Turn 3 anticlockwise" in str(answer)
    assert solver.check(board, str(answer)).solved


def test_links_are_given_in_words_and_the_answer_speaks_the_games():
    answer = lights.solve([2, 6, 3], preset="gothic-lock", links="A: B+; B: C-")
    assert (answer.total, answer.minimal) == (9, True)
    assert "Push slider A right, twice" in str(answer)


def test_the_coach_learns_from_a_blocked_push():
    notes = {"start": {"1": 4, "2": 7}, "seen": [{"press": "1", "lights": {}}]}
    advice = lights.coach(notes, preset="gothic-lock")
    assert advice.status == "try"
    assert advice.try_ != {"button": "1", "times": 1}
    assert advice.as_dict()["try"] == advice.try_
