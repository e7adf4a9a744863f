// A grid of lights. It is one stop for the Tab key, and the arrow keys move within it.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { IconButton } from "../controls";
import type { Cells, LightsView } from "../protocol";
import { revealWithin } from "../steady";
import { t } from "../text";

export interface Marks {
  kind: keyof typeof t.lights.marks;
  /** For each cell. Zero is no mark. */
  values: Cells;
  /** For steps: those of each cell after its first. */
  later?: number[][];
}

export interface BoardProps {
  view: LightsView;
  cells: Cells;
  /** A cell shows all of them. */
  layers: Marks[];
  /** A cell to keep in view. */
  spotlight: number | null;
  /** Whether a cell does anything when it is tapped. */
  isActive: (cell: number) => boolean;
  onTap: (cell: number) => void;
}

/** Past this many cells on a side, the board is drawn plainly, and can be zoomed. */
const MOST_DETAILED = 12;
/** Past this many, its rows and columns are numbered. */
const MOST_UNNUMBERED = 6;
/** The least width of a cell, in pixels. At the first, the whole board fits. */
const ZOOMS = [2, 16, 28, 44];

export function Mark({ kind, value, later = [], showsOne }: { kind: Marks["kind"]; value: number; later?: number[]; showsOne: boolean }) {
  const text = { press: `${value}`, step: `${value}`, wire: `+${value}`, witness: `×${value}` }[kind];
  return (
    <span class={kind === "step" ? `mark press step${value === 1 ? " next" : ""}` : `mark ${kind}`} aria-hidden="true">
      {(value > 1 || showsOne || kind === "step") && <span data-text={text} />}
      {later.length > 0 && <small data-text={later.join(" ")} />}
    </span>
  );
}

export function Board(props: BoardProps) {
  const { view, spotlight } = props;
  const { rows, columns, states } = view;
  const [zoom, setZoom] = useState(2);
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (frame.current && spotlight !== null) revealWithin(frame.current, frame.current.querySelectorAll(".light")[spotlight] ?? null);
  }, [spotlight, zoom]);
  const isDense = Math.max(rows, columns) > MOST_DETAILED;
  const isNumbered = Math.max(rows, columns) > MOST_UNNUMBERED && view.lightNames.length === 0;
  const classes = ["board", view.tiling, isDense && "dense", isDense && zoom === 0 && "whole", isNumbered && "numbered", states > 2 && "coloured"];
  // A large board is not drawn again for a zoom.
  const grid = useMemo(() => <Grid {...props} isNumbered={isNumbered} />, [props]);
  return (
    <>
      <div class="board-frame">
        <div class={classes.filter(Boolean).join(" ")} style={{ "--rows": rows, "--columns": columns, "--least": `${ZOOMS[zoom]}px` }} ref={frame}>
          {grid}
        </div>
      </div>
      {isDense && (
        <div class="under">
          <IconButton icon="minus" label={t.lights.zoomOut} disabled={zoom === 0} onClick={() => setZoom(zoom - 1)} />
          <span aria-hidden="true">{t.lights.zoom}</span>
          <IconButton icon="plus" label={t.lights.zoomIn} disabled={zoom === ZOOMS.length - 1} onClick={() => setZoom(zoom + 1)} />
        </div>
      )}
    </>
  );
}

function Ruler({ number }: { number: number }) {
  return (
    <span class={number % 5 === 0 ? "ruler fifth" : "ruler"} aria-hidden="true">
      {number}
    </span>
  );
}

interface LightProps extends BoardProps {
  cell: number;
  /** Said after its state. */
  remark?: string;
  tabIndex?: number;
  onFocus?: () => void;
}

export function Light({ view: { columns, states, lightNames, dead, free }, cells, layers, isActive, onTap, cell, remark, tabIndex, onFocus }: LightProps) {
  const state = cells[cell] ?? null;
  const marks = layers.map(({ kind, values, later }) => ({ kind, value: values[cell] ?? 0, later: later?.[cell] })).filter(({ value }) => value > 0);
  const isDead = dead.includes(cell);
  const isFree = free.includes(cell);
  const name = lightNames[cell] || t.lights.place(Math.floor(cell / columns) + 1, (cell % columns) + 1);
  const label = [name, t.lights.state(state, states), isDead && t.lights.dead, isFree && t.lights.free, remark, ...marks.map(({ kind, value }) => t.lights.marks[kind](value))];
  return (
    <button
      class={`light ${state === null ? "hole" : state > 0 ? "on" : "off"}`}
      style={state && states > 2 ? { "--hue": 42 + ((state - 1) * 300) / Math.max(2, states - 1) } : undefined}
      tabIndex={tabIndex}
      aria-label={label.filter(Boolean).join(", ")}
      aria-disabled={!isActive(cell)}
      onFocus={onFocus}
      onClick={() => isActive(cell) && onTap(cell)}
    >
      {states > 2 && <span class="state">{state}</span>}
      {isDead && <span class="dead" />}
      {isFree && <span class="free" />}
      {marks.map((mark) => (
        <Mark key={mark.kind} {...mark} showsOne={states > 2} />
      ))}
    </button>
  );
}

function Grid({ isNumbered, ...props }: BoardProps & { isNumbered: boolean }) {
  const { view, cells } = props;
  const { rows, columns, lightNames } = view;
  const [lastFocused, setFocused] = useState(0);
  const focused = Math.min(lastFocused, cells.length - 1);
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLElement }) => {
    const steps: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
    const step = steps[event.key];
    if (step === undefined) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll("button")[focused + step]?.focus();
  };
  const light = (cell: number) => (
    <div key={cell} role="gridcell" class={(Math.floor(cell / columns) + (cell % columns)) % 2 === 0 ? "up" : "down"}>
      <Light {...props} cell={cell} tabIndex={cell === focused ? 0 : -1} onFocus={() => setFocused(cell)} />
      {lightNames.length > 0 && <span class="name">{lightNames[cell]}</span>}
    </div>
  );
  return (
    <div role="grid" aria-label={t.lights.board} onKeyDown={onKeyDown}>
      {isNumbered && (
        <div class="rulers" aria-hidden="true">
          {Array.from({ length: columns }, (_, column) => (
            <Ruler key={column} number={column + 1} />
          ))}
        </div>
      )}
      {Array.from({ length: rows }, (_, row) => (
        <div key={row} role="row">
          {isNumbered && <Ruler number={row + 1} />}
          {Array.from({ length: columns }, (_, column) => light(row * columns + column))}
        </div>
      ))}
    </div>
  );
}
