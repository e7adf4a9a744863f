// A grid of lights. It is one stop for the Tab key, and the arrow keys move within it.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton, options } from "../controls";
import type { Cells, LightsView } from "../protocol";
import { t } from "../text";
import type { Marks } from "./marks";
import { Overview, hueOf, isHuge } from "./overview";
import { type Span, type Visible, linesOf, scrollToCell, useVisible } from "./visible";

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
const ZOOMS = [2, 18, 28, 44];
const USUAL_ZOOM = 2;

export function Mark({
  kind,
  value,
  later = [],
  showsOne,
}: {
  kind: Marks["kind"];
  value: number;
  later?: number[];
  showsOne: boolean;
}) {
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
  const [zoom, setZoom] = useState(USUAL_ZOOM);
  /** The cell that was tapped in the overview. */
  const [sought, setSought] = useState<number | null>(null);
  const frame = useRef<HTMLDivElement>(null);
  const target = sought ?? spotlight;
  useLayoutEffect(() => {
    if (frame.current && target !== null) scrollToCell(frame.current, target, rows, columns);
  }, [target, zoom]);
  useLayoutEffect(() => setSought(null), [spotlight]);
  const seen = useVisible(frame, rows, columns, `${zoom} ${view.tiling}`);
  const visible = isHuge(view) ? seen : { rows: { first: 0, end: rows }, columns: { first: 0, end: columns } };
  const isDense = Math.max(rows, columns) > MOST_DETAILED;
  const isCube = view.game === "toy-cube";
  const hasOwnShape = isCube || view.isShownAsColumns;
  const isNumbered = Math.max(rows, columns) > MOST_UNNUMBERED && view.lightNames.length === 0 && !hasOwnShape;
  const classes = [
    "board",
    view.tiling,
    isDense && "dense",
    isDense && zoom === 0 && "whole",
    isNumbered && "numbered",
    (states > 2 || view.labels[0] !== "0") && "coloured",
    view.hidesHoles && "ragged",
    view.isShownAsColumns && "as-columns",
    isCube && "cube",
  ];
  const zoomTo = (cell: number) => {
    setSought(cell);
    setZoom(USUAL_ZOOM);
  };
  return (
    <>
      <div class="board-frame">
        {isHuge(view) && zoom === 0 ? (
          <Overview {...props} onTap={zoomTo} />
        ) : (
          <div
            class={classes.filter(Boolean).join(" ")}
            style={{ "--rows": rows, "--columns": columns, "--least": `${ZOOMS[zoom]}px` }}
            ref={frame}
          >
            <Grid {...props} isNumbered={isNumbered} visible={visible} />
            {isCube && <Faces />}
          </div>
        )}
      </div>
      {isDense && (
        <div class="under">
          <IconButton icon="minus" label={t.lights.zoomOut} disabled={zoom === 0} onClick={() => setZoom(zoom - 1)} />
          <span aria-hidden="true">{t.lights.zoom}</span>
          <IconButton
            icon="plus"
            label={t.lights.zoomIn}
            disabled={zoom === ZOOMS.length - 1}
            onClick={() => setZoom(zoom + 1)}
          />
        </div>
      )}
    </>
  );
}

