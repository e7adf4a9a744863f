"""The fewest presses by OR-Tools CP-SAT, with 8 workers. It prints its bounds, and the seconds of solving alone.

Usage: cp_sat.py MODEL.json SECONDS

Each light's presses and start add up to a multiple of the states. An integer stands for that multiple, so that the
linear relaxation can use it. Parity constraints, in its place or beside it, prove less in the same time.
"""

import json
import sys
from pathlib import Path

from ortools.sat.python import cp_model


def main(path: str, seconds: str) -> None:
    """Solve the puzzle in a file."""
    puzzle = json.loads(Path(path).read_text())
    states = puzzle["states"]
    model = cp_model.CpModel()
    presses = [model.new_bool_var("") if states == 2 else model.new_int_var(0, states - 1, "") for _ in puzzle["links"]]
    reaching: list[list[cp_model.IntVar]] = [[] for _ in puzzle["start"]]
    for times, lights in zip(presses, puzzle["links"]):
        for light in lights:
            reaching[light].append(times)
    for start, terms in zip(puzzle["start"], reaching):
        turns = model.new_int_var(min(start, 1), (start + len(terms) * (states - 1)) // states, "")
        model.add(sum(terms) + start == states * turns)
    model.minimize(sum(presses))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 8
    solver.parameters.max_time_in_seconds = float(seconds)
    is_found = solver.solve(model) in (cp_model.OPTIMAL, cp_model.FEASIBLE)
    best = round(solver.objective_value) if is_found else None
    print(json.dumps({"best": best, "least": max(0, round(solver.best_objective_bound)), "seconds": solver.wall_time}))


if __name__ == "__main__":
    main(*sys.argv[1:])
