/** Lights Out: the fewest presses, or why there are none. */

import type { Explained, Options } from "./common.js";
import { Prepared, call } from "./engine.js";
import type {
  Audited,
  Blocked,
  Census,
  Checked,
  Generated,
  Info,
  Level,
  Preset,
  Read,
  Solved,
  Unsolvable,
  WiredPreset,
} from "./generated/lights.js";
import type * as declared from "./generated/options.js";
import type { Board, Lights, Named } from "./values.js";

export type {
  Audited,
  Blocked,
  Board,
  Census,
  Checked,
  Generated,
  Info,
  Level,
  Lights,
  Named,
  Preset,
  Read,
  Solved,
  Unsolvable,
};

/** A board in a result: a list of rows, with `null` for a hole. */
export type Grid = (number | null)[][];

/** Named lights and buttons, with the keys of a wiring file. */
export interface Wiring {
  start: Readonly<Record<string, number | boolean | string>>;
  buttons?: Readonly<Record<string, string | readonly (string | number)[] | Readonly<Named>>>;
  states?: number | string | readonly string[];
  goal?: number | string | Wiring["start"];
  both_ways?: boolean;
  ends?: "wrap" | "stop";
  fewest?: "presses" | "moves";
  layout?: readonly string[];
  seen?: readonly { press: string; lights: Wiring["start"] }[];
}

/** What a puzzle's results hold in place of a board. */
export type CellsOf<P> = P extends Wiring ? Named : Grid;
/** A row and a column from 0, or the name of a wiring's button. */
export type ButtonOf<P> = P extends Wiring ? string : [row: number, column: number];
export type Puzzle = Board | Wiring;
export type Answer<Cells = Grid> =
  Solved<Cells> | (Unsolvable<Cells> & { reason?: undefined }) | (Blocked & { witness?: undefined });
/** A level of a batch that cannot be read. */
export interface Unreadable {
  line: number;
  error: string;
}

/** What to do next. `left` counts the presses of the best solution found. */
export type Advice<Button = ButtonOf<Board>> =
  | { status: "press"; button: Button; left: number; backwards: boolean }
  | { status: "solved"; button: null; left: 0; backwards: false }
  | { status: "impossible"; button: null; left: null; backwards: false };

/** A light that a button changes, and the steps that it advances. */
export interface Reached<Light = ButtonOf<Board>> {
  light: Light;
  steps: number;
}

/** A list of levels that knows their rules. */
export type Pack<Cells = Grid> = Level<Cells>[] & {
  /** What a pack's file holds. Give it to `JSON.stringify` to save the levels with their rules. */
  readonly document: {
    format: "alloff-pack";
    version: number;
    seed: string;
    rules: Record<string, unknown>;
    levels: Level<Cells>[];
  };
};

/** Which puzzle is meant. With a size and no board, every light is on. */
export interface PuzzleOptions
  extends Options, declared.PresetOptions, declared.StartOptions, declared.PuzzleSpec, declared.WritingOptions {}
export interface SearchOptions extends Options, declared.SearchOptions {}
export interface SolveOptions extends SearchOptions, declared.SolveOptions {}
export interface CheckOptions extends Options, declared.CheckOptions {}
export interface InfoOptions extends PuzzleOptions, declared.InfoOptions {}
export interface GenerateOptions extends PuzzleOptions, SearchOptions, declared.GenerateOptions {}
export interface PackOptions extends PuzzleOptions, SearchOptions, declared.PackOptions {}
export interface AuditOptions extends PuzzleOptions, SearchOptions, declared.AuditOptions {}

type Solving = PuzzleOptions & SolveOptions;
/** With a table of steps, or a preset that has links, the puzzle is a wiring, whose results name its lights and buttons. */
type WithLinks = Required<Pick<PuzzleOptions, "matrix">> | { preset: WiredPreset };

/** With no other options than these, the levels of a `Pack` are judged by its own rules. */
const NOT_OF_RULES = ["any", "batch", "lang", "onNote", "par", "timeLimit"];

