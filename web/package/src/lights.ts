/** Lights Out: the fewest presses, or why there are none. */

import type { Explained, Options } from "./common.js";
import { Prepared, call } from "./engine.js";
import type {
  Audited,
  Blocked,
  Census,
  Checked,
  Finishing,
  Generated,
  Info,
  Level,
  Preset,
  Read,
  Rules,
  Solved,
  Trying,
  Unreadable,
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
  Rules,
  Solved,
  Unreadable,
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
  seen?: readonly { press?: string; times?: number; lights: Wiring["start"] }[];
}

/** What a puzzle's results hold in place of a board. */
export type CellsOf<P> = P extends Level<Named> | Wiring ? Named : Grid;
/** A row and a column from 0, or the name of a wiring's button. */
export type ButtonOf<P> = P extends Level<Named> | Wiring ? string : [row: number, column: number];
export type Puzzle = Board | Wiring | Level | Level<Named>;
/** One press and its direction, which is what a hint is where buttons go both ways. */
export interface Turn<Button = ButtonOf<Board>> {
  button: Button;
  times: number;
}
/** A hint for a puzzle whose buttons may go both ways. */
export type Hint<Button = ButtonOf<Board>> = Button | Turn<Button>;
export type Answer<Cells = Grid> =
  Solved<Cells> | (Unsolvable<Cells> & { reason?: undefined }) | (Blocked & { witness?: undefined });

/** What to do next. `left` counts the presses of the best solution found. */
export type Advice<Button = ButtonOf<Board>> =
  | { status: "press"; button: Button; left: number; backwards: boolean }
  | { status: "solved"; button: null; left: 0; backwards: false }
  | { status: "impossible"; button: null; left: null; backwards: false };

/** What the coach says: a press to try; or once the links are known, the moves that finish, or why none do. */
export type Coached =
  | ({ status: "try" } & Trying)
  | ({ status: "solve" } & Finishing)
  | { status: "impossible"; witness?: Named; reason?: string };

/** A light that a button changes, and the steps that it advances. */
export interface Reached<Light = ButtonOf<Board>> {
  light: Light;
  steps: number;
}

/** A list of levels that knows their rules. */
export type Pack<Cells = Grid> = Level<Cells>[] & {
  /** The rules of its levels, which can be given as options. */
  readonly rules: Rules<Cells>;
  /** What a pack's file holds. Give it to `JSON.stringify` to save the levels with their rules. */
  readonly document: {
    format: "alloff-pack";
    version: number;
    seed: string;
    rules: Rules<Cells>;
    levels: Omit<Level<Cells>, "rules">[];
  };
};

/** Which puzzle is meant. With a size and no board, every light is on. */
export interface PuzzleOptions
  extends
    Options,
    declared.PresetOptions,
    declared.StartOptions,
    declared.PuzzleSpec,
    declared.StoredLinks,
    declared.WritingOptions {}
export interface SearchOptions extends Options, declared.SearchOptions {}
export interface SolveOptions extends SearchOptions, declared.SolveOptions {}
export interface CheckOptions extends Options, declared.CheckOptions {}
export interface InfoOptions extends PuzzleOptions, declared.InfoOptions {}
export interface GenerateOptions extends PuzzleOptions, SearchOptions, declared.GenerateOptions {}
export interface PackOptions extends PuzzleOptions, SearchOptions, declared.PackOptions {}
export interface AuditOptions extends PuzzleOptions, SearchOptions, declared.AuditOptions {}

type Solving = PuzzleOptions & SolveOptions;
/** With links in words or in a table, or a preset that has links, the puzzle is a wiring, whose results name its lights and buttons. */
type WithLinks =
  | Required<Pick<PuzzleOptions, "links">>
  | Required<Pick<PuzzleOptions, "matrix">>
  | { wiring: object }
  | { preset: WiredPreset };
