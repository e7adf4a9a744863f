// "Show me how": the worked steps for a position, one at a time.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton, Segments } from "../controls";
import { reveal, toTop } from "../steady";
import type { Store } from "../store";
import { say, t } from "../text";

interface LessonProps {
  store: Store;
  /** Goes to a puzzle for the learner to try. */
  onPractise: () => void;
  /** They draw the step's figure. Without them it is one row of dials, which is written out. */
  children?: ComponentChildren;
}

export function Lesson({ store, onPractise, children }: LessonProps) {
  const { lesson } = store;
  const whole = useRef<HTMLDivElement>(null);
  const isOpen = lesson !== undefined;
  useLayoutEffect(() => {
    if (!isOpen) return;
    reveal(whole.current);
    // Once it is closed, the puzzle is in view again.
    return () => void requestAnimationFrame(toTop);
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
      {lesson && lesson.at === lesson.steps.length - 1 && (
        <button class="primary" data-leads onClick={onPractise}>
          {t.lesson.practise}
        </button>
      )}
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

/** The table or the rule of the last lesson, beside the puzzle that its learner is trying. */
export function Aid({ store }: { store: Store }) {
  const { aid } = store;
  return !aid ? null : (
    <div class="told aid">
      {say(aid.listing) && <pre tabIndex={0}>{say(aid.listing)}</pre>}
      <p>{say(aid.text)}</p>
      <button class="quiet" onClick={() => store.closeLesson()}>
        {t.lesson.putAway}
      </button>
    </div>
  );
}
