// This is only compiled. It holds the package's types to the way that a game would use them.

import { AlloffError, lights, nim, rings } from "alloff";

const board: number[][] = [
  [0, 1],
  [1, 1],
];
const answer = lights.solve(board, { states: 3, timeLimit: 1 });
const wired = lights.solve({ start: { a: 1 }, buttons: { p: ["a"] } });
const solver = new lights.Solver({ size: [2, 2] });
const [level] = lights.generate({ size: 2, seed: 1n });

export const presses: (number | null)[][] | undefined = answer.solvable ? answer.presses : answer.witness;
export const named: Record<string, number> = wired.solvable ? wired.presses : {};
export const next: (number | null)[][] = solver.press(level.board, solver.hint(level.board) ?? [0, 0]);
export const totals: number[] = [...lights.solve({ size: 4, all: true })].map((solved) => solved.total);
export const solved: boolean = lights.check("11/11", { presses: [[1, 1]] }).solved;
export const big: bigint[] = [
  rings.distance(),
  lights.info({ size: 5, goal: [[0, "?"]], wrap: "vertical" }).solutions,
  ...nim.solve(48n).takes,
];
export const line = (error: unknown): number | null => (error instanceof AlloffError ? error.place.line : null);
const merlin = lights.solve("110/001/000", { preset: "merlin" });
export const ofPreset: Record<string, number> = merlin.solvable ? merlin.presses : {};
export const games: string[] = lights.presets().map(({ name }) => name);

const pack = lights.pack({ size: 3, presses: [2, 3], count: 2 });
const ofMerlin = lights.pack({ preset: "merlin", presses: [2, 3], count: 2 });
const lock = {
  matrix: [
    [1, 1],
    [0, 1],
  ],
  states: "1..5",
  goal: 3,
  bothWays: true,
  ends: "stop",
} as const;
const lockSolver = new lights.Solver(lock);
export const again: lights.Answer[] = [lights.solve(pack[0]), lights.solve(pack[0].board, pack.rules)];
export const namedAgain: lights.Answer<lights.Named>[] = [
  lights.solve(ofMerlin[0]),
  lights.solve(ofMerlin[0].board, ofMerlin.rules),
];
export const findings = lights.audit(pack.slice(1));
export const pair: [number, number] | null = lights.hint(board);
export const dials: number[][] = [
  lights.press([1, 3], lights.hint([1, 3], lock) ?? "1", lock),
  lockSolver.press([1, 3], lockSolver.hint([1, 3]) ?? "1"),
  lights.check([1, 3], { ...lock, presses: [{ button: "1", times: -1 }] }).board,
];
export const shapes = [lights.info(5), lights.info([4, 4]), lights.census(3), new lights.Solver(5).solve(board)];
export const reached: string[] = lights.reach([1, 3], "1", lock).map(({ light }) => light);

// @ts-expect-error An answer may be unsolvable.
export const total = answer.total;
// @ts-expect-error Options are in camel case.
lights.solve(board, { time_limit: 1 });
