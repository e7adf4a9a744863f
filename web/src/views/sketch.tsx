// A small picture of each kind of puzzle, drawn on a field of 96 by 56.

import type { ComponentChildren } from "preact";

const MIDDLE = { x: 48, y: 28 };

/** Rows of `#` for a lit cell, `.` for one that is off and a blank for none. */
function tiles(rows: string[], pitch: number, roundness = 0.2) {
  const side = pitch * 0.85;
  const left = MIDDLE.x - (pitch * Math.max(...rows.map((row) => row.length))) / 2;
  const top = MIDDLE.y - (pitch * rows.length) / 2;
  const tile = (mark: string, x: number, y: number) =>
    mark !== " " && (
      <rect class={mark === "#" ? "lit" : "dim"} x={x} y={y} width={side} height={side} rx={side * roundness} />
    );
  return rows.map((row, down) => [...row].map((mark, across) => tile(mark, left + across * pitch, top + down * pitch)));
}

function dial(x: number, y: number, radius: number, degrees: number) {
  return (
    <g transform={`translate(${x} ${y}) rotate(${degrees}) scale(${radius / 10})`}>
      <circle class="dim" r="10" />
      <path class="lit" d="M0-8 4 5 0 3-4 5z" />
    </g>
  );
}

function slider(y: number, place: number) {
  return (
    <>
      <rect class="dim" x="14" y={y + 3} width="68" height="4" rx="2" />
      <rect class="lit" x={14 + place * 10} y={y} width="10" height="10" rx="2" />
    </>
  );
}

function compassRing(radius: number, degrees: number) {
  return (
    <g transform={`translate(${MIDDLE.x} ${MIDDLE.y}) rotate(${degrees})`}>
      <circle class="wire" r={radius} />
      <circle class="lit" cx={radius} r="3.5" />
    </g>
  );
}

const SKETCHES = {
  grid: () => tiles([".#..", "###.", ".#.#", "..##"], 12),
  picture: () => [<rect class="wire" x="31" y="4" width="34" height="48" rx="5" />, tiles(["#.#", ".##", "#.."], 9)],
  sliders: () => [slider(8, 1), slider(23, 5), slider(38, 3)],
  dials: () => [dial(20, 28, 12, 0), dial(48, 28, 12, 90), dial(76, 28, 12, 180)],
  rings: () => [
    <path class="wire" d="M8 21h76a3 3 0 0 1 0 6H8" />,
    [24, 24, 36, 24, 36].map((y, ring) => (
      <ellipse key={ring} class="wire gold" cx={22 + ring * 13} cy={y} rx="6" ry="12" />
    )),
  ],
  nim: () => tiles(["# ## ###", "     ## "], 10, 0.5),
  compass: () => [compassRing(23, 200), compassRing(15, 60), compassRing(7, 300)],
  clock: () =>
    [0, 1, 2].map((row) => [0, 1, 2].map((column) => dial(31 + column * 17, 11 + row * 17, 7.5, row * column * 60))),
  hexagon: () => tiles(["  #  ", ".#.#.", "#.#..", ".#.##", "  .  "], 10, 0.5),
  cube: () => tiles(["  #.    ", "  ..    ", ".##..#.#", "#..##..#", "  .#    ", "  #.    "], 8),
} satisfies Record<string, () => ComponentChildren>;

export type SketchName = keyof typeof SKETCHES;

/** The games that are no plain grid. */
const OF_GAMES: Record<string, SketchName> = {
  "arrow-expert": "hexagon",
  "arrow-hard": "hexagon",
  "genshin-cubes": "dials",
  "genshin-petals": "dials",
  "gothic-lock": "sliders",
  "rubiks-clock": "clock",
  "star-rail-compass": "compass",
  "toy-cube": "cube",
};

export function sketchOfGame(name: string): SketchName {
  return OF_GAMES[name] ?? "grid";
}

export function Sketch({ name }: { name: SketchName }) {
  return (
    <svg class="sketch" viewBox="0 0 96 56" aria-hidden="true">
      {SKETCHES[name]()}
    </svg>
  );
}
