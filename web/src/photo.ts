// A person's picture of their board. It stays in this tab's memory, and is in no link.

import type { Action, Cells, Look, Phrase, Seen, SeenBoard } from "./protocol";
import { decodeUpright } from "./upright";

export type Corners = Seen["corners"];

/** A larger picture is shrunk to this many pixels before it is read. */
const MOST_PIXELS = 3_000_000;

/** After any other action, the board is no longer the one in the picture. */
const KEEPING: Action["type"][] = [
  "light",
  "hole",
  "fill",
  "dead",
  "free",
  "swap",
  "press",
  "restart",
  "rule",
  "wrap",
  "only",
  "states",
  "goal",
  "goal-light",
  "usual-rules",
];

/** What a person has put right in a reading. It outlasts a move of the grid. */
interface Corrections {
  /** Each is a state that was exchanged with the next, in the order in which that was done. */
  swaps: number[];
  /** The state, or null for a hole, of each cell that was set by hand. */
  cells: Map<number, number | null>;
}

const NO_CORRECTIONS: Corrections = { swaps: [], cells: new Map() };

function swapped<State extends number | null>(state: State, low: number): State | number {
  return state === low ? low + 1 : state === low + 1 ? low : state;
}

export class Photo {
  /** Null until a grid has been found or placed. */
  seen: Seen | null = null;
  /** Why the grid as it now stands gives no board. */
  fault: Phrase | null = null;
  size: [number, number] = [5, 5];
  corners: Corners;
  /** Until it has been read: the link whose rules its board will take. */
  rules: string | undefined;
  /** Whether the person is placing the grid. */
  isPlacing = false;
  /** Whether they have said what cells that all look alike are. */
  isAlikeAnswered = false;
  /** Whether they have said that a doubtful reading is their board. */
  isConfirmed = false;

  /** The positions that this picture shows, each with the corrections that led to it. */
  private positions = new Map<string, Corrections>();

  private constructor(
    readonly canvas: HTMLCanvasElement,
    readonly rgba: Uint8Array,
  ) {
    const x = canvas.width / 2;
    const y = canvas.height / 2;
    const half = Math.min(canvas.width, canvas.height) / 3;
    this.corners = [
      [x - half, y - half],
      [x + half, y - half],
      [x + half, y + half],
      [x - half, y + half],
    ];
  }

  /** Null if it is no picture. */
  static async open(file: Blob): Promise<Photo | null> {
    const bitmap = await decodeUpright(file).catch(() => null);
    const canvas = document.createElement("canvas");
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (!bitmap || !context) return null;
    const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)));
    [canvas.width, canvas.height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
    context.imageSmoothingQuality = "high";
    context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
    bitmap.close();
    return new Photo(canvas, new Uint8Array(context.getImageData(0, 0, canvas.width, canvas.height).data.buffer));
  }

  /** With `isPlaced`, the grid is where the person has put it. */
  question(isPlaced: boolean): Look {
    return { width: this.canvas.width, ...(isPlaced && { size: this.size, corners: this.corners }) };
  }

  /** Puts the handles and the size where a reading found them. */
  fitGrid({ board, corners }: Seen): void {
    [this.size, this.corners] = [[board.rows, board.columns], corners];
  }

  /** The corrections of a position that still mean something for a new reading. */
  carriedOver(link: string, { board }: Seen): Corrections {
    const { swaps, cells } = this.positions.get(link) ?? NO_CORRECTIONS;
    const old = this.seen?.board;
    if (old?.states !== board.states) return NO_CORRECTIONS;
    return {
      swaps,
      cells: old.rows === board.rows && old.columns === board.columns ? cells : new Map<number, number | null>(),
    };
  }

  /** Starts again from a reading and some corrections of it, which led to `link`. */
  settle(seen: Seen, corrections: Corrections, link: string): void {
    this.seen = seen;
    this.fault = null;
    this.rules = undefined;
    this.isAlikeAnswered = false;
    this.isConfirmed = false;
    this.positions = new Map([[link, corrections]]);
  }

  /** For each state, its place among the colours that were read. Undefined for a position that is not this picture's. */
  legend(link: string): (number | undefined)[] | undefined {
    const swaps = this.positions.get(link)?.swaps;
    if (!swaps) return undefined;
    const legend: (number | undefined)[] = [];
    for (const read of this.seen?.colours.keys() ?? []) legend[swaps.reduce(swapped, read)] = read;
    return legend;
  }

  /** `board` has the cells at the link `to`. */
  follow(from: string, action: Action, to: string, board: Cells): void {
    const before = this.positions.get(from);
    if (!before || !KEEPING.includes(action.type)) return;
    const after = { swaps: [...before.swaps], cells: new Map(before.cells) };
    if (action.type === "light" || action.type === "hole") after.cells.set(action.value, board[action.value] ?? null);
    if (action.type === "swap") {
      after.swaps.push(action.value);
      for (const [cell, state] of before.cells) after.cells.set(cell, swapped(state, action.value));
    }
    this.isAlikeAnswered ||= ["light", "swap", "fill"].includes(action.type);
    this.positions.set(to, after);
  }
}

export function corrected({ board }: Seen, { swaps, cells }: Corrections): SeenBoard {
  const stateOf = (read: number | null, cell: number) =>
    cells.has(cell) ? (cells.get(cell) ?? null) : swaps.reduce<number | null>(swapped, read);
  return { ...board, cells: board.cells.map(stateOf) };
}