/** The outline and the name of each face of the cube, which is unfolded into a cross. */
function Faces() {
  return (
    <div class="faces" aria-hidden="true">
      {options(t.lights.faces).map(([face, name]) => (
        <span key={face} style={{ gridArea: face }} data-text={name} />
      ))}
    </div>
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

export function Light({
  view: { columns, states, labels, lightNames, dead, free, hidesHoles, isShownAsColumns },
  cells,
  layers,
  isActive,
  onTap,
  cell,
  remark,
  tabIndex,
  onFocus,
}: LightProps) {
  const state = cells[cell] ?? null;
  const marks = layers
    .map(({ kind, values, later }) => ({ kind, value: values[cell] ?? 0, later: later?.[cell] }))
    .filter(({ value }) => value > 0);
  const isDead = dead.includes(cell);
  const isFree = free.includes(cell);
  const row = Math.floor(cell / columns);
  const placeInLine = isShownAsColumns ? t.lights.placeInColumn : t.lights.placeInRow;
  const place =
    hidesHoles && state !== null
      ? placeInLine(row + 1, cells.slice(row * columns, cell + 1).filter((other) => other !== null).length)
      : t.lights.place(row + 1, (cell % columns) + 1);
  const name = lightNames[cell] || place;
  // States that count from 1 are the positions of a dial, and not degrees of being lit.
  const isDial = labels[0] !== "0";
  const stateName = state !== null && (states > 2 || isDial) ? labels[state] : undefined;
  const label = [
    name,
    stateName ? t.lights.stateIs(stateName) : t.lights.state(state),
    isDead && t.lights.dead,
    isFree && t.lights.free,
    remark,
    ...marks.map(({ kind, value }) => t.lights.marks[kind](value)),
  ];
  return (
    <button
      class={`light ${state === null ? "hole" : state > 0 ? "on" : "off"}`}
      style={state && states > 2 ? { "--hue": hueOf(state, states) } : undefined}
      tabIndex={tabIndex}
      aria-label={label.filter(Boolean).join(", ")}
      aria-disabled={!isActive(cell)}
      onFocus={onFocus}
      onClick={() => isActive(cell) && onTap(cell)}
    >
      {isDial && state !== null && <span class="pointer" style={{ "--turns": state / states }} />}
      {stateName && <span class="state">{stateName}</span>}
      {isDead && <span class="dead" />}
      {isFree && <span class="free" />}
      {marks.map((mark) => (
        <Mark key={mark.kind} {...mark} showsOne={states > 2} />
      ))}
    </button>
  );
}

/** Only the visible cells are drawn, and padding takes the place of the rest. */
function Grid({ isNumbered, visible, ...props }: BoardProps & { isNumbered: boolean; visible: Visible }) {
  const { rows, columns, lightNames } = props.view;
  const [lastFocused, setFocused] = useState(0);
  const nearest = (line: number, { first, end }: Span) => Math.max(first, Math.min(end - 1, line));
  const tabStop =
    nearest(Math.floor(lastFocused / columns), visible.rows) * columns +
    nearest(lastFocused % columns, visible.columns);
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLElement }) => {
    const across = props.view.isShownAsColumns ? columns : 1;
    const down = props.view.isShownAsColumns ? 1 : columns;
    const steps: Record<string, number> = { ArrowLeft: -across, ArrowRight: across, ArrowUp: -down, ArrowDown: down };
    const step = steps[event.key];
    if (step === undefined) return;
    event.preventDefault();
    event.currentTarget.querySelector<HTMLElement>(`[data-cell="${tabStop + step}"] button`)?.focus();
  };
  const light = (row: number, column: number) => {
    const cell = row * columns + column;
    return (
      <div
        key={cell}
        role="gridcell"
        aria-colindex={column + 1}
        data-cell={cell}
        class={(row + column) % 2 === 0 ? "up" : "down"}
      >
        <Light {...props} cell={cell} tabIndex={cell === tabStop ? 0 : -1} onFocus={() => setFocused(cell)} />
        {lightNames.length > 0 && <span class="name">{lightNames[cell]}</span>}
      </div>
    );
  };
  const skipped = (lines: number, pitch: string) => `calc(${lines} * var(${pitch}))`;
  return (
    <div role="grid" aria-label={t.lights.board} aria-rowcount={rows} aria-colcount={columns} onKeyDown={onKeyDown}>
      {isNumbered && (
        <div class="rulers" aria-hidden="true">
          {Array.from({ length: columns }, (_, column) => (
            <Ruler key={column} number={column + 1} />
          ))}
        </div>
      )}
      <div style={{ height: skipped(visible.rows.first, "--pitch") }} />
      {linesOf(visible.rows).map((row) => (
        <div key={row} role="row" aria-rowindex={row + 1} class={row % 2 === 1 ? "shifted" : undefined}>
          {isNumbered && <Ruler number={row + 1} />}
          <div style={{ width: skipped(visible.columns.first, "--step") }} />
          {linesOf(visible.columns).map((column) => light(row, column))}
        </div>
      ))}
      <div style={{ height: skipped(rows - visible.rows.end, "--pitch") }} />
    </div>
  );
}