function withOwnRules(levels: unknown, options: Options | undefined): unknown {
  const isPack = Array.isArray(levels) && "document" in levels;
  return isPack && Object.keys(options ?? {}).every((key) => NOT_OF_RULES.includes(key)) ? levels.document : levels;
}

/** Every solution, or every shortest one, one at a time. */
export function solve<P extends Puzzle>(
  puzzle: P,
  options: Solving & { all: true | "fewest" },
): Generator<Solved<CellsOf<P>>, void>;
export function solve(options: Solving & { all: true | "fewest" }): Generator<Solved, void>;
/** An answer for each board of a list, or of the text of a file of levels. */
export function solve(levels: string | readonly unknown[], options: Solving & { batch: true }): (Answer | Unreadable)[];
/** The fewest presses of a wiring that is given as a table or by a preset. */
export function solve(board: Lights, options: Solving & WithLinks): Answer<Named> & Explained;
export function solve(options: Solving & WithLinks): Answer<Named> & Explained;
/** The fewest presses, or a witness that there are none. */
export function solve<P extends Puzzle>(puzzle: P, options?: Solving): Answer<CellsOf<P>> & Explained;
export function solve(options: Solving): Answer & Explained;
export function solve(puzzle: unknown, options?: Options): unknown {
  return call("lights solve", withOwnRules(puzzle, options), options);
}

/**
 * One press of a shortest solution, or `null` if the board is solved or cannot be; `advise` tells which.
 * A hint counts from 0 and `check` from 1, so give `check` the option `countFrom: 0` with it.
 * Where buttons go both ways, use `advise`, which gives the direction too.
 */
export function hint<P extends Puzzle>(puzzle: P, options?: PuzzleOptions & SearchOptions): ButtonOf<P> | null;
export function hint(options: PuzzleOptions & SearchOptions): ButtonOf<Board> | null;
export function hint(puzzle: unknown, options?: Options): unknown {
  return call("lights hint", puzzle, options);
}

/** Whether a board is solved, is impossible, or needs a press, and which. */
export function advise(board: Lights, options: PuzzleOptions & SearchOptions & WithLinks): Advice<string>;
export function advise<P extends Puzzle>(puzzle: P, options?: PuzzleOptions & SearchOptions): Advice<ButtonOf<P>>;
export function advise(options: PuzzleOptions & SearchOptions): Advice;
export function advise(puzzle: unknown, options?: Options): unknown {
  return call("lights advise", puzzle, options);
}

/** The lights that a button changes. Rows and columns count from 0. A number for the puzzle is the side of a square. */
export function reach<P extends Puzzle | number>(
  puzzle: P,
  button: Readonly<ButtonOf<P>>,
  options?: PuzzleOptions,
): Reached<ButtonOf<P>>[] {
  return call("lights reach", puzzle, { ...options, button }) as Reached<ButtonOf<P>>[];
}

/** The steps that each button (a row) moves each light (a column). A grid's cells go in reading order, without its holes. */
export function matrix(puzzle: Puzzle | number, options?: PuzzleOptions): number[][];
export function matrix(options: PuzzleOptions): number[][];
export function matrix(puzzle: unknown, options?: Options): unknown {
  return call("lights matrix", puzzle, options);
}

/** The lights after one press, of a button as `hint` gives it. */
export function press(
  board: Lights,
  button: string,
  options: PuzzleOptions & declared.DirectionOptions & WithLinks,
): Named;
export function press<P extends Puzzle>(
  puzzle: P,
  button: Readonly<ButtonOf<P>>,
  options?: PuzzleOptions & declared.DirectionOptions,
): CellsOf<P>;
export function press(puzzle: unknown, button: unknown, options?: Options): unknown {
  return call("lights press", puzzle, { ...options, button });
}

