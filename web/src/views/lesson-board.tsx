// The board while a lesson is open. It shows the lights of the step, and marks only that step's presses.

import { useState } from "preact/hooks";
import type { OpenLesson } from "../lesson";
import type { LessonStep, LightsView } from "../protocol";
import type { Store } from "../store";
import { t } from "../text";
import { Board, Mark } from "./board";

type Figure = NonNullable<LessonStep["figure"]>;

/** A figure, and the buttons that the person has pressed on it. */
interface Played {
  figure: Figure | null;
  pressed: number[];
}

/** A figure may be turned, and it counts its states from 0. */
function viewOf(view: LightsView, { lights, columns, states }: Figure): LightsView {
  return {
    ...view,
    rows: lights.length / columns,
    columns,
    game: null,
    free: [],
    lightNames: [],
    labels: Array.from({ length: states }, (_, state) => `${state}`),
  };
}

export function LessonBoard({ view, lesson, store }: { view: LightsView; lesson: OpenLesson; store: Store }) {
  const [played, setPlayed] = useState<Played>({ figure: null, pressed: [] });
  const step = lesson.steps[lesson.at];
  // A step with no figure of its own speaks of the board that the lesson works on, which a turn or a goal may have changed.
  const figure = step?.figure ?? lesson.steps.slice(lesson.at).find((later) => later.figure?.presses)?.figure ?? null;
  const pressed = played.figure === step?.figure ? played.pressed : [];
  const left = (step?.figure?.presses ?? []).map(
    (times, cell) => (times ?? 0) - pressed.filter((button) => button === cell).length,
  );
  const changes = (cell: number) => pressed.filter((button) => figure?.reach[button]?.includes(cell)).length;
  const cells = figure?.lights.map((state, cell) => (state === null ? null : (state + changes(cell)) % figure.states));
  const pressesLeft = left.reduce((sum, times) => sum + times, 0);
  const press = (cell: number) => {
    const goesOn = pressesLeft === 1 && lesson.steps[lesson.at + 1]?.figure;
    setPlayed({ figure, pressed: goesOn ? [] : [...pressed, cell] });
    if (goesOn) store.turnLesson(1);
  };
  return (
    <>
      <Board
        view={figure ? viewOf(view, figure) : view}
        cells={cells ?? view.cells}
        layers={[{ kind: "press", values: left }]}
        spotlight={null}
        isActive={(cell) => (left[cell] ?? 0) > 0}
        onTap={press}
      />
      {lesson.steps.some((any) => any.figure?.presses) && (
        <p class="tip key">
          <span class="sample">
            <Mark kind="press" value={1} showsOne={false} />
          </span>
          {t.lesson.key}
        </p>
      )}
    </>
  );
}
