// A grid of lights. It is one stop for the Tab key, and the arrow keys move within it.

import { useState } from "preact/hooks";
import type { Cells, LightsView } from "../protocol";
import { t } from "../text";

export interface Marks {
  kind: keyof typeof t.lights.marks;
  /** For each cell or button. Zero is no mark. */
  values: Cells;
}

interface Props {
  view: LightsView;
  cells: Cells;
  marks: Marks | null;
  /** Whether a cell does anything when it is tapped. */
  isActive: (cell: number) => boolean;
  onTap: (cell: number) => void;
}

/** Past this many cells on a side, the board is drawn plainly. */
const MOST_DETAILED = 16;

export function Mark({ kind, value, showsOne }: { kind: Marks["kind"]; value: number; showsOne: boolean }) {
  return (
    <span class={`mark ${kind}`} aria-hidden="true">
      <span>{(value > 1 || showsOne) && (kind === "press" ? value : kind === "wire" ? `+${value}` : `×${value}`)}</span>
    </span>
  );
}

export function Board({ view, cells, marks, isActive, onTap }: Props) {
  const { rows, columns, states, lightNames } = view;
  const [lastFocused, setFocused] = useState(0);
  const focused = Math.min(lastFocused, cells.length - 1);
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLElement }) => {
    const steps: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
    const step = steps[event.key];
    if (step === undefined) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll("button")[focused + step]?.focus();
  };
  const light = (cell: number) => {
    const state = cells[cell] ?? null;
    const mark = marks?.values[cell] ?? 0;
    const name = lightNames[cell] ?? t.lights.place(Math.floor(cell / columns) + 1, (cell % columns) + 1);
    const label = [name, t.lights.state(state, states), marks && mark > 0 && t.lights.marks[marks.kind](mark)].filter(Boolean).join(", ");
    return (
      <div key={cell} role="gridcell">
        <button
          class={`light ${state === null ? "hole" : state > 0 ? "on" : "off"}`}
          style={state && states > 2 ? { "--hue": 42 + ((state - 1) * 300) / Math.max(2, states - 1) } : undefined}
          tabIndex={cell === focused ? 0 : -1}
          aria-label={label}
          aria-disabled={!isActive(cell)}
          onFocus={() => setFocused(cell)}
          onClick={() => isActive(cell) && onTap(cell)}
        >
          {states > 2 && <span class="state">{state}</span>}
          {marks && mark > 0 && <Mark kind={marks.kind} value={mark} showsOne={states > 2} />}
        </button>
        {lightNames.length > 0 && <span class="name">{name}</span>}
      </div>
    );
  };
  return (
    <div class="board-frame">
      <div
        class={`board ${Math.max(rows, columns) > MOST_DETAILED ? "dense" : ""} ${states > 2 ? "coloured" : ""}`}
        style={{ "--rows": rows, "--columns": columns }}
        role="grid"
        aria-label={t.lights.board}
        onKeyDown={onKeyDown}
      >
        {Array.from({ length: rows }, (_, row) => (
          <div key={row} role="row">
            {Array.from({ length: columns }, (_, column) => light(row * columns + column))}
          </div>
        ))}
      </div>
    </div>
  );
}