type Searching = PuzzleOptions & SearchOptions;
/** The options, wirings and levels under which buttons may go both ways. */
type MayTurn = { bothWays: boolean } | { both_ways: boolean } | { preset: string } | { rules: object };
type HintOf<Button, Given> = Given extends MayTurn ? Hint<Button> : Button;
/** A wiring's lights come back as a list if they were given as one. */
type NamedLike<Given> = Given extends ArrayLike<number> ? number[] : Named;
type LightsOf<P, Given> = CellsOf<P> extends Grid ? Grid : NamedLike<Given>;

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
  return call("lights solve", puzzle, options);
}

/**
 * What to try next, for a player who does not yet know the links. The notes are a wiring, whose `seen` has what each
 * press did. Lights alone are notes with nothing seen yet.
 */
export function coach(notes: Wiring | Lights, options?: Searching): Coached;
export function coach(notes: unknown, options?: Options): unknown {
  return call("lights coach", notes, options);
}

/**
 * One press of a shortest solution, which `press` and `check` take. Where buttons go both ways, it is a `Turn`.
 * It is `null` only for a solved board, and an impossible one throws an error of the kind `unmet`.
 */
export function hint(board: Lights, options: Searching & WithLinks): Hint<string> | null;
export function hint<P extends Puzzle>(puzzle: P, options: Searching & MayTurn): Hint<ButtonOf<P>> | null;
export function hint<P extends Puzzle>(puzzle: P, options?: Searching): HintOf<ButtonOf<P>, P> | null;
export function hint(options: Searching & WithLinks): Hint<string> | null;
export function hint(options: Searching & MayTurn): Hint | null;
export function hint(options: Searching): ButtonOf<Board> | null;
export function hint(puzzle: unknown, options?: Options): unknown {
  return call("lights hint", puzzle, options);
}

/** Whether a board is solved, is impossible, or needs a press, and which. */
export function advise(board: Lights, options: Searching & WithLinks): Advice<string>;
export function advise<P extends Puzzle>(puzzle: P, options?: Searching): Advice<ButtonOf<P>>;
export function advise(options: Searching): Advice;
export function advise(puzzle: unknown, options?: Options): unknown {
  return call("lights advise", puzzle, options);
}

/** The lights that a button changes. Rows and columns count from 0. A number for the puzzle is the side of a square. */
export function reach(board: Lights | undefined, button: string, options: PuzzleOptions & WithLinks): Reached<string>[];
export function reach<P extends Puzzle | number>(
  puzzle: P,
  button: Readonly<ButtonOf<P>>,
  options?: PuzzleOptions,
): Reached<ButtonOf<P>>[];
export function reach(puzzle: unknown, button: unknown, options?: Options): unknown {
  return call("lights reach", puzzle, { ...options, button });
}

/** The steps that each button (a row) moves each light (a column). A grid's cells go in reading order, without its holes. */
export function matrix(puzzle: Puzzle | number, options?: PuzzleOptions): number[][];
export function matrix(options: PuzzleOptions): number[][];
export function matrix(puzzle: unknown, options?: Options): unknown {
  return call("lights matrix", puzzle, options);
}

/** The lights after one press, of a button as `hint` gives it. */
export function press<Given extends Lights>(
  board: Given,
  button: Hint<string>,
  options: PuzzleOptions & declared.DirectionOptions & WithLinks,
): NamedLike<Given>;
export function press<P extends Puzzle>(
  puzzle: P,
  button: Hint<Readonly<ButtonOf<P>>>,
  options?: PuzzleOptions & declared.DirectionOptions,
): CellsOf<P>;
export function press(puzzle: unknown, button: unknown, options?: Options): unknown {
  return call("lights press", puzzle, { ...options, button });
}

/** Replays presses, and says what they leave. Pairs count from 0, and those in text such as "(1,1)" from 1. */
export function check<Given extends Lights>(
  board: Given,
  options: PuzzleOptions & CheckOptions & WithLinks,
): Checked<NamedLike<Given>>;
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
  const [head, levels] = call("lights pack", shape, options) as [{ rules: Rules }, Level[]];
  const document = { ...head, levels: levels.map(asInFile) };
  return Object.defineProperties(levels, { rules: { value: head.rules }, document: { value: document } });
}