/** Replays presses, and says what they leave. Pairs count from 1; with `countFrom: 0` they count as a hint does. */
export function check(board: Lights, options: PuzzleOptions & CheckOptions & WithLinks): Checked<Named>;
export function check<P extends Puzzle>(puzzle: P, options: PuzzleOptions & CheckOptions): Checked<CellsOf<P>>;
export function check(options: PuzzleOptions & CheckOptions): Checked;
export function check(puzzle: unknown, options?: Options): unknown {
  return call("lights check", puzzle, options);
}

/** Distinct solvable boards, for a wiring or in the shape of a board or of `size`. */
export function generate(options: GenerateOptions & WithLinks): Generated<Named>[];
export function generate<P extends Puzzle | number>(shape: P, options?: GenerateOptions): Generated<CellsOf<P>>[];
export function generate(options: GenerateOptions): Generated[];
export function generate(shape: unknown, options?: Options): unknown {
  return call("lights generate", shape, options);
}

/** Levels whose proven par rises evenly, of which no two are the same but for a rotation or a reflection. */
export function pack(options: PackOptions & WithLinks): Pack<Named>;
export function pack<P extends Puzzle | number>(shape: P, options: PackOptions): Pack<CellsOf<P>>;
export function pack(options: PackOptions): Pack;
export function pack(shape: unknown, options?: Options): unknown {
  const [head, levels] = call("lights pack", shape, options) as [object, Level[]];
  return Object.defineProperty(levels, "document", { value: { ...head, levels } });
}

/** The fewest presses of each level, beside its claimed par and any earlier level that is alike. It takes text or parsed JSON. */
export function audit(levels: string | object, options?: AuditOptions): (Audited | (Unreadable & { level: number }))[] {
  return call("lights audit", withOwnRules(levels, options), options) as Audited[];
}

/** How many boards need each number of presses, and a hardest one. Where the count is out of reach, it searches until `timeLimit`. */
export function census<P extends Puzzle | number>(
  shape: P,
  options?: PuzzleOptions & SearchOptions,
): Census<CellsOf<P>>;
export function census(options: PuzzleOptions & SearchOptions): Census;
export function census(shape: unknown, options?: Options): unknown {
  return call("lights census", shape, options);
}

/** How many solutions each solvable board has. */
export function info<P extends Puzzle | number>(puzzle: P, options?: InfoOptions): Info<CellsOf<P>>;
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

/** The known games, whose names the option `preset` takes. */
export function presets(options?: Options): Preset[] {
  return call("lights presets", undefined, options) as Preset[];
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
  solve(
    board: Lights | undefined,
    options: SolveOptions & { all: true | "fewest" },
  ): Generator<Solved<CellsOf<P>>, void>;
  /** The fewest presses, or a witness that there are none. */
  solve(board?: Lights, options?: SolveOptions): Answer<CellsOf<P>> & Explained;
  solve(board?: Lights, options?: Options): unknown {
    return this.#prepared.call("lights solve", board, options);
  }

  /** One press of a shortest solution, or `null` if the board is solved or cannot be. */
  hint(board?: Lights, options?: SearchOptions): ButtonOf<P> | null {
    return this.#prepared.call("lights hint", board, options) as ButtonOf<P> | null;
  }

  /** Whether a board is solved, is impossible, or needs a press, and which. */
  advise(board?: Lights, options?: SearchOptions): Advice<ButtonOf<P>> {
    return this.#prepared.call("lights advise", board, options) as Advice<ButtonOf<P>>;
  }

  /** The lights that a button changes. */
  reach(button: Readonly<ButtonOf<P>>): Reached<ButtonOf<P>>[] {
    return this.#prepared.call("lights reach", undefined, { button }) as Reached<ButtonOf<P>>[];
  }

  /** The lights after one press, of a button as `hint` gives it. */
  press(board: Lights | undefined, button: Readonly<ButtonOf<P>>, options?: declared.DirectionOptions): CellsOf<P> {
    return this.#prepared.call("lights press", board, { ...options, button }) as CellsOf<P>;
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
