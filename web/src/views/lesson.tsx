// "Show me how": the worked steps for a position, one at a time. They stay while the person plays along.

import { useState } from "preact/hooks";
import { IconButton } from "../controls";
import type { LessonStep } from "../protocol";
import type { Store } from "../store";
import { say, t } from "../text";

interface Shown {
  link: string;
  steps: LessonStep[];
  at: number;
}

/** `labels` are what the states of a grid are called. */
export function Lesson({ store, labels = [] }: { store: Store; labels?: string[] }) {
  const [shown, setShown] = useState<Shown | null>(null);
  const open = async () => {
    const lesson = await store.askLesson();
    setShown(lesson && { ...lesson, at: 0 });
  };
  const step = shown?.steps[shown.at];
  return (
    <div class="lesson">
      <div class="under">
        <button aria-expanded={shown !== null} onClick={() => (shown ? setShown(null) : void open())}>
          {t.lesson.show}
        </button>
        {shown && shown.steps.length > 1 && (
          <div class="pager">
            <IconButton icon="back" label={t.lesson.back} disabled={shown.at === 0} onClick={() => setShown({ ...shown, at: shown.at - 1 })} />
            <span>
              {shown.at + 1} / {shown.steps.length}
            </span>
            <IconButton icon="forward" class="plain" label={t.lesson.next} disabled={shown.at === shown.steps.length - 1} onClick={() => setShown({ ...shown, at: shown.at + 1 })} />
          </div>
        )}
      </div>
      <div class="told" aria-live="polite">
        {step && <p>{say(step.text)}</p>}
        {step?.figure && <Figure {...step.figure} labels={labels} />}
        {step && say(step.listing) && <pre tabIndex={0}>{say(step.listing)}</pre>}
      </div>
      {shown && shown.link !== store.position?.link && (
        <button class="quiet" onClick={() => void open()}>
          {t.lesson.fromHere}
        </button>
      )}
    </div>
  );
}

function Figure({ columns, states, lights, presses, labels }: NonNullable<LessonStep["figure"]> & { labels: string[] }) {
  const labelOf = (state: number | null) => (state === null ? null : (labels[state] ?? state));
  const rows = Array.from({ length: lights.length / columns }, (_, row) => lights.slice(row * columns, (row + 1) * columns));
  return (
    <div class="figure" style={{ "--columns": columns }} role="img" aria-label={`${t.lights.board}: ${rows.map((row) => row.map(labelOf).join(" ")).join("; ")}`}>
      {lights.map((state, cell) => (
        <i key={cell} class={[state === null ? "gap" : state > 0 && "lit", presses?.[cell] && "pressed"].filter(Boolean).join(" ")}>
          {states > 2 && labelOf(state)}
        </i>
      ))}
    </div>
  );
}
