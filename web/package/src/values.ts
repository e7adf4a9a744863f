// The forms in which numbers, boards and states may be given.

/** A whole number of any size. Text may be written like `10^100`, `1e9` or `2^31-1`. */
export type Integer = bigint | number | string;

type Cell = number | boolean | null;

/** A wiring's board in a result: a number for each name. Presses and weights leave out their zeros. */
export type Named = Record<string, number>;
/** A list of rows; a flat list, which `size` gives rows; text such as `010/110/011`; or with `size`, the set of the lit cells from 0. */
export type Board =
  | readonly (ArrayLike<Cell> | readonly string[])[]
  | ArrayLike<Cell>
  | readonly string[]
  | string
  | ReadonlySet<readonly number[]>;
/** A board; or for a wiring, the state of each light or the set of the lit ones. */
export type Lights = Board | ReadonlySet<string> | Readonly<Record<string, number | boolean | string>>;
/** A goal's name, or lights with `"?"` for any state. */
export type Goal = Lights | readonly (readonly (Cell | "?")[])[];
/** A list with the board's own size is a grid of counts, unless order matters. Any other is pairs, names or steps. */
export type Presses = Board | Readonly<Named> | readonly { button: string | readonly number[]; times: number }[];
/** `"on"`, `"off"`, or a bit for each ring, as text or a list. */
export type State = string | readonly (number | boolean)[];
