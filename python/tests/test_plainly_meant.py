import json
import pickle
import re
from pathlib import Path

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from PIL import Image

import alloff
from alloff import lights, nim, rings

SHOT = Path(__file__).parents[2] / "examples/shot.png"


def test_an_answer_or_a_check_is_true_when_the_command_would_exit_with_0():
    assert lights.solve("11/11") and lights.solve("00/00")
    assert not lights.solve("100/100")
    assert [bool(answer) for answer in lights.solve(["11/11", "1/11"], batch=True)] == [True, False]
    assert lights.check("1", [(0, 0)]) and not lights.check("1", [])
    assert rings.check("1", [-1]) and not rings.check("11", [-1])
    assert nim.check(9, [1]) and not nim.check(9, [1, 5])


def test_a_set_is_the_lit_cells_or_nodes():
    assert lights.read({(0, 1), (1, 0)}, size=(2, 3)).board == [[0, 1, 0], [1, 0, 0]]
    assert lights.Solver(size=2, states=3).press(frozenset({(0, 0)}), (1, 1)) == [[2, 1], [1, 1]]
    assert lights.solve(set(), size=3, goal={(0, 0), (0, 1), (1, 0)}).total == 1
    assert lights.read(nx.path_graph(3), board={0, 2}).board == {0: 1, 1: 0, 2: 1}
    wiring = {"start": {"a": 0, "b": 0}, "buttons": {"p": {"a", "b"}}}
    assert lights.solve(wiring, board={"a", "b"}).total == 1
    assert lights.check("11/11", {(0, 0), (0, 1), (1, 0), (1, 1)}).solved
    assert len(lights.solve({"11/11", "10/00"}, batch=True)) == 2


@pytest.mark.parametrize(
    "call",
    [
        lambda: lights.solve({(0, 1), (1, 0)}),
        lambda: lights.solve({0, 1}, size=2),
        lambda: lights.solve({(2, 0)}, size=2),
        lambda: lights.solve([{0, 1}, {0, 1}]),
        lambda: lights.solve(size=3, stencil={1}),
        lambda: rings.distance({0, 1}),
    ],
)
def test_a_set_is_never_read_in_some_order(call):
    with pytest.raises(alloff.Error):
        call()


def test_a_number_is_a_size_where_only_the_shape_matters():
    assert lights.info(5) == lights.info(size=5)
    assert lights.census((2, 3)) == lights.census(size=(2, 3))
    assert lights.info([2, 1], states=3) == lights.info(size=(1, 2), states=3)
    with pytest.raises(alloff.Error):
        lights.solve(10110)


def test_a_pil_image_is_read_like_its_file():
    assert lights.solve(Image.open(SHOT)) == lights.solve(SHOT)
    assert lights.read(Image.fromarray(np.array([[True, False]]))).board == [[0, 1]]


@pytest.mark.parametrize("size", [(3, 3), (5, 5), (2, 300)])
def test_presses_from_argwhere_solve_their_board(size):
    board = np.ones(size, dtype=int)
    pairs = np.argwhere(lights.solve(board).presses)
    assert lights.check(board, pairs).solved


@pytest.mark.parametrize("form", [list, np.array])
def test_pairs_count_from_zero_and_text_from_one(form):
    assert lights.check("010/111/010", form([[1, 1]])).solved
    assert lights.check("010/111/010", "(2,2)").solved
    with pytest.raises(alloff.Error, match="from 0"):
        lights.check("000/001/011", form([[3, 3]]))


def test_a_hint_can_be_checked():
    board = "010/111/010"
    assert lights.check(board, [lights.hint(board)]).solved
    assert lights.check(board, lights.hint(board)).solved
    assert lights.advise(board) == ("press", (1, 1), 1, False)
    assert [lights.advise(other).status for other in ["000/000", "100/100"]] == ["solved", "impossible"]


def test_a_table_gets_its_labels_back():
    table = pd.DataFrame([[1, 1], [1, 0]], index=["top", "bottom"], columns=["left", "right"])
    answer = lights.solve(table)
    assert isinstance(answer.presses, np.ndarray)
    for result in [answer, pickle.loads(pickle.dumps(answer))]:
        assert result.as_frame("presses").to_dict() == {
            "left": {"top": 1, "bottom": 0},
            "right": {"top": 0, "bottom": 0},
        }
    assert answer.as_frame("witness") is None


