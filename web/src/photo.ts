// A person's picture of their board. It stays in this tab's memory, and is in no link.

import { type Corrections, afterAction, uncorrected } from "./corrections";
import type { Action, Cells, Look, Phrase, Seen } from "./protocol";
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

/** What was seen with the grid in one place, and what the person made of it. */
export interface Reading {
  seen: Seen;
  corrections: Corrections;
}

function sizeAndColours({ board, colours }: Seen): string {
  return [board.rows, board.columns, colours.length].join();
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

  /** Every reading that a spot of the trail shows. */
  private readings = new Map<number, Reading>();
  /** The last corrections for each size and number of colours, so that they come back when the grid does. */
  private latest = new Map<string, Corrections>();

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

  reading(key: number | undefined): Reading | undefined {
    return key === undefined ? undefined : this.readings.get(key);
  }

  /** The corrections that mean something for a new reading. A size that is new keeps only what was said of the colours. */
  correctionsFor(seen: Seen): Corrections {
    const same = this.latest.get(sizeAndColours(seen));
    const alike = [...this.latest.values()].reverse().find(({ colours }) => colours.length === seen.colours.length);
    return same ?? (alike ? { ...alike, cells: new Map() } : uncorrected(seen));
  }

  /** Makes a reading the present one, and returns its key. */
  add(reading: Reading): number {
    const key = Math.random();
    this.readings.set(key, reading);
    this.show(reading);
    return key;
  }

  show({ seen, corrections }: Reading): void {
    if (seen !== this.seen) this.isConfirmed = false;
    this.seen = seen;
    this.fault = null;
    this.rules = undefined;
    this.latest.delete(sizeAndColours(seen));
    this.latest.set(sizeAndColours(seen), corrections);
  }

  /** The key of the reading that an action leads to, if the board is still the picture's. `board` has its cells. */
  follow(from: number | undefined, action: Action, board: Cells): number | undefined {
    const before = this.reading(from);
    if (!before || !KEEPING.includes(action.type)) return undefined;
    this.isAlikeAnswered ||= ["light", "swap", "fill"].includes(action.type);
    const corrections = afterAction(before.corrections, action, board);
    return corrections === before.corrections ? from : this.add({ seen: before.seen, corrections });
  }
}
