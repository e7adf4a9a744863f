import itertools
import json
import os
import random
from pathlib import Path

import pytest

import alloff
from alloff import lights

EXAMPLES = Path(__file__).parents[2] / "examples"
BOARD = [[0, 1, 0], [1, 1, 0], [0, 1, 1]]
PRESSES = [[1, 1, 1], [0, 0, 0], [0, 0, 1]]
WIRING = {"states": 3, "start": {"a": 1, 'b "2"': 2}, "buttons": {"left": ["a"], "x2": {"a": 1, 'b "2"': -1}}}


def solutions_by_trying(board, states):
    cells = [(r, c) for r, row in enumerate(board) for c, state in enumerate(row) if state is not None]
    for presses in itertools.product(range(states), repeat=len(cells)):
        reach = [sum(n for (r, c), n in zip(cells, presses) if abs(r - y) + abs(c - x) <= 1) for y, x in cells]
        if all((board[y][x] + steps) % states == 0 for (y, x), steps in zip(cells, reach)):
            yield presses


def test_small_boards_agree_with_trying_every_press():
    dice = random.Random(1)
    for _ in range(60):
        states = dice.choice([2, 3, 4])
        board = [[dice.randrange(states) if dice.random() < 0.8 else None for _ in range(3)], [1, 0, 1]]
        totals = sorted(map(sum, solutions_by_trying(board, states)))
        answer = lights.solve(board, states=states)
        assert (answer.solvable, answer.total) == (bool(totals), min(totals, default=None))
        assert sorted(each.total for each in lights.solve(board, states=states, all=True)) == totals
        if totals:
            assert answer.solutions == len(totals)
            assert lights.check(board, answer.presses, states=states).solved


@pytest.mark.parametrize(
    "board",
    [
        BOARD,
        tuple(map(tuple, BOARD)),
        [[bool(cell) for cell in row] for row in BOARD],
        [[float(cell) for cell in row] for row in BOARD],
        (iter(row) for row in BOARD),
        "010/110/011",
        "\ufeff010\r\n110\r\n011\r\n",
        ["010", "110", "011"],
        [list(".#."), list("##."), list(".##")],
        {"board": BOARD},
        '{"grid": [[0,1,0],[1,1,0],[0,1,1]]}',
        "010/110/011".encode("utf-16"),
        b"P1 3 3 010110011",
    ],
)
def test_every_form_of_a_board_gives_the_same_answer(board):
    fields = {"solvable": True, "presses": PRESSES, "total": 4, "minimal": True, "lower_bound": 4, "solutions": 1}
    assert lights.solve(board).as_dict() == fields


def test_true_is_the_highest_state():
    assert lights.read([[True, False], [None, True]], states=4).board == [[3, 0], [None, 3]]


def test_a_first_row_like_a_size_is_a_row():
    assert lights.read([[2, 2], [0, 1], [1, 1]], states=3).board == [[2, 2], [0, 1], [1, 1]]


def test_a_flat_list_takes_a_size_or_gets_a_question():
    flat = [cell for row in BOARD for cell in row]
    assert lights.solve(flat, size=3).presses == lights.Solver(size=3).solve(flat).presses == PRESSES
    with pytest.raises(alloff.Error, match='size="3x3"'):
        lights.read(flat)


def test_options_reach_the_rules():
    assert lights.solve(size=(2, 3), goal="on").total == 2
    assert lights.solve(BOARD, goal=BOARD).total == 0
    assert lights.solve(BOARD, stencil=[[1]]).presses == BOARD
    assert lights.solve(size=3, rule="king").total == 1
    assert lights.info(size=3, wrap=True).nullity == 4
    assert lights.info(size=5, states=4).nullity is None
    assert lights.read("OX/XX", lit="O").board == [[1, 0], [0, 0]]
    assert lights.read('{"a": "10/00", "b": "01/11"}', field="b").board == [[0, 1], [1, 1]]


def test_an_unsolvable_board_has_a_witness_and_no_hint():
    answer = lights.solve("100/100")
    assert (answer.solvable, answer.witness, answer.presses) == (False, [[0, 1, 0], [1, 1, 1]], None)
    assert lights.hint("00/00") is None
    with pytest.raises(alloff.Error) as raised:
        lights.hint("100/100")
    assert raised.value.kind == "unmet"


def test_following_hints_takes_the_fewest_presses():
    solver = lights.Solver(size=5)
    board = lights.generate(size=5, presses=9, seed=3)[0].board
    made = 0
    while button := solver.hint(board):
        board = solver.press(board, button)
        made = made + 1
    assert (made, board) == (9, [[0] * 5] * 5)


def test_seeds_give_the_boards_of_the_command():
    boards = [level.board for level in lights.generate(size=5, presses=8, count=2, seed=1)]
    assert boards == [
        lights.read(text).board for text in ["01101/11101/00111/11000/00111", "11001/11011/11001/10001/10110"]
    ]
    assert lights.generate(size=9) != lights.generate(size=9)


def test_all_solutions_come_lazily_and_outlive_their_solver():
    solutions = lights.Solver(size=30).solve(all=True)
    first = next(solutions)
    second = next(solutions)
    assert first.solutions == 2**20
    assert first.presses != second.presses
    assert lights.check(size=30, presses=second.presses).solved


