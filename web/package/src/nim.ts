/** Fibonacci Nim: who wins, and every winning take. */

import type { Explained, Options } from "./common.js";
import { call } from "./engine.js";
import type { Answer, Checked, MultiAnswer, Sum } from "./generated/nim.js";
import type * as declared from "./generated/options.js";
import type { Integer } from "./values.js";

export type { Answer, Checked, MultiAnswer, Sum };

export interface PileOptions extends Options, declared.PileOptions, declared.FactorOptions {}
export interface GameOptions extends PileOptions, declared.GameOptions {}
export interface SolveOptions extends GameOptions, declared.PilesOptions {}

export interface MultiOptions extends Omit<SolveOptions, "max" | "misere"> {
  /** Whether a pile's bound follows the last take from that pile, or one bound follows the last take from any. */
  bound: "each" | "shared";
  /** The most that may be taken now. With `"each"` it may be a list. With `"shared"` the default is any number. */
  max?: Integer | readonly Integer[];
}

/** Who wins, and the winning takes. */
export function solve(stones: Integer, options?: SolveOptions): Answer & Explained;
/** Who wins on several piles, and the winning moves. */
export function solve(piles: readonly Integer[], options: MultiOptions): MultiAnswer & Explained;
export function solve(stones: unknown, options?: Options): unknown {
  return call("nim solve", stones, options);
}

/** The Grundy value: the size of the heap in ordinary Nim that the pile plays like. */
export function grundy(stones: Integer, options?: PileOptions): number {
  return call("nim grundy", stones, options) as number;
}

/** Replays the takes of both players, and names each that threw a win away. */
export function check(stones: Integer, takes: Iterable<Integer> | string, options?: GameOptions): Checked {
  return call("nim check", stones, { ...options, takes }) as Checked;
}

/** A number as a sum of Fibonacci numbers with no two neighbours. */
export function zeckendorf(number: Integer, options?: Options): Sum {
  return call("nim zeckendorf", number, options) as Sum;
}