@pytest.mark.parametrize("options", [{}, {"rule": "row-column"}, {"rule": "king", "wrap": True}])
def test_the_matrix_times_the_presses_is_the_change(options):
    dark = np.ma.masked_array(np.zeros((3, 4), dtype=int), np.eye(3, 4))
    presses = np.ma.masked_array(np.arange(12).reshape(3, 4) % 5, dark.mask)
    matrix = lights.matrix(dark, states=5, **options)
    left = lights.check(dark, presses, states=5, **options).board
    assert (presses.compressed() @ matrix % 5).tolist() == left.compressed().tolist()


def test_a_graph_has_its_adjacency_matrix_and_is_drawn_with_its_edges():
    graph = nx.petersen_graph()
    assert (lights.matrix(graph) == nx.to_numpy_array(graph) + np.eye(10)).all()
    assert lights.Solver(graph).reach(0) == {0: 1, 1: 1, 4: 1, 5: 1}
    assert len(re.findall("<polygon", lights.solve(graph)._repr_svg_())) == 15
    assert len(re.findall("<polygon", lights.read(nx.DiGraph([(0, 1)]))._repr_svg_())) == 2


def test_a_pack_knows_its_rules():
    levels = lights.pack(4, rule="king", presses=(2, 4), count=3, seed=1)
    for given in [levels, pickle.loads(pickle.dumps(levels)), json.dumps(levels.document())]:
        assert [finding.total for finding in lights.audit(given)] == [2, 3, 4]
    assert [finding.total for finding in lights.audit(levels, rule="king")] == [2, 3, 4]
    assert lights.audit(lights.pack(nx.path_graph(4), presses=(2, 2), count=1))[0].total == 2
    assert lights.generate(4, presses=3)[0].par == 3


@pytest.mark.parametrize("module", [lights, nim, rings])
def test_a_module_lists_only_its_own_names(module):
    assert dir(module) == sorted(module.__all__)


def test_a_move_with_a_huge_number_can_be_shown():
    assert "bits>" in repr(next(rings.solve(rings=20_000, skip=2**19_000)))


def test_a_pair_is_a_size_whatever_the_states():
    assert lights.info((4, 4), states=5) == lights.info(size=(4, 4), states=5)
    assert lights.matrix((1, 1)).tolist() == [[1]]
    assert lights.Solver([1, 2], matrix=[[1, 0], [0, 1]], states=3).solve().total == 3


def test_a_lost_pile_is_false():
    assert [bool(nim.solve(stones)) for stones in (12, 13)] == [True, False]
    assert [bool(nim.solve(piles, bound="each")) for piles in ([4, 7, 12], [5, 5])] == [True, False]


def test_a_graph_that_is_to_be_lit_starts_dark():
    assert lights.solve(nx.path_graph("abc"), goal="on").presses == {"b": 1}


def test_a_table_of_one_column_is_not_split_into_digits():
    assert lights.solve([2], matrix=[[12]], states=7).presses == {"1": 1}


def test_tuples_are_pairs_even_in_the_shape_of_the_board():
    assert lights.check("10/01", [(0, 0), (1, 1)]).solved
    assert lights.check("10/01", [[1, 0], [0, 1]]).solved


def test_a_step_of_any_size_is_exact_and_a_huge_float_is_refused():
    assert lights.solve([2], matrix=[[10**20 + 1], [0]], states=7).presses == {"1": 4}
    with pytest.raises(alloff.Error):
        lights.solve([2], matrix=[[1e20], [0]], states=7)


@pytest.mark.parametrize(
    "options",
    [
        {"size": 3, "states": "1..3", "wrap": True},
        {"size": 3, "only": "lit"},
        {"size": 3, "goal": "010/?1?/010", "buttons": "111/101/111"},
        {"size": 2, "states": 5, "both_ways": True},
        {"preset": "merlin"},
        {"matrix": [[1, 1, 0], [0, 1, -1], [0, 0, 1]], "states": "1..5", "goal": 3, "both_ways": True, "ends": "stop"},
    ],
)
def test_what_a_pack_gives_goes_back_in(options):
    pack = lights.pack(presses=(2, 3), count=2, seed=1, **options)
    for level in pack:
        assert lights.solve(level).total == lights.solve(level.board, **pack.rules).total == level.par
        assert lights.check(level, level.order or level.steps or level.presses).solved
        assert lights.solve(lights.press(level, lights.hint(level)), **level.rules).total == level.par - 1
    assert [(found.total, found.par) for found in lights.audit(pack[1:])] == [(3, 3)]


def test_the_document_of_a_pack_is_its_file(tmp_path):
    pack = lights.pack(size=3, only="lit", presses=(2, 3), count=2, seed=1, output=tmp_path / "pack.json")
    assert pack.document() == json.loads((tmp_path / "pack.json").read_text())
