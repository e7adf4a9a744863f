// The requests and replies of crates/alloff-wasm.

export type PuzzleName = "rings" | "lights" | "nim";

/** An action for each key of `Values`. */
type Actions<Values> = {
  [Type in keyof Values]: Values[Type] extends undefined ? { type: Type } : { type: Type; value: Values[Type] };
}[keyof Values];

export type RingsAction = Actions<{
  match: number;
  move: number;
  "move-pair": undefined;
  step: undefined;
  jump: number;
  rings: number;
  paired: boolean;
  "goal-on": boolean;
}>;

export interface RingMove {
  rings: number[];
  on: boolean;
}

/** Lists start with ring 1. */
export interface RingsView {
  puzzle: "rings";
  on: boolean[];
  movable: boolean[];
  pairMovable: boolean;
  paired: boolean;
  goalOn: boolean;
  total: number;
  remaining: number;
  next: RingMove[];
  notice: { type: "blocked"; ring: number; by: number } | { type: "wrong-way" } | null;
}

export type Rule = "plus" | "diagonal" | "king" | "knight" | "row-column" | "wired";
export type Goal = "off" | "on" | "same" | "board";
export type Preset = "toy" | "contest" | "colours" | "wrapped" | "merlin";
/** In reading order, with null for a hole. */
export type Cells = (number | null)[];

export type LightsAction = Actions<{
  press: number;
  restart: undefined;
  light: number;
  "goal-light": number;
  hole: number;
  fill: boolean;
  size: { rows: number; columns: number };
  states: number;
  rule: Rule;
  wrap: boolean;
  goal: Goal;
  paste: { text: string; lit: string | null };
  preset: Preset;
  wire: { button: number; cell: number };
  "add-button": undefined;
  "remove-button": number;
  rename: { button: number; name: string };
  generate: { presses: number; seed: number };
}>;

export interface LightsView {
  puzzle: "lights";
  solved: boolean;
  rows: number;
  columns: number;
  states: number;
  cells: Cells;
  rule: Rule;
  wrap: boolean;
  goal: Goal;
  goalCells: Cells | null;
  buttons: { name: string; cells: number[] }[];
  lightNames: string[];
  begun: boolean;
}

/** `presses` has an entry for each cell, or in a wiring for each button. */
export type LightsAnswer =
  | { solvable: true; presses: Cells; total: number; lowerBound: number }
  | { solvable: false; weights: Cells; startSum: number; goalSum: number };

export type NimAction = Actions<{
  take: number;
  restart: undefined;
  stones: number;
  max: number | null;
  factor: string;
  misere: boolean;
  second: boolean;
}>;

export interface NimView {
  puzzle: "nim";
  stones: number;
  firstMax: number | null;
  factor: string;
  misere: boolean;
  second: boolean;
  left: number;
  max: number;
  youWin: boolean;
  terms: number[];
  winningTakes: number[];
  turns: { yours: boolean; take: number; mistake: { stones: number; better: number } | null }[];
}

export type Action = RingsAction | LightsAction | NimAction;

export interface Position {
  link: string;
  view: RingsView | LightsView | NimView;
}

export interface Fault {
  kind: string;
  message: string;
  /** The line and column. */
  place: [number, number] | null;
}

export interface Progress {
  best: number;
  lowerBound: number;
}

export interface Request {
  link: string;
  action?: Action;
  solve?: boolean;
  /** How long a search may take. */
  seconds: number;
}

export type Reply = Position | { answer: LightsAnswer } | { fault: Fault };
