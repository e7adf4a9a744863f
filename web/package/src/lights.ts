/** Lights Out: the fewest presses, or why there are none. */

import type { Explained, Options } from "./common.js";
import { Prepared, call } from "./engine.js";
import type { Audited, Blocked, Census, Checked, Generated, Info, Level, Read, Solved, Unsolvable } from "./generated/lights.js";
import type * as declared from "./generated/options.js";
import type { Board, Lights, Named } from "./values.js";

export type { Audited, Blocked, Board, Census, Checked, Generated, Info, Level, Lights, Named, Read, Solved, Unsolvable };

/** A board in a result: a list of rows, with `null` for a hole. */
export type Grid = (number | null)[][];

/** Named lights and buttons, with the keys of a wiring file. */
export interface Wiring {
  start: Readonly<Record<string, number | boolean | string>>;
  buttons?: Readonly<Record<string, string | readonly (string | number)[] | Readonly<Named>>>;
  states?: number | readonly string[];
  goal?: string | Wiring["start"];
  layout?: readonly string[];
  seen?: readonly { press: string; lights: Wiring["start"] }[];
}

/** What a puzzle's results hold in place of a board. */
export type CellsOf<P> = P extends Wiring ? Named : Grid;
/** A row and a column from 0, or the name of a wiring's button. */
export type ButtonOf<P> = P extends Wiring ? string : [row: number, column: number];
export type Puzzle = Board | Wiring;
export type Answer<Cells = Grid> = Solved<Cells> | (Unsolvable<Cells> & { reason?: undefined }) | (Blocked & { witness?: undefined });
/** A level of a batch that cannot be read. */
export interface Unreadable {
  line: number;
  error: string;
}

/** Which puzzle is meant. With a size and no board, every light is on. */
export interface PuzzleOptions extends Options, declared.StartOptions, declared.PuzzleSpec, declared.WritingOptions {}
export interface SearchOptions extends Options, declared.SearchOptions {}
export interface SolveOptions extends SearchOptions, declared.SolveOptions {}
export interface CheckOptions extends Options, declared.CheckOptions {}
export interface InfoOptions extends PuzzleOptions, declared.InfoOptions {}
export interface GenerateOptions extends PuzzleOptions, SearchOptions, declared.GenerateOptions {}
export interface PackOptions extends PuzzleOptions, SearchOptions, declared.PackOptions {}
export interface AuditOptions extends PuzzleOptions, SearchOptions, declared.AuditOptions {}

type Solving = PuzzleOptions & SolveOptions;

/** Every solution, or every shortest one, one at a time. */
export function solve<P extends Puzzle>(puzzle: P, options: Solving & { all: true | "fewest" }): Generator<Solved<CellsOf<P>>, void>;
export function solve(options: Solving & { all: true | "fewest" }): Generator<Solved, void>;
/** An answer for each board of a list, or of the text of a file of levels. */
export function solve(levels: string | readonly unknown[], options: Solving & { batch: true }): (Answer | Unreadable)[];
/** The fewest presses, or a witness that there are none. */
export function solve<P extends Puzzle>(puzzle: P, options?: Solving): Answer<CellsOf<P>> & Explained;
export function solve(options: Solving): Answer & Explained;
export function solve(puzzle: unknown, options?: Options): unknown {
  return call("lights solve", puzzle, options);
}

/** One press of a shortest solution, or `null` if the board is solved or cannot be. */
export function hint<P extends Puzzle>(puzzle: P, options?: PuzzleOptions & SearchOptions): ButtonOf<P> | null;
export function hint(options: PuzzleOptions & SearchOptions): ButtonOf<Board> | null;
export function hint(puzzle: unknown, options?: Options): unknown {
  return call("lights hint", puzzle, options);
}

/** The lights after one press, of a button as `hint` gives it. */
export function press<P extends Puzzle>(puzzle: P, button: Readonly<ButtonOf<P>>, options?: PuzzleOptions): CellsOf<P> {
  return call("lights press", puzzle, { ...options, button }) as CellsOf<P>;
}

