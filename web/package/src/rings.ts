/** Chinese rings: the shortest way between any two states. */

import type { Explained, Options } from "./common.js";
import { call } from "./engine.js";
import type * as declared from "./generated/options.js";
import type { Checked, Move } from "./generated/rings.js";
import type { State } from "./values.js";

export type { Checked, Move, State };

/** Which puzzle is meant. With no state, every ring is on. */
export interface PuzzleOptions extends Options, declared.RingsOptions {}
export interface SolveOptions extends PuzzleOptions, declared.MovesOptions {}
export interface CheckOptions extends PuzzleOptions, declared.AttemptOptions {}

/** The fewest moves. */
export function distance(state: State, options?: PuzzleOptions): bigint;
export function distance(options?: PuzzleOptions): bigint;
export function distance(state?: unknown, options?: Options): unknown {
  return call("rings distance", state, options);
}

/** The moves of the shortest way, one at a time. */
export function solve(state: State, options?: SolveOptions): Generator<Move, void> & Explained;
export function solve(options?: SolveOptions): Generator<Move, void> & Explained;
export function solve(state?: unknown, options?: Options): unknown {
  return call("rings solve", state, options);
}

/** Replays an attempt, up to its first illegal step. */
export function check(state: State, options: CheckOptions): Checked;
export function check(options: CheckOptions): Checked;
export function check(state: unknown, options?: Options): unknown {
  return call("rings check", state, options);
}
