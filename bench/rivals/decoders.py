"""Few presses for a puzzle of two states, by a decoder of error-correcting codes.

Usage: decoders.py MODEL.json ldpc|mwpf|pymatching SECONDS

The lit lights are the syndrome, and the presses are the error. It prints the buttons to press, and the seconds that it
took to set the decoder up and to decode. Starting Python and reading the file are not timed.
"""

import json
import signal
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import ldpc
import mwpf
import numpy
import pymatching
from scipy import sparse

Links = list[list[int]]

# The chance of a press that belief propagation starts from, and how long it and the ordered statistics go on.
PRESS_CHANCE = 0.05
PASSES = 100
MESSAGE_SCALE = 0.75
SWEPT_BUTTONS = 10


def matrix(links: Links, start: list[int]) -> Any:
    """A row for each light, and a column for each button."""
    lights = [light for reached in links for light in reached]
    buttons = [button for button, reached in enumerate(links) for _ in reached]
    ones = numpy.ones(len(lights), dtype=numpy.uint8)
    return sparse.csr_matrix((ones, (lights, buttons)), shape=(len(start), len(links)))


def by_ldpc(links: Links, start: list[int]) -> Iterable[int]:
    """Min-sum belief propagation. Ordered statistics are slow to set up, so they follow only if that fails."""
    checks = matrix(links, start)
    syndrome = numpy.array(start, dtype=numpy.uint8)
    beliefs = {
        "error_rate": PRESS_CHANCE,
        "max_iter": PASSES,
        "bp_method": "minimum_sum",
        "ms_scaling_factor": MESSAGE_SCALE,
    }
    decoder = ldpc.BpDecoder(checks, input_vector_type="syndrome", **beliefs)
    presses = decoder.decode(syndrome)
    if not decoder.converge:
        presses = ldpc.BpOsdDecoder(checks, osd_method="osd_cs", osd_order=SWEPT_BUTTONS, **beliefs).decode(syndrome)
    return map(int, numpy.flatnonzero(presses))


def by_mwpf(links: Links, start: list[int]) -> Iterable[int]:
    """The hyperblossom algorithm, with its default settings."""
    graph = mwpf.SolverInitializer(len(start), [mwpf.HyperEdge(reached, 1) for reached in links])
    solver = mwpf.SolverSerialJointSingleHair(graph)
    solver.solve(mwpf.SyndromePattern([light for light, state in enumerate(start) if state]))
    return map(int, solver.subgraph())


def by_pymatching(links: Links, start: list[int]) -> Iterable[int]:
    """An exact matching. It takes only buttons that reach at most two lights."""
    decoder = pymatching.Matching.from_check_matrix(matrix(links, start), merge_strategy="smallest-weight")
    return map(int, numpy.flatnonzero(decoder.decode(numpy.array(start, dtype=numpy.uint8))))


DECODERS: dict[str, Callable[[Links, list[int]], Iterable[int]]] = {
    "ldpc": by_ldpc,
    "mwpf": by_mwpf,
    "pymatching": by_pymatching,
}


def main(path: str, name: str, seconds: str) -> None:
    """Solve the puzzle in a file. The alarm ends a decoder that takes too long, even inside native code."""
    puzzle = json.loads(Path(path).read_text())
    signal.alarm(int(seconds))
    began = time.perf_counter()
    pressed = list(DECODERS[name](puzzle["links"], puzzle["start"]))
    print(json.dumps({"pressed": pressed, "seconds": time.perf_counter() - began}))


if __name__ == "__main__":
    main(*sys.argv[1:])
