"""The fewest net presses by a general solver, on one core. It prints them, and the median seconds of solving alone.

Usage: integer.py PROGRAM.json HiGHS|CP-SAT

A program has `columns`, each a list of [light, steps] for one button, and the `sums` that the lights must change by.
Its `kind` is "forwards", "both-ways", or "parities" if only the parity of each sum counts.
It fails if there is no proof in time.
"""

import json
import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ortools.sat.python import cp_model
from scipy import optimize, sparse

SECONDS = 10
RUNS = 5
MOST_PRESSES = 1000


@dataclass
class Unknown:
    """A whole number from 0 up."""

    column: list[list[int]]
    cost: int
    most: int


def unknowns_of(columns: list[list[list[int]]], lights: int, kind: str) -> list[Unknown]:
    """A press backwards has an unknown of its own, and so has the multiple of 2 that each light's sum may be off by."""
    if kind == "parities":
        reaching = [0] * lights
        for column in columns:
            for light, _ in column:
                reaching[light] += 1
        turns = [Unknown([[light, -2]], 0, count // 2) for light, count in enumerate(reaching)]
        return [Unknown(column, 1, 1) for column in columns] + turns
    backwards = [[[light, -steps] for light, steps in column] for column in columns if kind == "both-ways"]
    return [Unknown(column, 1, MOST_PRESSES) for column in columns + backwards]


def by_highs(unknowns: list[Unknown], sums: list[int]) -> Callable[[], float]:
    """HiGHS as SciPy ships it."""
    links = [(steps, light, place) for place, unknown in enumerate(unknowns) for light, steps in unknown.column]
    factors, lights, places = zip(*links)
    matrix = sparse.csc_matrix((factors, (lights, places)), shape=(len(sums), len(unknowns)))
    costs = [unknown.cost for unknown in unknowns]
    settings = {
        "integrality": [1] * len(unknowns),
        "bounds": optimize.Bounds(0, [unknown.most for unknown in unknowns]),
        "constraints": optimize.LinearConstraint(matrix, sums, sums),
    }

    def solve() -> float:
        result = optimize.milp(costs, options={"time_limit": SECONDS}, **settings)
        return float(result.fun) if result.status == 0 else sys.exit(1)

    return solve


def by_cp_sat(unknowns: list[Unknown], sums: list[int]) -> Callable[[], float]:
    """OR-Tools, with one worker."""
    model = cp_model.CpModel()
    values = [model.new_int_var(0, unknown.most, "") for unknown in unknowns]
    terms: list[list[cp_model.LinearExprT]] = [[] for _ in sums]
    for value, unknown in zip(values, unknowns):
        for light, steps in unknown.column:
            terms[light].append(steps * value)
    for own, wanted in zip(terms, sums):
        model.add(sum(own) == wanted)
    model.minimize(sum(unknown.cost * value for value, unknown in zip(values, unknowns)))

    def solve() -> float:
        solver = cp_model.CpSolver()
        solver.parameters.num_workers = 1
        solver.parameters.max_time_in_seconds = SECONDS
        return float(solver.objective_value) if solver.solve(model) == cp_model.OPTIMAL else sys.exit(1)

    return solve


def main(path: str, name: str) -> None:
    """Solve the program in a file."""
    program = json.loads(Path(path).read_text())
    unknowns = unknowns_of(program["columns"], len(program["sums"]), program["kind"])
    solve = {"HiGHS": by_highs, "CP-SAT": by_cp_sat}[name](unknowns, program["sums"])
    times: list[float] = []
    while len(times) < RUNS and sum(times) < SECONDS / RUNS:
        began = time.perf_counter()
        fewest = solve()
        times.append(time.perf_counter() - began)
    print(json.dumps({"fewest": round(fewest), "seconds": statistics.median(times)}))


if __name__ == "__main__":
    main(*sys.argv[1:])
