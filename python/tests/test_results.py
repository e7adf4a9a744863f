import _thread
import doctest
import inspect
import pickle
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageDraw

import alloff
from alloff import lights, nim, rings

ROOT = Path(__file__).parents[2]
MODULES = [alloff, lights, nim, rings]


def red_and_green():
    """A picture in which either colour may be the lit one."""
    image = Image.new("RGB", (240, 240), "#101010")
    for cell, digit in enumerate("010110011"):
        left, top = 30 + 60 * (cell % 3), 30 + 60 * (cell // 3)
        ImageDraw.Draw(image).rectangle([left, top, left + 52, top + 52], "#e02020" if digit == "1" else "#20e020")
    return image


def results():
    yield lights.solve(red_and_green())
    shot = ROOT / "examples/shot.png"
    yield from lights.solve(["11/11", "100/100", "1/11"], batch=True)
    yield from [lights.solve(shot), lights.read(shot), lights.info(shot, quiet_patterns=True), lights.check(shot, [])]
    yield from [lights.generate(size=3)[0], rings.check(moves="-1"), rings.check(moves="+1")]
    yield from [lights.solve(size=3, only=only) for only in ["lit", "unlit"]]
    yield from [lights.census(size=3), *lights.pack(size=3, only="lit", presses=2, count=1)]
    yield from lights.presets()
    yield from lights.audit(["11/11", "11/11", "1/11"])
    lock = {"matrix": "1 1/0 1", "states": 3, "both_ways": True, "ends": "stop"}
    yield from [lights.solve("02", goal="same", **lock), lights.check("02", "2 x-1", **lock)]
    yield from [*lights.pack(presses=2, count=1, **lock), *lights.audit(["11"], **lock)]
    yield lights.check("10/00", [(1, 1)], only="lit")
    yield from [nim.solve(48), nim.check(9, [1]), nim.check(9, [9]), nim.zeckendorf(48)]
    yield from [nim.solve([4, 7], bound="shared", explain=True), nim.solve(9, explain=True)]
    yield from [lights.solve(size=3, explain=True), lights.info(size=5, chase_table=True)]


def test_each_class_declares_exactly_the_fields_that_the_library_gives():
    given = {}
    for result in results():
        given.setdefault(type(result), set()).update(result.as_dict())
    for kind, fields in given.items():
        assert {name for name in dir(kind) if not name.startswith("_")} - {"as_frame"} == {*fields, "as_dict"}


@pytest.mark.parametrize("module", MODULES)
def test_everything_public_has_a_docstring_whose_examples_hold(module):
    assert all(inspect.getdoc(getattr(module, name)) for name in module.__all__)
    failed, tried = doctest.testmod(module)
    assert (failed, tried > 0) == (0, True)


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_examples_in_the_docs_hold(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    examples = doctest.DocTestParser().get_doctest(Path(page).read_text("utf-8").replace("```", ""), {}, page, page, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert (failed, tried > 0) == (0, True)


def test_every_result_shows_itself_and_survives_pickling():
    for result in results():
        shown = [repr(result), str(result), result._repr_svg_(), result._repr_html_()]
        assert shown[0].startswith(type(result).__name__ + "(")
        assert bool(shown[2]) != bool(shown[3])
        ElementTree.fromstring(shown[2] or shown[3])
        copy = pickle.loads(pickle.dumps(result))
        assert copy == result
        assert [repr(copy), str(copy), copy._repr_svg_(), copy._repr_html_()] == shown


def test_a_large_result_is_shown_briefly():
    answer = lights.solve(size=1000, any=True)
    assert "presses=<1000 x 1000 cells>" in repr(answer)
    assert answer._repr_svg_() is answer._repr_html_() is None


def test_names_stay_text_in_a_notebook():
    wiring = {"start": {"<b>": 1}, "buttons": {"<script>": ["<b>"], "&": []}}
    assert "<script>" not in lights.solve(wiring)._repr_svg_()
    assert "&amp;" in lights.info(wiring, quiet_patterns=True)._repr_html_()


@pytest.fixture
def interruptible():
    """A process that is started in the background ignores Ctrl-C, unless it sets a handler."""
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, inherited)


def test_another_thread_runs_during_a_search_and_can_interrupt_it(interruptible):
    # This search would take years, and the timer can fire only while the lock is released.
    threading.Timer(0.2, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        lights.solve(size=123, time_limit=0)
    assert lights.solve(size=5).total == 15


def test_threads_share_a_solver():
    solver = lights.Solver(size=9)
    boards = [level.board for level in lights.generate(size=9, count=50, seed=1)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solver.solve, boards)) == [lights.solve(board) for board in boards]
