// "Show me how": the worked steps for a position, one at a time.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton, Segments } from "../controls";
import { reveal } from "../steady";
import type { Store } from "../store";
import { say, t } from "../text";

/** The `children` draw the step's figure. Without them it is one row of dials, which is written out. */
export function Lesson({ store, children }: { store: Store; children?: ComponentChildren }) {
  const { lesson } = store;
  const whole = useRef<HTMLDivElement>(null);
  const isOpen = lesson !== null;
  useLayoutEffect(() => {
    if (isOpen) reveal(whole.current);
  }, [isOpen]);
  const step = lesson?.steps[lesson.at];
  return (
    <div class="lesson" ref={whole}>
      <div class="under">
        <button aria-expanded={isOpen} onClick={() => (isOpen ? store.closeLesson() : void store.openLesson())}>
          {isOpen ? t.lesson.close : t.lesson.show}
        </button>
      </div>
      {lesson?.method && lesson.methods.length > 1 && (
        <Segments
          label={t.lesson.method}
          value={lesson.method}
          options={lesson.methods.map((method) => [method, t.lesson.methods[method]])}
          onChange={(method) => void store.openLesson(method)}
        />
      )}
      {children}
      {lesson && lesson.steps.length > 1 && (
        <div class="pager">
          <IconButton
            icon="back"
            label={t.lesson.back}
            disabled={lesson.at === 0}
            onClick={() => store.turnLesson(-1)}
          />
          <span>
            {lesson.at + 1} / {lesson.steps.length}
          </span>
          <IconButton
            icon="forward"
            class="plain"
            label={t.lesson.next}
            disabled={lesson.at === lesson.steps.length - 1}
            onClick={() => store.turnLesson(1)}
          />
        </div>
      )}
      <div class="told" aria-live="polite">
        {step && <p>{say(step.text)}</p>}
        {step?.figure && !children && <pre>{step.figure.lights.join(" ")}</pre>}
        {step && say(step.listing) && <pre tabIndex={0}>{say(step.listing)}</pre>}
      </div>
      {lesson && lesson.link !== store.position?.link && (
        <>
          <p class="tip">{t.lesson.earlier}</p>
          <button class="quiet" onClick={() => void store.openLesson()}>
            {t.lesson.fromHere}
          </button>
        </>
      )}
    </div>
  );
}