def test_quiet_patterns_change_nothing():
    patterns = lights.info(size=5, quiet_patterns=True).quiet_patterns
    assert [lights.check([[0] * 5] * 5, pattern).solved for pattern in patterns] == [True, True]


def test_a_dict_is_a_wiring():
    answer = lights.solve(WIRING)
    assert answer.presses == {"x2": 2}
    assert lights.solve({"start": {1: 1, 2: 0}, "buttons": {1: [1]}}).presses == {1: 1}
    assert lights.hint(WIRING) == "x2"
    assert lights.check(WIRING, answer.presses).solved
    assert lights.check(WIRING, ["left", "x2"]).board == {"a": 0, 'b "2"': 1}
    assert lights.Solver(WIRING).solve({"a": 1, 'b "2"': 0}).presses == {"left": 2}
    assert lights.solve(WIRING, board=[0, 0], goal=[1, 0]).presses == {"left": 1}


def test_a_batch_goes_on_past_a_bad_level():
    answers = lights.solve([BOARD, [[1, 0, 0], [1, 0, 0]], [[7, 0], [0, 0]]], batch=True)
    assert [(answer.solvable, answer.total, answer.line) for answer in answers] == [
        (True, 4, None),
        (False, None, None),
        (None, None, 3),
    ]
    assert [answer.total for answer in lights.solve(EXAMPLES / "levels.txt", batch=True)] == [6, 6, None]


def test_files_and_pictures_load_as_in_the_command():
    assert lights.solve(str(EXAMPLES / "boxes.toml")).presses == {"C": 2, "D": 1}
    shot = EXAMPLES / "shot.png"
    with shot.open("rb") as opened:
        answers = [lights.solve(given) for given in [shot, str(shot), shot.read_bytes(), opened]]
    assert [answer.total for answer in answers] == [5] * 4
    seen = answers[0].picture
    assert seen == lights.read(shot)
    assert seen.sure
    guide = {"size": (len(seen.board), len(seen.board[0])), "corners": seen.corners, "colours": seen.colours[::-1]}
    assert lights.read(shot, **guide).board == [[1 - cell for cell in row] for row in seen.board]


def test_output_is_whole_or_not_written(tmp_path):
    lights.solve(BOARD, output=tmp_path / "presses.txt")
    assert (tmp_path / "presses.txt").read_text() == "111\n000\n001\n"
    lights.read(BOARD, output=str(tmp_path / "board.pbm"))
    assert lights.read(tmp_path / "board.pbm").board == BOARD
    with pytest.raises(alloff.Error, match="would replace"):
        lights.solve(tmp_path / "board.pbm", output=tmp_path / "board.pbm")
    with pytest.warns(alloff.Note, match="not written") as notes:
        lights.solve("100/100", output=tmp_path / "none.svg")
    assert notes[0].filename == __file__
    assert sorted(os.listdir(tmp_path)) == ["board.pbm", "presses.txt"]


def test_a_search_that_runs_out_of_time_says_so():
    with pytest.warns(alloff.Note, match="time_limit=0"):
        answer = lights.Solver(size=123, time_limit=0.05).solve()
    assert not answer.minimal
    assert answer.lower_bound < answer.total


def test_shapes_and_modes():
    assert lights.solve("1001/0100/0000", wrap="horizontal").presses == [[0, 1, 0, 0], [0, 1, 1, 1], [0, 0, 1, 0]]
    assert lights.solve("_111_/1111_/11111/1111_/_111_", rule="hex").total == 8
    assert lights.solve(size=4, buttons=[[1, 0, 1, 1]] + [[1] * 4] * 3).solutions == 8
    assert lights.solve(BOARD, goal=[[0, 0, 0], [0, "?", 0], ["?"] * 3]).solutions == 16
    assert lights.solve(WIRING, goal={"a": 0, 'b "2"': "?"}).solutions == 3
    assert [answer.total for answer in lights.solve(size=4, all="fewest")] == [4, 4]


def test_lit_only_play_has_an_order():
    solver = lights.Solver(size=3, only="lit")
    board = [[1, 0, 0], [0, 0, 0], [0, 0, 0]]
    answer = solver.solve(board)
    assert (answer.total, sum(map(sum, answer.presses)), answer.solutions) == (9, 9, None)
    assert solver.check(board, answer.order).solved
    assert solver.check(board, [(0, 0), (0, 0)]).step == 2
    assert solver.hint(board) == (0, 0)
    with pytest.raises(alloff.Error, match="unlit"):
        solver.press(board, (2, 2))


def test_a_pack_passes_its_audit_as_objects_and_as_a_file(tmp_path):
    levels = lights.pack(size=4, rule="hex", presses=range(2, 6), count=8, seed=1, output=tmp_path / "pack.json")
    assert [level.par for level in levels] == [2, 2, 3, 3, 4, 4, 5, 5]
    audited = lights.audit(tmp_path / "pack.json")
    assert audited == lights.audit(levels, rule="hex") == lights.audit(json.loads((tmp_path / "pack.json").read_text()))
    assert all(level.total == level.par and level.same_as is None for level in audited)
    assert [len(level.board) for level in lights.pack(WIRING, presses="1..2", count=2)] == [2, 2]
