// A huge board as one picture. An element for each of its cells would stall the page.

import type { Cells, LightsView } from "../protocol";
import { t } from "../text";
import type { Marks } from "./marks";

/** No more cells than this are drawn as elements of their own at one time. */
const MOST_CELLS = 900;

export function isHuge({ rows, columns }: LightsView): boolean {
  return rows * columns > MOST_CELLS;
}

/** The hue of a light that is on, in degrees. */
export function hueOf(state: number, states: number): number {
  return 42 + ((state - 1) * 300) / Math.max(2, states - 1);
}

interface Props {
  view: LightsView;
  cells: Cells;
  layers: Marks[];
  onTap?: (cell: number) => void;
}

export function Overview({ view: { rows, columns, states, tiling }, cells, layers, onTap }: Props) {
  /** A path for each colour, with a square of this side on each of its cells. */
  const paths = new Map<string, string>();
  const addSquare = (colour: string, cell: number, side: number) => {
    const row = Math.floor(cell / columns);
    const shift = tiling === "hex" ? (row % 2) / 2 : 0;
    const inset = (1 - side) / 2;
    paths.set(
      colour,
      `${paths.get(colour) ?? ""}M${(cell % columns) + shift + inset} ${row + inset}h${side}v${side}h${-side}z`,
    );
  };
  for (const [cell, state] of cells.entries()) {
    if (state !== null) addSquare(state > 0 ? `hsl(${hueOf(state, states)} 92% 62%)` : "#384156", cell, 0.875);
  }
  for (const { kind, values } of layers) {
    for (const [cell, value] of values.entries()) {
      if (!value) continue;
      addSquare("#151922", cell, 0.625);
      addSquare(kind === "witness" ? "#ff5449" : "#fff", cell, 0.375);
    }
  }
  const tap = ({ currentTarget, clientX, clientY }: MouseEvent & { currentTarget: Element }) => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const line = (share: number, lines: number) => Math.min(lines - 1, Math.floor(share * lines));
    onTap?.(line((clientY - top) / height, rows) * columns + line((clientX - left) / width, columns));
  };
  return (
    <svg
      class="overview"
      viewBox={`0 0 ${columns + (tiling === "hex" ? 0.5 : 0)} ${rows}`}
      role="img"
      aria-label={t.lights.board}
      onClick={tap}
    >
      {[...paths].map(([colour, outline]) => (
        <path key={colour} fill={colour} d={outline} />
      ))}
    </svg>
  );
}
