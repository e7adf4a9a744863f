from fractions import Fraction

import pytest

import alloff
from alloff import lights, nim, rings


def test_distances_are_integers_of_any_size():
    assert rings.distance(rings=100_001) == (2**100_002 - 1) // 3
    assert rings.distance(number=6) == rings.distance([1, 1, 0]) == rings.distance("011", first_ring="left") == 4
    assert rings.distance("001", on_bar=0) == 4


def test_moves_are_lazy_and_can_be_skipped():
    moves = rings.solve(rings=200, skip=2**150)
    assert [next(moves).step, next(moves).step] == [2**150 + 1, 2**150 + 2]
    assert "200 rings" in repr(moves)
    assert list(rings.solve("11", paired=True)) == [(1, "off", [1, 2], "00")]
    assert len(list(rings.solve(limit=5))) == 5


def test_a_solution_checks_and_a_slip_is_named():
    assert rings.check(moves=rings.solve(paired=True), paired=True).as_dict() == {
        "legal": True,
        "solved": True,
        "remaining": 0,
        "wasted": 0,
    }
    slip = rings.check("111", "-1 -2", lang="zh")
    assert (slip.legal, slip.step, slip.solved) == (False, 2, None)
    assert "第 2 环" in slip.reason


def test_piles_past_the_digits_that_python_prints():
    small = 1
    large = 2
    for _ in range(30_000):
        small, large = large, small + large
    assert not nim.solve(large).wins
    shifted = nim.solve(large * 2 + small + large)
    assert shifted.takes == [large]
    assert "bits" in repr(shifted)
    assert nim.zeckendorf(large).indices == [30_003]


def test_a_factor_may_be_written_in_any_way():
    answers = [nim.solve(100, factor=factor) for factor in [Fraction(5, 2), 2.5, "5/2"]]
    assert answers[0] == answers[1] == answers[2] != nim.solve(100)
    assert nim.solve(2, misere=True).takes == [1]
    assert nim.solve(48, limit=1).as_dict() == {"wins": True, "takes": [1], "count": 2}


def test_a_game_is_replayed():
    assert nim.check(20, iter([2, 1])) == nim.check("2e1", "2 1")
    assert nim.check(20, [2, 5]).step == 2


def test_several_piles_need_a_bound_and_may_have_their_own():
    assert nim.solve((4, 7, 12), bound="shared").moves == [(1, 2), (2, 2), (3, 1), (3, 7)]
    assert not nim.solve([5, 5], bound="each", max=[2, 2]).wins
    assert nim.solve([5, 5], bound="each", max=[5, 2]).wins
    assert nim.solve(6145, less_than=True).takes == [1]
    for piles in [[4], [4, 7]]:
        with pytest.raises(alloff.Error, match="bound"):
            nim.solve(piles)


def test_worked_steps_come_only_when_asked_for():
    assert "first get ring 4 on and rings 1 to 3 off" in rings.solve("10110", explain=True).explanation
    assert rings.solve().explanation is nim.solve(48).explanation is None
    assert "2^3 = 8 tries" in lights.solve("010/110/011", explain="first-row").explanation
    assert lights.solve("010/110/011", explain=False).explanation is None
    answer = nim.solve(48, explain=True, lang="zh")
    assert "斐波那契" in answer.explanation
    assert str(answer).endswith(answer.explanation)
