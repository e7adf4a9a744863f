// A person's picture of their board. It stays in this tab's memory, and is in no link.

import type { Action, Look, Phrase, Seen } from "./protocol";
import { decodeUpright } from "./upright";

export type Corners = Seen["corners"];

/** A larger picture is shrunk to this many pixels before it is read. */
const MOST_PIXELS = 3_000_000;

/** After any other action, the board is no longer the one in the picture. */
const KEEPING: Action["type"][] = ["light", "hole", "swap", "press", "restart", "rule", "wrap", "states", "goal", "goal-light", "usual-rules"];

export class Photo {
  /** Null until a grid has been found or placed. */
  seen: Seen | null = null;
  /** Why there is none. */
  fault: Phrase | null = null;
  size: [number, number] = [5, 5];
  corners: Corners;

  /** The positions that this picture shows, each with the colours of its states. */
  private legends = new Map<string, (string | undefined)[]>();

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

  /** Starts again from a reading, which led to `link`. */
  settle(seen: Seen, link: string): void {
    [this.seen, this.fault] = [seen, null];
    this.legends = new Map([[link, seen.colours]]);
  }

  /** Undefined for a position that is not this picture's. */
  legend(link: string): (string | undefined)[] | undefined {
    return this.legends.get(link);
  }

  follow(from: string, action: Action, to: string): void {
    const legend = this.legends.get(from)?.slice();
    if (!legend || !KEEPING.includes(action.type)) return;
    if (action.type === "swap") [legend[action.value], legend[action.value + 1]] = [legend[action.value + 1], legend[action.value]];
    this.legends.set(to, legend);
  }
}

/** Hears a picture that is pasted, or dropped anywhere on the page. */
export function listenForPictures(onPicture: (file: File) => void): void {
  const take = (event: Event, file: File | undefined) => {
    if (!file) return;
    event.preventDefault();
    onPicture(file);
  };
  // A spreadsheet's cells are copied both as text and as a picture.
  const wantsText = (event: ClipboardEvent) => event.target instanceof HTMLTextAreaElement && event.clipboardData?.types.includes("text/plain");
  addEventListener("paste", (event) => wantsText(event) || take(event, event.clipboardData?.files[0]));
  addEventListener("drop", (event) => take(event, event.dataTransfer?.files[0]));
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}
