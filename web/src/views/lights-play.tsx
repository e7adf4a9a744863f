// A grid while it is being played: a tap is a press.

import { useMemo, useState } from "preact/hooks";
import { Segments, Why, options } from "../controls";
import type { Cells, Found } from "../protocol";
import { FOR_COPYING, type Settings } from "../settings";
import { say, t } from "../text";
import type { BoardProps } from "./board";
import { Aid } from "./lesson";
import { Levers } from "./levers";
import type { LightsProps } from "./lights-props";
import { makeNewPuzzle } from "./lights-setup";
import { Rules, Status, isImpossible } from "./lights-status";
import type { Marks } from "./marks";
import { ChoosePicture, Ending } from "./photo";
import { PictureControls, ShownBoard } from "./shown-board";

function shownPresses(found: Found | undefined, hints: Settings["hints"]): Cells {
  const times = (hints !== "none" && found?.presses?.times) || [];
  const first = times.findIndex(Boolean);
  return hints === "all" ? times : times.map((count, i) => (i === first ? count : 0));
}

/** Where order matters: the first step on each cell, and its later ones. */
function shownSteps(order: number[], cells: number, hints: Settings["hints"]): Marks {
  const steps = Array.from({ length: cells }, (): number[] => []);
  const shown = order.slice(0, { all: order.length, one: 1, none: 0 }[hints]);
  for (const [step, cell] of shown.entries()) steps[cell]?.push(step + 1);
  return { kind: "step", values: steps.map(([first]) => first ?? 0), later: steps.map((all) => all.slice(1)) };
}

export function Playing(props: LightsProps) {
  const { view, act, store } = props;
  const { settings, set, photo, reading } = store;
  const { hints } = settings;
  const { found } = store.search;
  const [showsWitness, setShowsWitness] = useState(false);
  const presses = shownPresses(found, hints);
  const press = (value: number) => void act({ type: "press", value });

  const board = useMemo((): BoardProps => {
    const buttonAt = (cell: number) => view.buttonAt?.[cell] ?? null;
    const onCells = view.cells.map((_, cell) => presses[buttonAt(cell) ?? -1] ?? 0);
    const order = found?.presses?.order;
    const marks: Marks = order ? shownSteps(order, view.cells.length, hints) : { kind: "press", values: onCells };
    return {
      view,
      cells: view.cells,
      layers: [marks, { kind: "witness", values: (showsWitness && found?.witness) || [] }],
      spotlight: hints === "one" && marks.values.some(Boolean) ? marks.values.findIndex(Boolean) : null,
      isActive: (cell) => buttonAt(cell) !== null,
      onTap: (cell) => press(buttonAt(cell) ?? cell),
    };
  }, [view, found, hints, t, showsWitness]);

  const isWon = Boolean(view.solved) && view.begun;
  const needsEditing = isImpossible(found) || (Boolean(view.solved) && !view.begun);
  const hint = found?.hint && hints !== "none" ? say(found.hint) : "";
  const howToPress = reading ? t.photo.press : t.lights.tips[view.only === "any" ? "play" : "order"];
  const editButton = (
    <button class={needsEditing ? "primary" : undefined} data-leads onClick={() => set({ lights: "edit" })}>
      {t.lights.edit}
    </button>
  );
  const newPuzzleButton = (
    <button data-leads onClick={store.isGenerating ? store.cancel : () => makeNewPuzzle(props)}>
      {store.isGenerating ? t.lights.generating : t.lights.newPuzzle}
    </button>
  );
  const copyNext = () => act({ type: "fill", value: view.goal === "on" }, { isAnother: true, settings: FOR_COPYING });
  return (
    <>
      <div class="solver">
        <div class="above">
          <Status {...props} />
        </div>
        <ShownBoard store={store} board={board} />
        <div class="below">
          {view.buttons.length > 0 && !view.buttonAt && (
            <Levers view={view} presses={presses} picked={null} onPick={press} />
          )}
          {isWon && (
            <div class="under">
              <button class="primary" data-leads onClick={() => void copyNext()}>
                {t.lights.copyNext}
              </button>
              {newPuzzleButton}
            </div>
          )}
          {needsEditing && editButton}
          {found && isImpossible(found) && <Why proof={found.verdict.detail} onToggle={setShowsWitness} />}
          {photo && reading && <Ending photo={photo} colours={reading.corrections.colours} end={found?.end} />}
          {!isWon && !needsEditing && (
            <p class={hints === "one" ? "tip next-move" : "tip"}>
              {hint && hints === "all" ? howToPress + hint : hint}
            </p>
          )}
        </div>
      </div>
      <Aid store={store} />
      {!view.begun && <PictureControls {...props} />}
      <div class="under">
        <Segments
          label={t.lights.hintLabel}
          value={hints}
          options={options(t.lights.hints)}
          onChange={(hints) => set({ hints, hidesNewPuzzle: false })}
        />
      </div>
      <div class="under">
        {!needsEditing && editButton}
        {!isWon && newPuzzleButton}
        <ChoosePicture store={store}>{t.photo.choose}</ChoosePicture>
        <button class="quiet" aria-disabled={!view.begun} onClick={() => void act({ type: "restart" })}>
          {t.lights.restart}
        </button>
      </div>
      <Rules {...props} />
    </>
  );
}