/** A file has the rules once for all levels, and counts rows and columns from 1. */
function asInFile(level: Level): Partial<Level> {
  const stored: Partial<Level> = { ...level };
  delete stored.rules;
  if (level.order) stored.order = level.order.map(([row, column]) => [row + 1, column + 1]);
  return stored;
}

/** The fewest presses of each level, beside its claimed par and any earlier level that is alike. It takes text or parsed JSON. */
export function audit(levels: string | object, options?: AuditOptions): (Audited | (Unreadable & { level: number }))[] {
  return call("lights audit", levels, options) as Audited[];
}

/** How many boards need each number of presses, and a hardest one. Where the count is out of reach, it searches until `timeLimit`. */
export function census<P extends Puzzle | number>(shape: P, options?: Searching): Census<CellsOf<P>>;
export function census(options: Searching): Census;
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
export function read<Given extends Lights>(board: Given, options: PuzzleOptions & WithLinks): Read<NamedLike<Given>>;
export function read<P extends Puzzle>(puzzle: P, options?: PuzzleOptions): Read<CellsOf<P>>;
export function read(options: PuzzleOptions): Read;
export function read(puzzle: unknown, options?: Options): unknown {
  return call("lights read", puzzle, options);
}

/** The known games, whose names the option `preset` takes. */
export function presets(options?: Options): Preset[] {
  return call("lights presets", undefined, options) as Preset[];
}

/** The puzzle that a solver's two arguments make. */
type Made<P, O> = P extends WithLinks ? Wiring : O extends WithLinks ? Wiring : P;

/** A puzzle that is prepared once, for many boards. A method that is given no board takes the puzzle's own. */
export class Solver<P extends Puzzle | number | Searching = Board, O extends Searching = Searching> {
  readonly #prepared: Prepared;

  constructor(puzzle: P, options?: O) {
    this.#prepared = new Prepared(puzzle, options);
  }

  /** Every solution, or every shortest one, one at a time. */
  solve(
    board: Lights | undefined,
    options: SolveOptions & { all: true | "fewest" },
  ): Generator<Solved<CellsOf<Made<P, O>>>, void>;
  /** The fewest presses, or a witness that there are none. */
  solve(board?: Lights, options?: SolveOptions): Answer<CellsOf<Made<P, O>>> & Explained;
  solve(board?: Lights, options?: Options): unknown {
    return this.#prepared.call("lights solve", board, options);
  }

  /** One press of a shortest solution, or `null` if the board is solved. */
  hint(board?: Lights, options?: SearchOptions): HintOf<ButtonOf<Made<P, O>>, P | O> | null {
    return this.#prepared.call("lights hint", board, options) as HintOf<ButtonOf<Made<P, O>>, P | O> | null;
  }

  /** Whether a board is solved, is impossible, or needs a press, and which. */
  advise(board?: Lights, options?: SearchOptions): Advice<ButtonOf<Made<P, O>>> {
    return this.#prepared.call("lights advise", board, options) as Advice<ButtonOf<Made<P, O>>>;
  }

  /** The lights that a button changes. */
  reach(button: Readonly<ButtonOf<Made<P, O>>>): Reached<ButtonOf<Made<P, O>>>[] {
    return this.#prepared.call("lights reach", undefined, { button }) as Reached<ButtonOf<Made<P, O>>>[];
  }

  /** The lights after one press, of a button as `hint` gives it. */
  press<Given extends Lights | undefined>(
    board: Given,
    button: Hint<Readonly<ButtonOf<Made<P, O>>>>,
    options?: declared.DirectionOptions,
  ): LightsOf<Made<P, O>, Given> {
    return this.#prepared.call("lights press", board, { ...options, button }) as LightsOf<Made<P, O>, Given>;
  }

  /** Replays presses, and says what they leave. */
  check<Given extends Lights | undefined>(board: Given, options: CheckOptions): Checked<LightsOf<Made<P, O>, Given>> {
    return this.#prepared.call("lights check", board, options) as Checked<LightsOf<Made<P, O>, Given>>;
  }

  /** Gives its memory back now, without waiting for the garbage collector. */
  free(): void {
    this.#prepared.free();
  }
}