/** Replays presses, and says what they leave. */
export function check<P extends Puzzle>(puzzle: P, options: PuzzleOptions & CheckOptions): Checked<CellsOf<P>>;
export function check(options: PuzzleOptions & CheckOptions): Checked;
export function check(puzzle: unknown, options?: Options): unknown {
  return call("lights check", puzzle, options);
}

/** Distinct solvable boards, for a wiring or in the shape of a board or of `size`. */
export function generate<P extends Puzzle>(shape: P, options?: GenerateOptions): Generated<CellsOf<P>>[];
export function generate(options: GenerateOptions): Generated[];
export function generate(shape: unknown, options?: Options): unknown {
  return call("lights generate", shape, options);
}

/** Levels whose proven par rises evenly, of which no two are the same but for a rotation or a reflection. */
export function pack<P extends Puzzle>(shape: P, options: PackOptions): Level<CellsOf<P>>[];
export function pack(options: PackOptions): Level[];
export function pack(shape: unknown, options?: Options): unknown {
  return call("lights pack", shape, options);
}

/** The fewest presses of each level, beside its claimed par and any earlier level that is alike. It takes text or parsed JSON. */
export function audit(levels: string | object, options?: AuditOptions): (Audited | (Unreadable & { level: number }))[] {
  return call("lights audit", levels, options) as Audited[];
}

/** How many boards need each number of presses, and a hardest one. Where the count is out of reach, it searches until `timeLimit`. */
export function census<P extends Puzzle>(shape: P, options?: PuzzleOptions & SearchOptions): Census<CellsOf<P>>;
export function census(options: PuzzleOptions & SearchOptions): Census;
export function census(shape: unknown, options?: Options): unknown {
  return call("lights census", shape, options);
}

/** How many solutions each solvable board has. */
export function info<P extends Puzzle>(puzzle: P, options?: InfoOptions): Info<CellsOf<P>>;
export function info(options: InfoOptions): Info;
export function info(puzzle: unknown, options?: Options): unknown {
  return call("lights info", puzzle, options);
}

/** How a puzzle is read, without solving it. */
export function read<P extends Puzzle>(puzzle: P, options?: PuzzleOptions): Read<CellsOf<P>>;
export function read(options: PuzzleOptions): Read;
export function read(puzzle: unknown, options?: Options): unknown {
  return call("lights read", puzzle, options);
}

/** A puzzle that is prepared once, for many boards. A method that is given no board takes the puzzle's own. */
export class Solver<P extends Puzzle = Board> {
  readonly #prepared: Prepared;

  constructor(puzzle: P, options?: PuzzleOptions & SearchOptions);
  constructor(options: PuzzleOptions & SearchOptions);
  constructor(puzzle: unknown, options?: Options) {
    this.#prepared = new Prepared(puzzle, options);
  }

  /** Every solution, or every shortest one, one at a time. */
  solve(board: Lights | undefined, options: SolveOptions & { all: true | "fewest" }): Generator<Solved<CellsOf<P>>, void>;
  /** The fewest presses, or a witness that there are none. */
  solve(board?: Lights, options?: SolveOptions): Answer<CellsOf<P>> & Explained;
  solve(board?: Lights, options?: Options): unknown {
    return this.#prepared.call("lights solve", board, options);
  }

  /** One press of a shortest solution, or `null` if the board is solved or cannot be. */
  hint(board?: Lights, options?: SearchOptions): ButtonOf<P> | null {
    return this.#prepared.call("lights hint", board, options) as ButtonOf<P> | null;
  }

  /** The lights after one press, of a button as `hint` gives it. */
  press(board: Lights | undefined, button: Readonly<ButtonOf<P>>): CellsOf<P> {
    return this.#prepared.call("lights press", board, { button }) as CellsOf<P>;
  }

  /** Replays presses, and says what they leave. */
  check(board: Lights | undefined, options: CheckOptions): Checked<CellsOf<P>> {
    return this.#prepared.call("lights check", board, options) as Checked<CellsOf<P>>;
  }

  /** Gives its memory back now, without waiting for the garbage collector. */
  free(): void {
    this.#prepared.free();
  }
}
