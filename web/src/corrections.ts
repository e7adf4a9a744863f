// What a person has put right in the reading of a picture.

import type { Action, Cells, Seen, SeenBoard } from "./protocol";

export interface Corrections {
  /** The state of each colour that was read. */
  colours: number[];
  /** Whether the cells that were read as holes are lights that are off. */
  hasNoHoles: boolean;
  /** The state, or null for a hole, of each cell that was set by hand. */
  cells: Map<number, number | null>;
}

export function uncorrected({ colours }: Seen): Corrections {
  return { colours: [...colours.keys()], hasNoHoles: false, cells: new Map() };
}

function renumbered(before: Corrections, next: (state: number) => number): Corrections {
  const cells = [...before.cells].map(([cell, state]) => [cell, state === null ? null : next(state)] as const);
  return { ...before, colours: before.colours.map(next), cells: new Map(cells) };
}

/** The state `low` and the next become one. */
export function merged(before: Corrections, low: number): Corrections {
  return renumbered(before, (state) => (state > low ? state - 1 : state));
}

/** If only one colour was read among the holes, it is that of the lit cells. */
export function withoutHoles(before: Corrections): Corrections {
  return {
    colours: before.colours.length === 1 ? [1] : before.colours,
    hasNoHoles: true,
    cells: new Map([...before.cells].filter(([, state]) => state !== null)),
  };
}

/** `board` has the cells that the action led to. */
export function afterAction(before: Corrections, action: Action, board: Cells): Corrections {
  if (action.type === "light" || action.type === "hole")
    return { ...before, cells: new Map(before.cells).set(action.value, board[action.value] ?? null) };
  if (action.type !== "swap") return before;
  const low = action.value;
  return renumbered(before, (state) => (state === low ? low + 1 : state === low + 1 ? low : state));
}

export function corrected({ board }: Seen, { colours, hasNoHoles, cells: byHand }: Corrections): SeenBoard {
  const asRead = (colour: number | null) => (colour !== null ? (colours[colour] ?? colour) : hasNoHoles ? 0 : null);
  const cells = board.cells.map((colour, cell) => (byHand.has(cell) ? (byHand.get(cell) ?? null) : asRead(colour)));
  const highest = [...colours, ...cells].reduce<number>((most, state) => Math.max(most, state ?? 0), 1);
  return { ...board, cells, states: highest + 1 };
}
